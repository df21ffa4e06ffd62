# A public site: two hosts that share PostgreSQL, behind Caddy, which gets its own certificate.
# docs/hosting.md has the commands.
name: turnkeeper-host

x-confined: &confined
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped

x-host: &host
  <<: *confined
  image: turnkeeper
  pull_policy: never
  # Only the proxy can reach this port.
  command: [host, --host=0.0.0.0, --port=8080, --metrics-port=9464, --tls-in-front, --trusted-proxy=172.30.7.0/24]
  environment:
    TURNKEEPER_DATABASE: postgresql://turnkeeper@database/turnkeeper
    PGPASSWORD: ${DATABASE_PASSWORD:?set it in .env}
    XDG_STATE_HOME: /data
  depends_on:
    database: { condition: service_healthy }
  volumes: ["keys:/data"]
  tmpfs: [/tmp]
  mem_limit: 1g
  # Up to 15 seconds for the calls in flight.
  stop_grace_period: 20s

services:
  host-1: *host
  host-2: *host

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: turnkeeper
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?set it in .env}
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=turnkeeper]
      interval: 2s
      retries: 30
    volumes: ["tables:/var/lib/postgresql/data"]

  proxy:
    <<: *confined
    image: caddy:2
    cap_add: [NET_BIND_SERVICE]
    environment:
      SITE: ${SITE:?set it in .env}
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    tmpfs: [/config]
    ports: ["80:80", "443:443"]

networks:
  default:
    ipam:
      config: [{ subnet: 172.30.7.0/24 }]

volumes:
  # Compose neither deletes an external volume nor puts an empty one in its place: docker volume create turnkeeper_tables
  tables: { external: true, name: turnkeeper_tables }
  keys:
  certificates:
