# A throwaway homeserver: loopback only, open registration, no federation.
server_name: localhost
report_stats: false
listeners:
  - port: @PORT@
    type: http
    bind_addresses: [127.0.0.1]
    resources:
      - names: [client]
database:
  name: sqlite3
  args:
    database: ":memory:"
media_store_path: media
signing_key_path: signing.key
macaroon_secret_key: not-a-secret
form_secret: not-a-secret

enable_registration: true
enable_registration_without_verification: true
bcrypt_rounds: 4

trusted_key_servers: []
federation_domain_whitelist: []
presence:
  enabled: false
push:
  enabled: false
# Otherwise a bot that restarts can be handed the reply to its earlier sync.
caches:
  sync_response_cache_duration: 0

# Every test shares this server and one client address.
rc_message: &unlimited
  per_second: 10000
  burst_count: 10000
rc_registration: *unlimited
rc_room_creation: *unlimited
rc_media_create: *unlimited
rc_joins_per_room: *unlimited
rc_joins:
  local: *unlimited
rc_login:
  address: *unlimited
  account: *unlimited
  failed_attempts: *unlimited
rc_invites:
  per_room: *unlimited
  per_user: *unlimited
  per_issuer: *unlimited
