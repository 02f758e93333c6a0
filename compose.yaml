# A server, two workers, PostgreSQL and Redis. docs/deployment.md says what goes into `.env`.
name: proofboard

x-proofboard: &proofboard
  build: .
  restart: unless-stopped
  # Longer than PROOFBOARD_DRAIN, so that open calls can finish.
  stop_grace_period: 40s
  env_file: .env
  environment:
    PROOFBOARD_DATABASE_URL: postgres://proofboard@postgres/proofboard
    PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    PROOFBOARD_REDIS_URL: redis://redis/0
    PROOFBOARD_SECRET_KEY: ${PROOFBOARD_SECRET_KEY:?set it in .env}
  volumes:
    - data:/data
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_started

services:
  server:
    <<: *proofboard
    ports:
      - 127.0.0.1:8000:8000

  worker:
    <<: *proofboard
    command: [worker, --host, 0.0.0.0, --port, "8000"]
    deploy:
      replicas: 2

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: proofboard
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets up a new database listens on its socket only.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, proofboard]
      interval: 2s
      retries: 30

  redis:
    image: redis:7
    restart: unless-stopped
    # It holds nothing that must be kept.
    command: [redis-server, --save, ""]

volumes:
  data:
  postgres:
