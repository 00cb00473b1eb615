# Two web servers behind a proxy, and two workers. See docs/scaling.md.
name: edicycle

x-edicycle: &edicycle
  build: .
  init: true
  restart: unless-stopped
  # Requests in flight and the last seal get five seconds each.
  stop_grace_period: 30s
  deploy:
    replicas: 2
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }
  environment:
    DATABASE_URL: postgresql://edicycle:${POSTGRES_PASSWORD:?put it in .env}@postgres/edicycle
    REDIS_URL: redis://redis:6379
    NEXTAUTH_URL: ${NEXTAUTH_URL:-http://localhost:3000}
    # The proxy's address is somewhere in Docker's private ranges.
    EDICYCLE_PROXIES: uniquelocal
  # For KAFKA_BROKERS, SMTP_URL and the secrets that the settings name.
  env_file: .env
  volumes:
    - data:/data

services:
  web:
    <<: *edicycle
    command: serve --role web --host 0.0.0.0 --metrics-port 9464

  worker:
    <<: *edicycle
    command: serve --role worker --host 0.0.0.0 --metrics-port 9464

  proxy:
    image: caddy:2
    restart: unless-stopped
    depends_on: [web]
    ports:
      - 127.0.0.1:3000:3000
    configs:
      - source: proxy
        target: /etc/caddy/Caddyfile

  postgres:
    image: postgres:15
    restart: unless-stopped
    shm_size: 1gb
    command: >-
      -c max_connections=200 -c max_locks_per_transaction=1024 -c deadlock_timeout=50ms -c shared_buffers=1GB
      -c work_mem=16MB -c max_wal_size=4GB -c checkpoint_timeout=15min -c random_page_cost=1.1 -c jit=off
    environment:
      POSTGRES_USER: edicycle
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that initialises the volume answers on its socket alone.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, edicycle]
      interval: 2s
      retries: 30

  redis:
    image: redis:7
    restart: unless-stopped
    # It holds nothing that PostgreSQL does not, so it saves nothing.
    command: [redis-server, --save, "", --maxmemory-policy, noeviction]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30

configs:
  proxy:
    content: |
      :3000 {
        reverse_proxy {
          dynamic a web 3000 {
            refresh 5s
          }
          lb_try_duration 10s
          # Passes on the client that a TLS proxy on the host names, or all would share one limit on sign-ins.
          trusted_proxies private_ranges
        }
      }

volumes:
  data:
  postgres:
