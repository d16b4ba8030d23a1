import { Unzip, UnzipInflate } from 'fflate';
import { Unreadable } from './unreadable.js';

export const MAX_UNPACKED_BYTES = 40 * 1024 * 1024;

/** Deflate expands at most about a thousandfold, so one step overshoots the limit by no more than 8 MB. */
const STEP_BYTES = 8 * 1024;

/** The parts of an office file that hold text, by path. It counts the bytes that come out, as declared sizes can lie. */
export function unpackXml(archive: Uint8Array): Record<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  let unpackedBytes = 0;

  const unzip = new Unzip((file) => {
    if (!/\.(xml|rels)$|^mimetype$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      unpackedBytes += chunk.length;
      if (unpackedBytes > MAX_UNPACKED_BYTES) throw new Unreadable('unpacksTooBig');
      chunks.push(chunk);
      if (isLast) files.set(file.name, Buffer.concat(chunks));
    };
    file.start();
  });
  unzip.register(UnzipInflate);

  for (let start = 0; start < archive.length; start += STEP_BYTES) {
    const end = start + STEP_BYTES;
    unzip.push(archive.subarray(start, end), end >= archive.length);
  }
  return Object.fromEntries(files);
}
