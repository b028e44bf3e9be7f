FROM node:24-slim AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --omit=optional --ignore-scripts

FROM node:24-slim
ENV NODE_ENV=production HOST=0.0.0.0 DATA_DIR=/data
COPY --from=build /app/package.json /app/
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/dist /app/dist
COPY --from=build /app/prisma/migrations /app/prisma/migrations
# `couplet`, `npx couplet` and `node dist/cli.js` all work in /files, which the user can write to.
RUN chmod +x /app/dist/cli.js \
  && ln -s /app/dist/cli.js /usr/local/bin/couplet \
  && install -d -o node -g node /data /files \
  && ln -s /app/dist /files/dist
WORKDIR /files
USER node
EXPOSE 3000
ENTRYPOINT ["couplet"]
CMD ["serve"]
