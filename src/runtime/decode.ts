import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** What editors, Excel and PowerShell write in Brazil. With more candidates, short Windows-1252 lists get misread. */
const ENCODINGS = ['utf-8', 'windows-1252', 'utf-16', 'utf-16le', 'utf-16be'];

/** Uses iconv-lite because Node 20's TextDecoder gets 0x80-0x9f of Windows-1252 (dashes, quotes, bullets) wrong. */
export function decode(bytes: Buffer): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: Number.MAX_SAFE_INTEGER });
  return iconv.decode(bytes, encoding ?? 'utf-8');
}
