# One bot on SQLite. ./home holds bot.toml and data/; see docs/deploy.md.
name: ambo

services:
  ambo:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    user: ${RUN_AS:?set it in .env to the uid:gid that owns ./home}
    volumes:
      # The folder and not the file, or the bot would miss an edit that replaces bot.toml.
      - type: bind
        source: ./home
        target: /ambo
        bind:
          create_host_path: false
    restart: unless-stopped
    # A stop may take 8 s to finish sending and 8 s more to close the store.
    stop_grace_period: 20s
    # Passes Ctrl-C and SIGTERM on to commands that set no handler, such as `login`.
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local
