/** Distinct nonsense words of six letters. */
export function manyWords(count: number): string[] {
  const letters = (index: number) =>
    Array.from(index.toString(26).padStart(4, '0'), (digit) => String.fromCharCode(97 + parseInt(digit, 26)));
  return Array.from({ length: count }, (_, index) => `zq${letters(index).join('')}`);
}
