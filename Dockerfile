FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm ci --no-audit --no-fund && npm pack --pack-destination /tmp

FROM node:22-bookworm-slim
COPY --from=build /tmp/breakroom-*.tgz /tmp/
RUN npm install --global /tmp/breakroom-*.tgz \
  && npm cache clean --force \
  && install --directory --owner=node --group=node /data
ENV NODE_ENV=production BREAKROOM_HOST=0.0.0.0 BREAKROOM_DATA_DIR=/data
USER node
VOLUME /data
EXPOSE 3000
# It follows PORT and BREAKROOM_BASE_PATH, so set those and not their flags.
HEALTHCHECK --start-period=60s CMD ["node", "-e", "const { PORT, BREAKROOM_BASE_PATH: base = '' } = process.env; fetch(`http://127.0.0.1:${PORT || 3000}${path.posix.join('/', base, 'healthz')}`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["breakroom"]
