import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { errorCode, Failure } from './failure.js';

/** Only its owner can read it, and nobody sees it half written. On Windows, the user's data folder is what keeps others out. */
export function writePrivateFile(path: string, text: string): void {
  const unfinished = `${path}.${process.pid}.tmp`;
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(unfinished, text, { mode: 0o600, flush: true });
    renameSync(unfinished, path);
  } catch (error) {
    throw new Failure(
      `Não consegui gravar ${path} (${errorCode(error) ?? 'erro desconhecido'}): confira a pasta e o disco.`,
    );
  }
}
