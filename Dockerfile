FROM node:22-slim AS build
WORKDIR /source
COPY . .
RUN npm ci && npm pack --pack-destination /tmp && tar --extract --file /tmp/verbete-*.tgz --directory /tmp

# Not Alpine: the embedded database's folder lock is built for glibc.
FROM node:22-slim
WORKDIR /opt/verbete
COPY package.json package-lock.json ./
# The optional ones include Prisma's command line and TypeScript, which only the build needs.
RUN npm ci --omit=dev --omit=optional --ignore-scripts && npm cache clean --force
COPY --from=build /tmp/package ./
RUN ln --symbolic /opt/verbete/dist/bin/verbete.js /usr/local/bin/verbete && install -d -o node -g node /data
USER node
# No volume is declared, since some hosts refuse that: the embedded database needs one mounted here.
WORKDIR /data
ENV VERBETE_CONTAINER=1 VERBETE_DATA_DIR=/data HEALTH_PORT=8080
HEALTHCHECK --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.HEALTH_PORT}`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["verbete"]
CMD ["bot"]
