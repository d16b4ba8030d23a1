// PGlite crashes on a write to a full disk, so statements are refused while there is still some room.
import { statfsSync } from 'node:fs';
import { Failure } from '../../runtime/failure.js';

const MEGABYTE = 2 ** 20;
/** Room for a new 16 MB segment of the write-ahead log, and for the largest statement, which is an import. */
export const RESERVE_MB = 50;

export function freeMegabytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return Math.floor((bavail * bsize) / MEGABYTE);
}

export function hasRoom(folder: string, forMegabytes = 0): boolean {
  return freeMegabytes(folder) >= RESERVE_MB + forMegabytes;
}

export function diskFull(folder: string): Failure {
  return new Failure(
    `O disco da pasta ${folder} está cheio: libere ao menos 200 MB nele, sem apagar nada dessa pasta, pois os dados estão intactos.`,
  );
}
