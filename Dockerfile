# Any base with python3 (3.11 or later) and its venv module will do.
ARG BASE=python:3.13-slim
# The Owlbear Rodeo extension is built on any base with Node 18 or later, and npm.
ARG NODE=node:22-slim

FROM ${NODE} AS owlbear
WORKDIR /src
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY service/web service/web
COPY integrations/owlbear integrations/owlbear
RUN npm run owlbear /owlbear

FROM ${BASE} AS build
WORKDIR /src
COPY requirements.lock ./
RUN python3 -m venv /opt/warband \
    && /opt/warband/bin/pip install --no-cache-dir --only-binary :all: --no-deps -r requirements.lock
COPY . ./
COPY --from=owlbear /owlbear service/built/owlbear
RUN /opt/warband/bin/pip install --no-cache-dir --no-deps . \
    && /opt/warband/bin/pip check \
    && /opt/warband/bin/pip uninstall --yes pip setuptools

FROM ${BASE}
COPY --from=build /opt/warband /opt/warband
# Heartbeats and metrics, the only files written, go to shared memory, so the rest can be read-only.
ENV PATH=/opt/warband/bin:/usr/local/bin:/usr/bin:/bin \
    TMPDIR=/dev/shm \
    WARBAND_HOST=0.0.0.0
# Slim images ship no bytecode for the standard library, and could not save it later.
RUN python3 -c "import service.server.master"
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=5s CMD ["python3", "-c", "\
import http.client, os; \
server = http.client.HTTPConnection('127.0.0.1', int(os.getenv('PORT') or 8000)); \
server.request('GET', os.getenv('WARBAND_PATH_PREFIX', '').rstrip('/') + '/healthz'); \
raise SystemExit(server.getresponse().status != 200)"]
ENTRYPOINT ["warband"]
