services:
  verbete:
    build: .
    # A wrong token fails before logging in, so restarting does not use up the day's logins.
    restart: unless-stopped
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?defina DISCORD_TOKEN no arquivo .env}
      DISCORD_GUILD_ID: ${DISCORD_GUILD_ID:-}
      WEB_PORT: ${WEB_PORT:-}
      WEB_URL: ${WEB_URL:-}
      DATABASE_URL: postgresql://verbete:${POSTGRES_PASSWORD:?defina POSTGRES_PASSWORD no arquivo .env}@postgres/verbete
    # To serve the page, publish its port to your proxy:
    # ports: ['127.0.0.1:${WEB_PORT}:${WEB_PORT}']
    volumes:
      - verbete:/data
    logging:
      driver: local
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: verbete
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?defina POSTGRES_PASSWORD no arquivo .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    logging:
      driver: local
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username verbete
      interval: 5s
      retries: 20

volumes:
  verbete:
  postgres:
