import { fold } from '../base/letters.js';

/** Such as `boletim-6o-a-2026-03-01-a-2026-04-30.xlsx`, which any system can save. */
export function fileName(title: string, extension: string): string {
  const words = fold(title.normalize('NFKC')).match(/[A-Z\d]+/g) ?? [];
  return `${words.join('-').toLowerCase()}.${extension}`;
}
