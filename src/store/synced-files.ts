// PGlite's file system takes Postgres's `fsync` and does nothing. This one passes it on.
import { fsyncSync } from 'node:fs';
import type { PGlite, postgresMod } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { CAN_SYNC_FOLDERS } from '../runtime/durable.js';

type Module = postgresMod.PostgresMod;

/** Emscripten's own parts, which PGlite has no types for. The test of power cuts fails if they change. */
interface Emscripten {
  readonly FS: { readonly isDir: (mode: number) => boolean };
  readonly NODEFS: {
    readonly tryFSOperation: (operation: () => void) => void;
    readonly stream_ops: { fsync?: (stream: { nfd: number; node: { mode: number } }) => number };
  };
}

function addFsync(module: Module): void {
  const { FS, NODEFS } = module as unknown as Emscripten;
  NODEFS.stream_ops.fsync = ({ nfd, node }) => {
    NODEFS.tryFSOperation(() => {
      if (CAN_SYNC_FOLDERS || !FS.isDir(node.mode)) fsyncSync(nfd);
    });
    return 0;
  };
}

export class SyncedFiles extends NodeFS {
  override init(database: PGlite, options: Partial<Module>): Promise<{ emscriptenOpts: Partial<Module> }> {
    return super.init(database, { ...options, preRun: [...(options.preRun ?? []), addFsync] });
  }
}
