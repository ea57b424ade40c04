# The project has not run this file. See docs/run/operating.md.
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
