// Numbers, lists and quotations, as Brazilians write them.
import { joined, lengthOf, type Text } from './text.js';

const numberFormat = new Intl.NumberFormat('pt-BR');

export const number = (value: number): string => numberFormat.format(value);

export function count(value: number, one: string, many = `${one}s`): string {
  return `${number(value)} ${value === 1 ? one : many}`;
}

export function percent(part: number, whole = 1): string {
  return `${whole === 0 ? 0 : Math.round((100 * part) / whole)}%`;
}

/** Input quoted back to whoever typed it, which can be of any length. */
export function quote(text: string, longest = 50): string {
  return `“${text.length > longest ? `${text.slice(0, longest).replace(/\p{Surrogate}/u, '')}…` : text}”`;
}

/** “A, B e C”, or “A, B e mais 7” when they would pass `room` characters or are only the first of `total`. */
export function list(items: readonly Text[], room = 400, total = items.length): Text {
  let used = 0;
  const fitting = items.filter((item, index) => (used += lengthOf(item) + 2) <= room || index === 0);
  const shown = fitting.length < total ? [...fitting, `mais ${number(total - fitting.length)}`] : fitting;
  return joined(' e ', shown.length > 1 && joined(', ', ...shown.slice(0, -1)), shown.at(-1));
}
