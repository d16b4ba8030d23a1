// The files that a player names, and those that a reply brings.
import { readFile, stat, writeFile } from 'node:fs/promises';
import { parse, resolve, sep } from 'node:path';
import { errorCode } from '../../runtime/failure.js';
import { expandHome } from '../../runtime/package.js';
import type { File } from '../../screen/reply.js';
import type { Upload } from '../../screen/request.js';

/** `npm start` runs in the project's folder, and says in INIT_CWD where it was typed. */
const fromHere = (path: string): string => resolve(process.env.INIT_CWD ?? '', expandHome(path));

export const unquote = (text: string): string => text.trim().replace(/^(["'])(.*)\1$/, '$2');

export async function openUpload(typedPath: string): Promise<Upload | undefined> {
  // A file dragged into a terminal arrives quoted, or with its spaces escaped.
  const path = fromHere(unquote(typedPath).replace(/\\([ ()'&,])/g, sep === '/' ? '$1' : '$&'));
  const found = await stat(path).catch(() => undefined);
  return found?.isFile() ? { size: found.size, read: () => readFile(path) } : undefined;
}

/** Adds a number to the name rather than overwrite another file. Returns what to tell the player. */
export async function saveFile({ name, bytes }: File): Promise<string> {
  const { name: stem, ext } = parse(name);
  for (let copy = 1; ; copy++) {
    const path = fromHere(copy === 1 ? name : `${stem}-${copy}${ext}`);
    try {
      const isThere = (await readFile(path).catch(() => undefined))?.equals(bytes);
      if (!isThere) await writeFile(path, bytes, { flag: 'wx' });
      return `Arquivo salvo em ${path}`;
    } catch (error) {
      if (errorCode(error) !== 'EEXIST')
        return `Não consegui salvar ${path}. Abra o Verbete em uma pasta em que você possa gravar.`;
    }
  }
}
