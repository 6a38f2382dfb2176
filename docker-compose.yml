# docker compose up --build --scale worker=4
name: solvent

x-solvent: &solvent
  build: .
  init: true
  restart: unless-stopped
  depends_on:
    redis:
      condition: service_healthy

services:
  redis:
    image: redis:8.8.0
    user: redis
    restart: unless-stopped
    command:
      - redis-server
      - --appendonly
      - "yes"
      # With `everysec`, Redis may answer before it writes, and its death could lose a job.
      - --appendfsync
      - always
      - --save
      - ""
      - --maxmemory
      - ${SOLVENT_REDIS_MEMORY_MB:-2048}mb
      - --maxmemory-policy
      - noeviction
    volumes:
      - jobs:/data
    healthcheck:
      test: [CMD, redis-cli, -e, ping]
      interval: 5s
      start_period: 60s

  api:
    <<: *solvent
    command: [solvent, api, --host, 0.0.0.0]
    environment:
      SOLVENT_REDIS_URL: redis://redis:6379/0
      SOLVENT_ALLOWED_HOSTS: api
      SOLVENT_API_KEYS: ${SOLVENT_API_KEYS:-}
      # Only this machine reaches the port below. Remove this line before you publish it wider.
      SOLVENT_ALLOW_NO_KEYS: "true"
    ports:
      - 127.0.0.1:${SOLVENT_PORT:-8000}:8000
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      start_period: 20s

  # Each container uses one core for long jobs, so scale them to the cores that you can spare.
  worker:
    <<: *solvent
    command: [solvent, worker, --workers, "1"]
    environment:
      SOLVENT_REDIS_URL: redis://redis:6379/0
    deploy:
      replicas: 2
    healthcheck:
      test: [CMD, solvent, ping]
      interval: 15s
      start_period: 30s

volumes:
  jobs:
