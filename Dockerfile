FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY tsconfig.json tsconfig.build.json ./
COPY playground playground
COPY src src
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/dist /app/dist
COPY package.json LICENSE /app/
COPY data /app/data
COPY playground/page/static /app/playground/page/static
RUN install -d -o node -g node -m 700 /data
USER node
# The database is /data/wordhall.db.
WORKDIR /data
VOLUME /data
ENV HEALTH_PORT=8080 HEALTH_HOST=0.0.0.0
# Makes glibc give freed memory back, where it would keep megabytes for every thread.
ENV MALLOC_TRIM_THRESHOLD_=524288
EXPOSE 8080
HEALTHCHECK --start-period=60s --timeout=10s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.HEALTH_PORT}/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "/app/dist/cli/wordhall.js"]
CMD ["start"]
