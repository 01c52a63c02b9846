# Three bots on PostgreSQL, in place of compose.yaml; see docs/deploy.md.
name: ambo

x-environment: &environment
  AMBO_DATABASE_URL: postgres://ambo:${POSTGRES_PASSWORD:?set it in .env}@postgres/ambo
  AMBO_ENCRYPTION_KEY: ${AMBO_ENCRYPTION_KEY:?set it in .env}

x-bot: &bot
  extends:
    file: compose.yaml
    service: ambo
  networks: [default, store]
  depends_on:
    postgres:
      condition: service_healthy

services:
  # The only one with the Matrix login, so the key store is always in ./home/data.
  ambo:
    <<: *bot
    environment:
      <<: *environment
      AMBO_MATRIX__PASSWORD: ${MATRIX_PASSWORD:-}
      AMBO_MATRIX__ACCESS_TOKEN: ${MATRIX_ACCESS_TOKEN:-}

  # These read the same bot.toml and keep nothing of their own.
  replica:
    <<: *bot
    environment:
      <<: *environment
      AMBO_DATA_DIR: /tmp/data
    volumes:
      - type: bind
        source: ./home
        target: /ambo
        read_only: true
        bind:
          create_host_path: false
    deploy:
      replicas: 2

  postgres:
    image: postgres:17-bookworm
    environment:
      POSTGRES_USER: ambo
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    networks: [store]
    healthcheck:
      # Over TCP, since the server that sets up a new volume listens only on its socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, ambo]
      interval: 5s
      start_period: 30s
    restart: unless-stopped
    logging:
      driver: local

networks:
  store:
    internal: true

volumes:
  postgres:
