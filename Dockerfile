# Where Docker Hub or npm is slow, name mirrors in the build arguments NODE_IMAGE and NPM_CONFIG_REGISTRY.
ARG NODE_IMAGE=node:24-bookworm-slim

FROM ${NODE_IMAGE} AS build
ARG NPM_CONFIG_REGISTRY
WORKDIR /source
COPY . .
RUN npm pack && npm install --global --prefix /opt/newsvane ./newsvane-*.tgz

FROM ${NODE_IMAGE}
COPY --from=build /opt/newsvane /opt/newsvane
RUN install --directory --owner node --group node --mode 700 /data
ENV PATH=/opt/newsvane/bin:$PATH \
    NODE_ENV=production \
    NEWSVANE_DATA=/data \
    NEWSVANE_HOST=0.0.0.0 \
    NEWSVANE_PORT=7878
USER node
WORKDIR /data
VOLUME /data
EXPOSE 7878
HEALTHCHECK --start-period=60s CMD ["node", "--eval", \
    "fetch(`http://127.0.0.1:${process.env.NEWSVANE_PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]

# The image holds no database, so set DATABASE_URL. compose.yaml does.
ENTRYPOINT ["newsvane"]
CMD ["serve"]
