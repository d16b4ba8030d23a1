import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';

const manifest = import.meta.resolve('#package');

/** A file shipped with the package, wherever the package is installed. */
export function packageFile(path: string): URL {
  return new URL(path, manifest);
}

export function packageVersion(): string {
  return (JSON.parse(readFileSync(new URL(manifest), 'utf8')) as { version: string }).version;
}

/** How to run one of the program's commands, the way that this process was started. */
export function commandLine(args?: string): string {
  const [alone, withArgs] =
    process.env.npm_lifecycle_event === 'start' ? ['npm start', 'npm start --'] : ['verbete', 'verbete'];
  return args === undefined ? alone : `${withArgs} ${args}`;
}

/** Expands a leading `~`, for the paths that no shell has read: those in `.env`, and those typed at our prompt. */
export function expandHome(path: string): string {
  return path.replace(/^~(?=[/\\]|$)/, () => homedir());
}
