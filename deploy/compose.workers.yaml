# Goes over compose.yaml and compose.postgres.yaml, for workers behind nginx.
# Validated, not run: see docs/run/scaling.md.
services:
  bot:
    environment:
      INTERACTIONS_HOST: 0.0.0.0
      INTERACTIONS_PORT: "8081"
    deploy:
      replicas: ${WORKERS:-2}

  nginx:
    image: nginx:1.28
    ports:
      - "443:443"
    volumes:
      - ./nginx:/etc/nginx/conf.d:ro
      - ${TLS_FOLDER:?put TLS_FOLDER in .env, and pass --env-file .env}:/etc/nginx/tls:ro
    depends_on:
      - bot
    restart: unless-stopped
