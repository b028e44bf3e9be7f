services:
  server:
    build: .
    restart: unless-stopped
    ports:
      - "${PUBLISH:-127.0.0.1:3000}:3000"
    environment:
      DATABASE_URL: postgresql://couplet@database/couplet
      # Apart from the URL, in which / ? # and % would need encoding.
      PGPASSWORD: ${POSTGRES_PASSWORD:-couplet}
      # Passed on from the shell or from .env, when they are set there.
      PUBLIC_URL:
      TRUST_PROXY:
      SMTP_URL:
      MAIL_FROM:
      MAIL_REPLY_TO:
      IMAP_URL:
      INBOUND_MAIL_TOKEN:
      WEBHOOK_ALLOW_PRIVATE:
      ADMIN_TOKEN:
      METRICS_TOKEN:
      LEAVE_DAYS:
      IMPORT_QUOTA:
      ENGINE_THREADS:
      RATE_LIMIT:
      LOG_LEVEL:
    depends_on:
      database:
        condition: service_healthy
    healthcheck:
      test: ["CMD", "node", "-e", "fetch('http://127.0.0.1:3000/readyz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
      interval: 10s
      timeout: 5s
      start_period: 30s
    stop_grace_period: 15s

  # It publishes no port: only the server can reach it.
  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: couplet
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-couplet}
      POSTGRES_DB: couplet
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because while it first sets itself up the image answers on its socket alone.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=couplet"]
      interval: 5s
      timeout: 5s
      retries: 12

volumes:
  database:
