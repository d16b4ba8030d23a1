import { homedir } from 'node:os';

/** A shell would do this, but a `.env` file and our own prompt have none. */
export function expandHome(path: string): string {
  return path.replace(/^~(?=[/\\]|$)/, () => homedir());
}
