/** Apostrophes already in front count too, or taking the guard off could not tell them from its own. */
const FORMULA = /^'*[=+\-@]/;

/** Keeps a spreadsheet from running the text as a formula. */
export function guard(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

export function unguard(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}
