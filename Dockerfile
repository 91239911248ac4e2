# Before raising it, see "SQLite's addon" in docs/installing.md.
ARG NODE_VERSION=24.16.0

# Where SQLite's prebuilt addon cannot be fetched it is compiled, which needs the full image.
FROM node:${NODE_VERSION}-bookworm AS build
WORKDIR /app
COPY . .
# Pruning spares TypeScript, which only Colyseus's code generator would use.
RUN npm ci --include=dev && npm prune --omit=dev --ignore-scripts \
  && rm -rf node_modules/better-sqlite3/deps node_modules/better-sqlite3/build/Release/obj* \
    node_modules/typescript node_modules/@typescript node_modules/.bin/tsc

FROM node:${NODE_VERSION}-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE /app/README.md ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN install -d -o node -g node -m 700 /data && ln -s /app/dist/cli.js /usr/local/bin/virus-lab
ENV NODE_ENV=production HOST=0.0.0.0 PORT=2567 DATA_DIR=/data
USER node
EXPOSE 2567
HEALTHCHECK --interval=10s --timeout=5s --start-period=20s CMD ["node", "-e", \
  "const { PORT, BASE_PATH = '' } = process.env; fetch('http://127.0.0.1:' + PORT + ('/' + BASE_PATH + '/healthz').replace(/[/]+/g, '/')).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["virus-lab"]
