# Goes over compose.yaml, to keep the games in PostgreSQL. Validated, not run: see docs/run/operating.md.
services:
  bot:
    environment:
      DATABASE: postgresql://bigzebra@postgres/${POSTGRES_DB:-bigzebra}
      PGPASSWORD: ${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD in .env, and pass --env-file .env}
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: bigzebra
      POSTGRES_DB: ${POSTGRES_DB:-bigzebra}
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD in .env, and pass --env-file .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets up a new volume answers on the socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=bigzebra]
      interval: 5s
      retries: 12
    restart: unless-stopped

volumes:
  postgres:
