FROM node:22-slim AS build
WORKDIR /source
COPY . .
RUN npm ci && npm pack --pack-destination /tmp

# Not Alpine: the embedded database's folder lock is built for glibc.
FROM node:22-slim
COPY --from=build /tmp/verbete-*.tgz /tmp/
RUN npm install --global /tmp/verbete-*.tgz \
  && npm cache clean --force \
  && install -d -o node -g node /data
USER node
WORKDIR /data
VOLUME /data
ENV VERBETE_DATA_DIR=/data HEALTH_PORT=8080
HEALTHCHECK --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.HEALTH_PORT}`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["verbete"]
CMD ["bot"]
