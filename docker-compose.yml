# One server:   docker compose up -d
# With HTTPS:   DOMAIN=lab.example docker compose --profile https up -d --wait
# The cluster:  POSTGRES_PASSWORD=... docker compose --profile cluster up -d
name: virus-lab

x-node: &node
  build: .
  profiles: [cluster]
  restart: unless-stopped
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }
  networks: [inside]

x-node-settings: &node-settings
  DATABASE_URL: postgres://virus_lab@postgres:5432/virus_lab
  PGPASSWORD: ${POSTGRES_PASSWORD:-}
  REDIS_URL: redis://redis:6379
  # 2 with a proxy for HTTPS in front of nginx.
  TRUST_PROXY: ${TRUST_PROXY:-1}
  # Other containers on the inside network may read the metrics, but nobody through nginx.
  METRICS_FROM: loopback,uniquelocal
  TABLE_PASSWORD: ${TABLE_PASSWORD:-}

services:
  single:
    build: .
    # The empty profile is in force only when no other is named.
    profiles: ["", single]
    restart: unless-stopped
    environment:
      # 1 with a proxy in front: to the container, even one on this computer comes from elsewhere.
      TRUST_PROXY: ${TRUST_PROXY:-local}
      METRICS_FROM: ${METRICS_FROM:-loopback}
      TABLE_PASSWORD: ${TABLE_PASSWORD:-}
    ports: ["${PORT:-2567}:2567"]
    volumes: [games:/data]

  caddy:
    image: caddy:2.11-alpine
    profiles: [https]
    restart: unless-stopped
    depends_on:
      server: { condition: service_healthy }
    environment:
      DOMAIN: ${DOMAIN:-}
    # Compose's own check for a variable would stop the other profiles too.
    command:
      - sh
      - -c
      - |
        : "$${DOMAIN:?set it to the name of the site, such as lab.example}"
        exec caddy run --config /etc/caddy/Caddyfile
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes: ["./deploy/Caddyfile:/etc/caddy/Caddyfile:ro", certificates:/data]
    networks: [outside, inside]
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "443"]
      interval: 10s

  # The games of `single`, reached only through Caddy.
  server:
    build: .
    profiles: [https]
    restart: unless-stopped
    environment:
      TRUST_PROXY: "1"
      METRICS_FROM: loopback,uniquelocal
      TABLE_PASSWORD: ${TABLE_PASSWORD:-}
    volumes: [games:/data]
    networks: [inside]

  nginx:
    image: nginx:1.28-alpine
    profiles: [cluster]
    restart: unless-stopped
    depends_on:
      server1: { condition: service_healthy }
      server2: { condition: service_healthy }
    ports: ["${PORT:-2567}:8080"]
    volumes: ["./deploy/nginx.conf:/etc/nginx/nginx.conf:ro"]
    networks: [outside, inside]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8080/healthz"]
      interval: 10s

  server1:
    <<: *node
    environment:
      <<: *node-settings
      PUBLIC_ADDRESS: /node/1

  server2:
    <<: *node
    environment:
      <<: *node-settings
      PUBLIC_ADDRESS: /node/2

  # It holds nothing that has to last.
  redis:
    image: redis:7.4-alpine
    profiles: [cluster]
    restart: unless-stopped
    command: [redis-server, --save, ""]
    networks: [inside]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  postgres:
    image: postgres:17-alpine
    profiles: [cluster]
    restart: unless-stopped
    environment:
      POSTGRES_USER: virus_lab
      # There is no default: left empty, PostgreSQL refuses to start, and says why.
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes: [database:/var/lib/postgresql/data]
    networks: [inside]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, virus_lab]
      interval: 5s

networks:
  outside:
  inside:
    internal: true

volumes:
  games:
  certificates:
  database:
