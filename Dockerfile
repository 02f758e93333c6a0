FROM node:22-bookworm-slim AS node

FROM python:3.11-slim-bookworm AS build
# The wheel's build hook builds the web page with npm.
COPY --from=node /usr/local /opt/node
ENV PATH="$PATH:/opt/node/bin"
# Every extra but `local`, which adds models that run in the container.
ARG EXTRAS=scale,parquet,oidc,sql,meteor,azure,bedrock,vertex
WORKDIR /source
COPY . .
RUN python -m venv /opt/proofboard \
    && /opt/proofboard/bin/pip install --no-cache-dir --constraint requirements/dev.txt ".[$EXTRAS]" \
    && test -f /opt/proofboard/lib/python3.11/site-packages/proofboard/_engine/app/http/static/index.html

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --no-create-home --home-dir /data proofboard \
    && install -d -o proofboard -m 700 /data
COPY --from=build /opt/proofboard /opt/proofboard
ENV PATH="/opt/proofboard/bin:$PATH" PROOFBOARD_DATA_DIR=/data
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=8s --start-period=30s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); assert c.getresponse().status == 200"]
ENTRYPOINT ["proofboard"]
CMD ["serve", "--host", "0.0.0.0"]
