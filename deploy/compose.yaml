# Two instances behind nginx: docker compose -f deploy/compose.yaml up --build --detach
name: warband

x-confined: &confined
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  # A request in flight has 25 seconds to finish arriving.
  stop_grace_period: 35s
  # Rotated, so that a forgotten server does not fill its disk.
  logging:
    driver: local

x-warband: &warband
  <<: *confined
  build: ..
  # One worker per CPU, and 256 MB per worker.
  cpus: 1
  mem_limit: 256m
  environment:
    WARBAND_CORS_ORIGINS: ${WARBAND_CORS_ORIGINS:-}
    WARBAND_PUBLIC_URL: ${WARBAND_PUBLIC_URL:-}
    WARBAND_PATH_PREFIX: ${WARBAND_PATH_PREFIX:-}
    WARBAND_REQUEST_LOG: ${WARBAND_REQUEST_LOG:-}

services:
  warband-1: *warband
  warband-2: *warband
  nginx:
    <<: *confined
    image: nginx:stable-alpine
    user: "101:101"
    ports:
      - ${HTTP_ADDRESS:-127.0.0.1:8080}:8080
      - ${HTTPS_ADDRESS:-127.0.0.1:8443}:8443
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
      - ./tls:/etc/nginx/tls:ro
    tmpfs:
      - /tmp:size=256m,mode=1777
    # nginx looks the instances up when it starts, so it restarts when they are replaced.
    depends_on:
      warband-1: {condition: service_healthy, restart: true}
      warband-2: {condition: service_healthy, restart: true}
