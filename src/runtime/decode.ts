import { analyse } from 'chardet';
import iconv from 'iconv-lite';

/** With Windows-1252, what editors and PowerShell write in Brazil. With more candidates, short files get misread. */
const UNICODE = ['UTF-16LE', 'UTF-16BE', 'UTF-8'];

/** Uses iconv-lite because Node 20's TextDecoder gets 0x80-0x9f of Windows-1252 (dashes, quotes, bullets) wrong. */
export function decode(bytes: Buffer): string {
  return iconv.decode(bytes, analyse(bytes).find(({ name }) => UNICODE.includes(name))?.name ?? 'windows-1252');
}
