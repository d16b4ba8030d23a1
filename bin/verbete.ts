#!/usr/bin/env node
import { CommanderError } from 'commander';
import { Failure } from '../src/runtime/failure.js';
import { createProgram } from './program.js';

/** Returns the exit status. */
async function report(error: unknown): Promise<number> {
  // Commander has already printed the help, the version or what was wrong.
  if (error instanceof CommanderError) return error.exitCode;
  if (error instanceof Failure) console.error(error.message);
  else (await import('../src/runtime/log.js')).log.fatal({ err: error }, 'O Verbete parou por um erro inesperado.');
  return 1;
}

// The reader of a pipe may leave early, as `head` does.
process.stdout.on('error', () => undefined);

const status = await createProgram()
  .parseAsync()
  .then(() => 0, report);
// Open sockets would keep the process alive, and leaving at once would cut piped output short.
process.stdout.write('', () => process.exit(status));
