export type Args = Readonly<Record<string, string | undefined>>;

/** A command with its arguments. A subcommand, or what a button does, is the argument `acao`. */
export interface Call {
  readonly command: string;
  readonly args: Args;
}

export function call(command: string, args: Record<string, string | number | undefined> = {}): Call {
  const given: Record<string, string> = {};
  for (const [name, value] of Object.entries(args)) if (value !== undefined) given[name] = String(value);
  return { command, args: given };
}

/** The form in which a button saves a call, such as `forca?partida=x1&chute=A`. */
export function formatCall({ command, args }: Call): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(args)) if (value !== undefined) query.set(name, value);
  const text = query.toString();
  return text === '' ? command : `${command}?${text}`;
}

/** Discord's limit on the text that a button or a form saves. */
export const fitsButton = (saved: Call): boolean => formatCall(saved).length <= 100;

export function parseCall(text: string): Call {
  const [command = '', query = ''] = text.split('?', 2);
  return { command, args: Object.fromEntries(new URLSearchParams(query)) };
}

export function isSameCall(one: Call | undefined, other: Call | undefined): boolean {
  return one !== undefined && other !== undefined && formatCall(one) === formatCall(other);
}
