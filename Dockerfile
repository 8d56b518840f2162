# docs/deployment.md says how to run it.
FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm ci --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /app
ENV NODE_ENV=production \
    YALLEGA_HOST=0.0.0.0 \
    YALLEGA_PORT=8080 \
    YALLEGA_DATA_DIR=/data \
    YALLEGA_LOG_FORMAT=json
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN install -d -o node -g node /data
USER node
VOLUME /data
EXPOSE 8080
# A first start downloads and compiles the feeds.
HEALTHCHECK --start-period=10m \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.YALLEGA_PORT}/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/gateway/main.js"]
CMD ["serve"]
