# Three replicas behind HAProxy, with Prometheus and Grafana. docs/deployment.md has the commands that make the secrets.
name: turnkeeper

x-confined: &confined
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped

x-replica: &replica
  <<: *confined
  image: turnkeeper
  pull_policy: never
  environment:
    TURNKEEPER_SEAL_KEYS: /keys/seal-keys
    TURNKEEPER_API_KEYS: /keys/api-keys
    TURNKEEPER_TLS_IN_FRONT: "true"
    TURNKEEPER_WORKERS: "1"
    TURNKEEPER_DRAIN_SECONDS: "3"
    # HAProxy finds the replicas itself, and can lose the last reply on a connection that a replica closes.
    TURNKEEPER_MAX_CONNECTION_AGE: "0"
  volumes: ["keys:/keys:ro"]
  tmpfs: [/tmp]
  # For a worker and a bot process, each at its largest.
  mem_limit: 768m
  # The drain, then up to 15 seconds for the calls in flight.
  stop_grace_period: 25s

services:
  # Builds the image, and runs the key commands: docker compose run --rm admin keys new /keys/seal-keys
  admin:
    image: turnkeeper
    build: { context: .., dockerfile: deploy/Dockerfile }
    profiles: [admin]
    network_mode: none
    volumes: ["keys:/keys"]

  replica-1: *replica
  replica-2: *replica
  replica-3: *replica

  balancer:
    <<: *confined
    image: haproxy:3.0
    depends_on: [replica-1, replica-2, replica-3]
    volumes: ["./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro"]
    secrets: [tls.pem]
    # PUBLISH_ON=0.0.0.0 opens these two ports to other machines.
    ports: ["${PUBLISH_ON:-127.0.0.1}:50051:50051", "${PUBLISH_ON:-127.0.0.1}:8443:8443"]

  prometheus:
    <<: *confined
    image: prom/prometheus:v2.42.0
    volumes: ["./prometheus:/etc/prometheus:ro", "prometheus:/prometheus"]
    ports: ["127.0.0.1:9090:9090"]

  grafana:
    <<: *confined
    image: grafana/grafana:11.6.0
    environment:
      GF_SECURITY_ADMIN_PASSWORD__FILE: /run/secrets/grafana-password
    secrets: [grafana-password]
    volumes:
      - ./grafana/datasource.yml:/etc/grafana/provisioning/datasources/turnkeeper.yml:ro
      - ./grafana/provider.yml:/etc/grafana/provisioning/dashboards/turnkeeper.yml:ro
      - ./grafana/dashboard.json:/etc/grafana/dashboards/turnkeeper.json:ro
      - grafana:/var/lib/grafana
    tmpfs: [/tmp]
    ports: ["127.0.0.1:3000:3000"]

secrets:
  tls.pem: { file: ./secrets/tls.pem }
  grafana-password: { file: ./secrets/grafana-password }

volumes:
  # Compose neither deletes an external volume nor puts an empty one in its place: docker volume create turnkeeper_keys
  keys: { external: true, name: turnkeeper_keys }
  prometheus:
  grafana:
