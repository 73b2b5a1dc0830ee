# A club on PostgreSQL, served by two processes behind Caddy. See docs/hosting.md.
#
#   PUBLIC_URL=https://club.example.org POSTGRES_PASSWORD=... docker compose up -d

name: pentapolis

services:
  table:
    build: .
    command: ["--public-url", "${PUBLIC_URL:?the address that players open}"]
    environment:
      PENTAPOLIS_DATABASE: postgresql://pentapolis@database/pentapolis
      PGPASSWORD: ${POSTGRES_PASSWORD:?a password for the database}
      FORWARDED_ALLOW_IPS: "*" # only the proxy can reach these
    deploy:
      replicas: 2
    depends_on:
      database:
        condition: service_healthy
    init: true
    restart: unless-stopped

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: pentapolis
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "pentapolis"]
      interval: 2s
      retries: 30
    restart: unless-stopped

  proxy:
    image: caddy:2
    ports: ["80:80", "443:443"]
    configs:
      - source: caddyfile
        target: /etc/caddy/Caddyfile
    volumes:
      - certificates:/data
    restart: unless-stopped

configs:
  caddyfile:
    content: |
      ${PUBLIC_URL} {
          reverse_proxy {
              dynamic a table 8525 {
                  refresh 5s
              }
              lb_try_duration 5s
          }
      }

volumes:
  database:
  certificates:
