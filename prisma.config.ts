import { config } from 'dotenv';
import { defineConfig } from 'prisma/config';

config({ quiet: true });

// These two never run the native schema engine, but the CLI downloads it first unless this names an existing file.
if (process.argv.some((argument) => argument === 'generate' || argument === 'validate')) {
  process.env.PRISMA_SCHEMA_ENGINE_BINARY ??= process.execPath;
}

export default defineConfig({
  schema: 'prisma/schema.prisma',
  migrations: { path: 'prisma/migrations' },
  datasource: { url: process.env.DATABASE_URL },
});
