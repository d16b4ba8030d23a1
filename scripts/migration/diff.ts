// Prisma's schema engine as WebAssembly, so that migrations can be written and checked without its native download.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import type { SchemaEngine } from '@prisma/schema-engine-wasm';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';
import { PrismaPGlite } from 'pglite-prisma-adapter';
import { openStore } from '../../src/store/store.js';

// TypeScript has its types only among the browser's.
declare const WebAssembly: {
  instantiate(bytes: Buffer, imports: object): Promise<{ instance: { exports: { __wbindgen_start(): void } } }>;
};

interface Bindings {
  readonly SchemaEngine: typeof SchemaEngine;
  readonly __wbg_set_wasm: (exports: object) => void;
}

async function loadEngine(): Promise<typeof SchemaEngine> {
  const wasm = readFileSync(new URL('schema_engine_bg.wasm', import.meta.resolve('@prisma/schema-engine-wasm')));
  const { instance } = await WebAssembly.instantiate(wasm, { './schema_engine_bg.js': bindings });
  const { SchemaEngine, __wbg_set_wasm } = bindings as unknown as Bindings;
  __wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();
  return SchemaEngine;
}

/** The SQL that takes a fully migrated database, kept in `folder`, to `schema`. Empty when they match. */
export async function missingSql(schema: string, folder: string): Promise<string> {
  await (await openStore({ folder })).close();
  const database = await PGlite.create(join(folder, 'postgres'));
  try {
    // Prisma's pg adapter cannot read the catalogue's "char" columns, and this one can.
    const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(database));
    const engine = await (
      await loadEngine()
    ).new({ datamodels: [['schema.prisma', schema]] }, () => undefined, adapter);
    const files = [{ path: 'schema.prisma', content: schema }];
    const { stdout, exitCode } = await engine.diff({
      from: { tag: 'schemaDatasource', files, configDir: '.' },
      to: { tag: 'schemaDatamodel', files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    return exitCode === 0 ? '' : (stdout ?? '');
  } finally {
    await database.close();
  }
}
