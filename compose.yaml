# Newsvane with a MySQL of its own. docs/install.md has the steps.
name: newsvane

services:
  newsvane:
    build:
      context: .
      args:
        - NODE_IMAGE
        - NPM_CONFIG_REGISTRY
    # Any other setting.
    env_file: .env
    environment:
      # The key is asked for on the internal network, which nothing else joins.
      DATABASE_URL: mysql://newsvane:${NEWSVANE_DB_PASSWORD:-}@mysql/newsvane?allowPublicKeyRetrieval=true
      NEWSVANE_PORT: ${NEWSVANE_PORT:-7878}
    ports:
      # The same port inside and out, so that the printed link opens.
      - 127.0.0.1:${NEWSVANE_PORT:-7878}:${NEWSVANE_PORT:-7878}
    networks: [default, database]
    volumes:
      - data:/data
    depends_on:
      mysql:
        condition: service_healthy
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    read_only: true
    tmpfs: /tmp
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']

  mysql:
    image: ${MYSQL_IMAGE:-mysql:8.4}
    command: [--skip-log-bin, --mysqlx=OFF]
    environment:
      MYSQL_DATABASE: newsvane
      MYSQL_USER: newsvane
      MYSQL_PASSWORD: ${NEWSVANE_DB_PASSWORD:?Put it in .env, as docs/install.md shows.}
      MYSQL_RANDOM_ROOT_PASSWORD: 'yes'
      MYSQL_ROOT_HOST: localhost
    networks: [database]
    volumes:
      - mysql:/var/lib/mysql
    healthcheck:
      # Over TCP, which opens only once the first start has made the database and its user.
      test: [CMD, mysqladmin, ping, --host=127.0.0.1, --silent]
      interval: 5s
      start_period: 2m
    restart: unless-stopped
    stop_grace_period: 1m

networks:
  database:
    internal: true

volumes:
  data:
  mysql:
