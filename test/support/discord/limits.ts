// What Discord refuses with 50035, and discord.js sends without complaint.

export interface Component {
  type: number;
  components?: Component[];
  component?: Component;
  content?: string;
  label?: string;
  description?: string;
  custom_id?: string;
  style?: number;
  url?: string;
  disabled?: boolean;
  required?: boolean;
  value?: string;
  min_length?: number;
  max_length?: number;
  options?: { label: string; value: string; default?: boolean }[];
  file?: { url: string };
}

export interface Body {
  flags?: number;
  content?: string;
  embeds?: unknown[];
  components?: Component[];
  allowed_mentions?: { parse?: string[] };
  attachments?: unknown[];
  nonce?: string;
  enforce_nonce?: boolean;
  title?: string;
  custom_id?: string;
  choices?: { name: string; value: string }[];
}

export interface Definition {
  name: string;
  name_localizations?: Record<string, string>;
  description: string;
  type?: number;
  handler?: number;
  required?: boolean;
  autocomplete?: boolean;
  choices?: { name: string; value: string }[];
  options?: Definition[];
  default_member_permissions?: string;
  contexts?: number[];
  integration_types?: number[];
}

export const EPHEMERAL = 64;
export const COMPONENTS_V2 = 32768;
const LINK_STYLE = 5;
export const TYPE = { row: 1, button: 2, select: 3, input: 4, channels: 8, text: 10, file: 13, label: 18 };

export function flatten(components: Component[] = [], all: Component[] = []): Component[] {
  for (const part of components) {
    all.push(part);
    flatten(part.component ? [part.component] : part.components, all);
  }
  return all;
}

const fits = (text: string | undefined, most: number) =>
  text !== undefined && text.trim() !== '' && text.length <= most;

const broken = (rules: Record<string, boolean>) => Object.keys(rules).filter((rule) => !rules[rule]);

/** A host needs a top-level domain, or to be an IPv4 address. */
const WELL_FORMED_URL = /^https?:\/\/(([a-z\d-]+\.)+[a-z][a-z\d-]+|\d+(\.\d+){3})(:\d+)?([/?#]\S*)?$/i;

function textRules(components: Component[]) {
  const texts = components.filter((part) => part.type === TYPE.text).map(({ content = '' }) => content);
  return {
    '4,000 characters at most': texts.join('').length <= 4000,
    '10,000 bytes at most': Buffer.byteLength(texts.join('')) <= 10_000,
    'no empty text': texts.every((text) => fits(text, 4000)),
    // Discord would take more, and its clients would not draw them.
    '100 emoji a text at most': texts.every(
      (text) => (text.match(/<:\w+:|\p{Extended_Pictographic}/gu)?.length ?? 0) <= 100,
    ),
  };
}

const selectRules = (components: Component[]) => ({
  'selects of 1 to 25 different options of 100, with one default at most': components.every(
    ({ options }) =>
      !options ||
      (options.length >= 1 &&
        options.length <= 25 &&
        new Set(options.map(({ value }) => value)).size === options.length &&
        options.every(({ label, value }) => fits(label, 100) && fits(value, 100)) &&
        options.filter((option) => option.default).length <= 1),
  ),
});

export function messageProblems(body: Body, fileNames: string[], wasV2 = false): string[] {
  const all = flatten(body.components);
  const ofType = (type: number) => all.filter((part) => part.type === type);
  const ids = all.flatMap((part) => part.custom_id ?? []);
  const v2 = wasV2 || Boolean((body.flags ?? 0) & COMPONENTS_V2);
  return broken({
    'no content or embeds with Components V2': !v2 || (!body.content && !body.embeds?.length),
    'text displays need Components V2': v2 || ofType(TYPE.text).length === 0,
    'not empty': all.length > 0 || Boolean(body.content ?? body.embeds?.length),
    '40 components at most': all.length <= 40,
    ...textRules(all),
    '1 to 5 buttons a row': ofType(TYPE.row).every(
      ({ components = [] }) => components.length >= 1 && components.length <= 5,
    ),
    'a select alone in its row': ofType(TYPE.row).every(
      ({ components = [] }) => components.length === 1 || components.every(({ type }) => type === TYPE.button),
    ),
    ...selectRules(all),
    'labels of 80 at most': ofType(TYPE.button).every(({ label = '.' }) => fits(label, 80)),
    'link buttons with a well-formed URL of 512 at most, and no custom id': ofType(TYPE.button).every(
      ({ style, url = '', custom_id }) =>
        style !== LINK_STYLE || (WELL_FORMED_URL.test(url) && fits(url, 512) && !custom_id),
    ),
    'custom ids of 1 to 100': ids.every((id) => fits(id, 100)),
    'unique custom ids': new Set(ids).size === ids.length,
    'each file shown by a File component':
      !v2 ||
      ofType(TYPE.file)
        .map((part) => part.file?.url)
        .join() === fileNames.map((name) => `attachment://${name}`).join(),
    'a nonce of 25 at most': (body.nonce?.length ?? 0) <= 25,
  });
}

export function modalProblems({ title, custom_id, components = [] }: Body): string[] {
  return broken({
    'a title of 45 at most': fits(title, 45),
    'a custom id of 1 to 100': fits(custom_id, 100),
    '1 to 5 components': components.length >= 1 && components.length <= 5,
    'each input inside a Label': components.every(
      (part) =>
        part.type === TYPE.text ||
        (part.type === TYPE.label && [TYPE.input, TYPE.select].includes(part.component?.type ?? 0)),
    ),
    ...selectRules(flatten(components)),
    'a value within its input’s limits': flatten(components).every(
      ({ value, min_length = 0, max_length = 4000 }) =>
        value === undefined || (value.length >= min_length && value.length <= max_length),
    ),
    ...textRules(components),
    'labels of 45, descriptions of 100': components.every(
      ({ label = '.', description = '.' }) => fits(label, 45) && fits(description, 100),
    ),
  });
}

export function choiceProblems(choices: Body['choices'] = []): string[] {
  return broken({
    '25 choices at most': choices.length <= 25,
    'choices of 1 to 100': choices.every(({ name, value }) => fits(name, 100) && fits(value, 100)),
  });
}

function definitionProblems({ name, description, options = [], choices, autocomplete }: Definition): string[] {
  return [
    ...broken({
      'a lower-case name of 1 to 32': /^[\p{Ll}\d_-]{1,32}$/u.test(name),
      'a description of 1 to 100': fits(description, 100),
      '25 options at most': options.length <= 25,
      'required options first': options.every(
        ({ required }, index) => !required || index === 0 || Boolean(options[index - 1]?.required),
      ),
      'no autocomplete with choices': !(autocomplete && choices),
    }),
    ...choiceProblems(choices),
    ...options.flatMap(definitionProblems),
  ];
}

export function commandProblems(command: Definition): string[] {
  return [
    ...definitionProblems(command),
    ...broken({
      '8,000 characters at most': JSON.stringify(command).length <= 8000,
      'permissions as a decimal string': /^("\d+")?$/.test(JSON.stringify(command.default_member_permissions) ?? ''),
    }),
  ];
}
