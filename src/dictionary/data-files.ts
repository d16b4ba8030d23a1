// The files of data/, whose formats are in its README.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { packageFile } from '../runtime/package.js';

export function readRows(name: string): string[][] {
  const text = readFileSync(packageFile(`data/${name}`), 'utf8');
  return text
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split('\t'));
}

const unpacked = new Map<string, Buffer>();

/** One of the generated lists, read when it is first needed. */
export function generatedList(name: string): Buffer {
  const list = unpacked.get(name) ?? gunzipSync(readFileSync(packageFile(`data/vocabulary/${name}.txt.gz`)));
  unpacked.set(name, list);
  return list;
}
