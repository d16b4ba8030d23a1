// Opening the teacher's link in a browser, also from a second launch: a running page leaves its link in the data folder.
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import open from 'open';
import { writePrivateFile } from '../src/runtime/private-file.js';

interface RunningPage {
  readonly pid: number;
  readonly port: number;
  readonly link: string;
}

const fileIn = (dataFolder: string): string => join(dataFolder, 'pagina.json');

/** Returns the function that takes it back. */
export function leaveLink(dataFolder: string, port: number, link: string): (() => void) | undefined {
  try {
    writePrivateFile(fileIn(dataFolder), JSON.stringify({ pid: process.pid, port, link } satisfies RunningPage));
  } catch {
    // Beside a Postgres server the folder may be read-only, and the page does not need it.
    return undefined;
  }
  return () => {
    rmSync(fileIn(dataFolder), { force: true });
  };
}

/** A power cut leaves the file behind, and another program may have the port by now. That one must not get the link. */
export async function linkOfRunningPage(dataFolder: string): Promise<string | undefined> {
  try {
    const { pid, port, link } = JSON.parse(readFileSync(fileIn(dataFolder), 'utf8')) as RunningPage;
    // Signal 0 does nothing, but throws unless this user has such a process.
    process.kill(pid, 0);
    const socket = connect(port, '127.0.0.1');
    await once(socket, 'connect');
    socket.destroy();
    return link;
  } catch {
    return undefined;
  }
}

export async function openInBrowser(link: string): Promise<void> {
  await open(link).catch(() => {
    console.log('Não consegui abrir o navegador: copie o link acima para ele.');
  });
}
