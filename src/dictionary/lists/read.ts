import { execFile, type ExecFileException } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { deserialize, serialize } from 'node:v8';
import { MAX_RESULT_MB, MAX_SECONDS, MB } from './limits.js';
import type { ListFailure, ListResult, ListSource } from './word-list.js';

/** Reads a word list in a child process: V8 can abort a whole process over what one of its threads allocates. */
export function readList(source: ListSource): Promise<ListResult> {
  const limits = { timeout: MAX_SECONDS * 1000, maxBuffer: MAX_RESULT_MB * MB, killSignal: 'SIGKILL' } as const;
  // The bot's environment holds secrets, so the reader gets only this, which some builds of Node need to start.
  const env = { LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH };
  const options = { ...limits, env, encoding: 'buffer', windowsHide: true } as const;
  const reader = fileURLToPath(import.meta.resolve('#list-reader'));
  const reading = promisify(execFile)(process.execPath, [reader, String(process.pid)], options);
  // A reader that stops before it has all of the file is reported by its exit.
  reading.child.stdin?.on('error', () => undefined).end(serialize(source));
  return reading.then(
    ({ stdout }) => deserialize(stdout) as ListResult,
    (error: unknown) => ({ failure: limitPassed(error as Exit) }),
  );
}

type Exit = Error & Pick<ExecFileException, 'code' | 'killed'> & { readonly stderr: Buffer };

function limitPassed(exit: Exit): ListFailure {
  if (exit.code === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER') return 'tooMuchText';
  if (exit.killed) return 'tooSlow';
  // It could not start, or it has a bug.
  if (typeof exit.code === 'string') throw exit;
  if (exit.code === 1 && exit.stderr.length > 0) throw Object.assign(new Error(), { stack: String(exit.stderr) });
  // Any other death is for lack of memory, whether it killed itself, or V8 or the system did.
  return 'tooMuchMemory';
}
