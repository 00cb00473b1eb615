FROM node:22-bookworm-slim AS build
WORKDIR /app
ENV NEXT_TELEMETRY_DISABLED=1
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts --no-audit && rm -rf .next/cache

FROM node:22-bookworm-slim
# The image holds no database server, and so needs DATABASE_URL.
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates postgresql-client \
  && rm -rf /var/lib/apt/lists/* \
  && install -d -o node -g node -m 700 /data \
  && ln -s /app/dist/edicycle.js /usr/local/bin/edicycle
COPY --from=build /app /app
ENV EDICYCLE_DATA=/data
USER node
WORKDIR /data
VOLUME /data
EXPOSE 3000 9464
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch('http://127.0.0.1:9464/api/health').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["edicycle"]
CMD ["serve", "--host", "0.0.0.0", "--metrics-port", "9464"]
