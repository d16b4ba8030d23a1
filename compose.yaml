services:
  verbete:
    build: .
    # A wrong token fails before logging in, so restarting does not use up the day's logins.
    restart: unless-stopped
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?defina DISCORD_TOKEN no arquivo .env}
      DISCORD_GUILD_ID: ${DISCORD_GUILD_ID:-}
      DATABASE_URL: postgresql://verbete:${POSTGRES_PASSWORD:?defina POSTGRES_PASSWORD no arquivo .env}@postgres/verbete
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
