import { type Option, type Options, readValues } from '../handler/options.js';
import type { AppContext } from '../play/model.js';
import type { CommandSpec } from '../screen/app.js';
import type { Args } from '../screen/call.js';
import type { Form, Reply } from '../screen/reply.js';

/** A use case, with the options that it takes. */
export interface Action {
  readonly options: readonly Option[];
  readonly run: (context: AppContext) => Promise<Reply> | Reply;
  /** For the page's form of its options. */
  readonly form?: Partial<Pick<Form, 'title' | 'submit'>> & {
    /** Whether an option can go with the arguments already given. */
    readonly offers?: (option: Option, args: Args) => boolean;
    /** Has the last word on it. */
    readonly adjust?: (context: AppContext, form: Form) => Promise<Form> | Form;
  };
}

export function action<Values>(
  options: Options<Values>,
  handle: (context: AppContext, values: NoInfer<Values>) => Promise<Reply> | Reply,
  form?: Action['form'],
): Action {
  return {
    form,
    options: Object.values(options),
    run: (context) => handle(context, readValues(options, context.request.args)),
  };
}

/** An action that only shows something, so that its own call is its message's address. */
export const view: typeof action = (options, show, form) =>
  action(
    options,
    async (context, values) => {
      const { command, args } = context.request;
      const reply = await show(context, values);
      return { ...reply, message: reply.message && { address: { command, args }, ...reply.message } };
    },
    form,
  );

export interface Command extends Omit<CommandSpec, 'options' | 'subcommands'> {
  /** What typing it does. Absent when it has subcommands. */
  readonly typed?: Action;
  readonly subcommands?: readonly Command[];
  /** What its buttons do, by `acao`. */
  readonly buttons?: Readonly<Record<string, Action>>;
}

export function typedOptions(typed: Action | undefined): Option[] {
  return typed?.options.filter(({ hidden }) => !hidden) ?? [];
}

export function specOf({ typed, subcommands, buttons, ...spec }: Command): CommandSpec {
  return { ...spec, options: typedOptions(typed), subcommands: subcommands?.map(specOf) };
}
