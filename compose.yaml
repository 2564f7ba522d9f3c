# Put POSTGRES_PASSWORD (letters and digits) and any BOKDEOK_* settings in .env.
services:
  bokdeok:
    build: .
    command: ["serve", "--host", "0.0.0.0", "--workers", "2"]
    env_file: .env
    environment:
      BOKDEOK_HOME: /data
      BOKDEOK_ACCOUNTS: "true"
      BOKDEOK_DATABASE_URL: postgresql://bokdeok:${POSTGRES_PASSWORD:?set it in .env}@postgres/bokdeok
      BOKDEOK_REDIS_URL: redis://redis:6379/0
    # For a proxy on this machine that ends TLS.
    ports: ["127.0.0.1:8000:8000"]
    volumes: ["home:/data"]
    depends_on:
      postgres:
        condition: service_healthy
    init: true
    stop_grace_period: 60s
    restart: unless-stopped

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: bokdeok
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "bokdeok"]
      interval: 5s
      retries: 12
    restart: unless-stopped

  redis:
    image: redis:7
    command: ["--save", "", "--maxmemory", "64mb", "--maxmemory-policy", "allkeys-lru"]
    restart: unless-stopped

volumes:
  home:
  database:
