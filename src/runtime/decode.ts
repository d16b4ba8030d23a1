import { analyse } from 'chardet';
import iconv from 'iconv-lite';

/** Editors and PowerShell in Brazil write these or Windows-1252. Allowing more encodings gets short files misread. */
const UNICODE: Partial<Record<string, 'utf-8' | 'utf-16'>> = {
  'UTF-8': 'utf-8',
  'UTF-16LE': 'utf-16',
  'UTF-16BE': 'utf-16',
};

export function encodingOf(bytes: Buffer): 'utf-8' | 'utf-16' | 'windows-1252' {
  return analyse(bytes).flatMap(({ name }) => UNICODE[name] ?? [])[0] ?? 'windows-1252';
}

/** Uses iconv-lite because Node 20's TextDecoder gets 0x80-0x9f of Windows-1252 (dashes, quotes, bullets) wrong. */
export const decode = (bytes: Buffer): string => iconv.decode(bytes, encodingOf(bytes));
