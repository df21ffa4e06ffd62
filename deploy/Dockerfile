# From the top of the repository: docker build -f deploy/Dockerfile -t turnkeeper .

FROM node:22-bookworm-slim AS table
WORKDIR /table/clients/web
COPY protos /table/protos
# The Japanese font is cut down to the characters that the games' texts use.
COPY server /table/server
COPY clients/web .
RUN npm ci --ignore-scripts --no-audit --no-fund && npm run build

# The full image has the C compiler that compiles the rules.
FROM python:3.11-bookworm AS build
WORKDIR /src
COPY pyproject.toml setup.py MANIFEST.in README.md LICENSE ./
COPY deploy/constraints.txt ./
COPY protos protos
COPY server server
COPY clients/python/turnkeeper_client clients/python/turnkeeper_client
COPY --from=table /table/clients/web/dist clients/python/turnkeeper_client/host/server/web
# The locked versions bind both what is installed and the tools that build it.
ENV PIP_CONSTRAINT=/src/constraints.txt PIP_BUILD_CONSTRAINT=/src/constraints.txt
RUN python -m venv --without-pip /opt/turnkeeper
RUN python -m pip --python /opt/turnkeeper/bin/python install --no-cache-dir .

FROM python:3.11-slim-bookworm
COPY --from=build /opt/turnkeeper /opt/turnkeeper
# A new volume that is mounted at one of these takes this owner, so the key commands and the host can write to it.
RUN install -d -o 65532 -g 65532 -m 700 /keys /data
USER 65532:65532
# On this address the server refuses to start without a key ring, API keys and TLS (or --tls-in-front).
ENV TURNKEEPER_HOST=0.0.0.0
EXPOSE 50051 8080 9464
ENTRYPOINT ["/opt/turnkeeper/bin/turnkeeper"]
CMD ["serve"]
