# The project has validated this file but has not run it. See docs/operating.md.
name: bigzebra

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    volumes:
      - data:/data
    restart: unless-stopped

volumes:
  data:
