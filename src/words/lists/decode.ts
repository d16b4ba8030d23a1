import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

/** What Excel writes for "CSV (MS-DOS)" and "CSV (Macintosh)". */
const OLDER_ENCODINGS = ['cp850', 'macintosh'];
/** How the commonest accents of those two come out when read as Windows-1252. */
const MISPLACED_ACCENT = /[‚ƒ‡ˆ‹›ŽÆ\ufffd]/;
const PORTUGUESE_ACCENT = /[áàâãçéêíóôõú]/gi;

/** Uses iconv-lite because Node 20's TextDecoder gets 0x80-0x9f of Windows-1252 (dashes, quotes, bullets) wrong. */
export function decode(bytes: Buffer): string {
  const encoding = utf16Encoding(bytes) ?? (isUtf8(bytes) ? 'utf8' : undefined);
  return encoding ? iconv.decode(bytes, encoding) : decodeByLine(bytes);
}

function utf16Encoding(bytes: Buffer): 'utf16le' | 'utf16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf16be';

  // With no byte-order mark, Latin text gives itself away: every other byte is zero.
  const start = bytes.subarray(0, 1024);
  const isMostlyZero = (parity: number): boolean =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length > start.length / 4;
  if (isMostlyZero(1)) return 'utf16le';
  return isMostlyZero(0) ? 'utf16be' : undefined;
}

/** A file put together from two others can hold lines of UTF-8 among the rest. */
function decodeByLine(bytes: Buffer): string {
  const encoding = singleByteEncoding(bytes);
  // Latin-1 maps bytes to characters one to one, so the lines can be found before they are decoded.
  return bytes.toString('latin1').replace(/[^\r\n]+/g, (line) => {
    const lineBytes = Buffer.from(line, 'latin1');
    return iconv.decode(lineBytes, isUtf8(lineBytes) ? 'utf8' : encoding);
  });
}

function singleByteEncoding(bytes: Buffer): string {
  const usual = 'windows-1252';
  if (!MISPLACED_ACCENT.test(iconv.decode(bytes, usual))) return usual;
  const accents = (encoding: string): number => iconv.decode(bytes, encoding).match(PORTUGUESE_ACCENT)?.length ?? 0;
  return OLDER_ENCODINGS.reduce((best, encoding) => (accents(encoding) > accents(best) ? encoding : best), usual);
}
