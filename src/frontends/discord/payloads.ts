import {
  ButtonStyle,
  ComponentType,
  MessageFlags,
  TextInputStyle,
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIComponentInContainer,
  type APIInteractionResponseCallbackData,
  type APILabelComponent,
  type APIModalInteractionResponseCallbackData,
  type APIStringSelectComponent,
  type APITextDisplayComponent,
  type APITextInputComponent,
  type RawFile,
} from 'discord.js';
import type { Visual } from '../../screen/blocks.js';
import { formatCall } from '../../screen/call.js';
import type { Button, Field, Form, Message } from '../../screen/reply.js';
import { drawBlocks } from './draw.js';
import { withUnfitLinksAsText } from './links.js';
import type { Tiles } from './tiles.js';

const BUTTONS_A_ROW = 5;
const MOST_COMPONENTS = 40;
const MOST_MODAL_COMPONENTS = 5;
const NO_MENTIONS = { parse: [] };
const STYLES = { primary: ButtonStyle.Primary, success: ButtonStyle.Success, danger: ButtonStyle.Danger } as const;
const ACCENTS = { neutral: 0x3d6fb4, good: 0x2f9e63, bad: 0xb4533d } as const;

/** What a used key adds to its label, where colour will not do. */
const KEY_MARKS: Readonly<Record<Visual, { hit: string; miss: string }>> = {
  cores: { hit: '', miss: '' },
  contraste: { hit: '✓', miss: '✗' },
  texto: { hit: ', acerto', miss: ', erro' },
};

function buttonComponent({ label, call, url, style, key = 'unused' }: Button, visual: Visual): APIButtonComponent {
  if (url !== undefined) return { type: ComponentType.Button, style: ButtonStyle.Link, label, url };
  const button = { type: ComponentType.Button, custom_id: formatCall(call) } as const;
  if (key === 'unused') return { label, style: style ? STYLES[style] : ButtonStyle.Secondary, ...button };
  const { hit, miss } = KEY_MARKS[visual];
  return key === 'absent'
    ? { label: label + miss, style: STYLES.danger, disabled: true, ...button }
    : { label: label + hit, style: STYLES.success, disabled: true, ...button };
}

function buttonRows(buttons: readonly Button[], visual: Visual): APIActionRowComponent<APIButtonComponent>[] {
  return Array.from({ length: Math.ceil(buttons.length / BUTTONS_A_ROW) }, (_, row) => ({
    type: ComponentType.ActionRow,
    components: buttons
      .slice(row * BUTTONS_A_ROW, (row + 1) * BUTTONS_A_ROW)
      .map((button) => buttonComponent(button, visual)),
  }));
}

const textDisplay = (content: string): APITextDisplayComponent => ({ type: ComponentType.TextDisplay, content });

export interface Payload {
  readonly body: Omit<APIInteractionResponseCallbackData, 'flags'> & { readonly flags: number };
  readonly files?: RawFile[];
}

export function messagePayload(message: Message, tiles: Tiles | undefined, { ephemeral = false } = {}): Payload {
  const { blocks, visual = 'cores', buttons = [], file, tone, toCopy } = withUnfitLinksAsText(message);
  const rows = buttonRows(buttons, visual);
  // The container counts too.
  const mostDisplays = MOST_COMPONENTS - 1 - rows.length - buttons.length - (file ? 1 : 0);
  const displays = drawBlocks(blocks, { visual, tiles, mostDisplays });
  const flags = ephemeral ? MessageFlags.Ephemeral : 0;
  // Phones offer to copy a message's content, and not its components.
  if (toCopy) return { body: { flags, allowed_mentions: NO_MENTIONS, content: displays.join('\n\n') } };

  const components: APIComponentInContainer[] = displays.map(textDisplay);
  if (file) components.push({ type: ComponentType.File, file: { url: `attachment://${file.name}` } });
  components.push(...rows);
  return {
    body: {
      flags: flags | MessageFlags.IsComponentsV2,
      allowed_mentions: NO_MENTIONS,
      components: [{ type: ComponentType.Container, accent_color: ACCENTS[tone ?? 'neutral'], components }],
      // Always listed, so that an update drops the file that the message had.
      attachments: file ? [{ id: '0', filename: file.name }] : [],
    },
    files: file && [{ name: file.name, data: file.bytes }],
  };
}

function textInput({ name, optional, value, length, paragraph }: Field): APITextInputComponent {
  // Discord refuses a form that opens with a text outside its own limits.
  const lengths = length && [...length, value?.length ?? length[0]];
  return {
    type: ComponentType.TextInput,
    style: paragraph ? TextInputStyle.Paragraph : TextInputStyle.Short,
    custom_id: name,
    required: !optional,
    value,
    ...(lengths && { min_length: Math.min(...lengths), max_length: Math.max(...lengths) }),
  };
}

function select({ name, optional, value: chosen, choices = {} }: Field): APIStringSelectComponent {
  const options = Object.entries(choices).map(([value, label]) => ({ value, label, default: value === chosen }));
  return { type: ComponentType.StringSelect, custom_id: name, required: !optional, options };
}

function input(field: Field): APILabelComponent {
  const component = field.choices ? select(field) : textInput(field);
  return { type: ComponentType.Label, label: field.label, description: field.help, component };
}

export function modalPayload(form: Form, tiles: Tiles | undefined): APIModalInteractionResponseCallbackData {
  const { title, call, blocks = [], visual, fields } = form;
  const displays = drawBlocks(blocks, { visual, tiles, mostDisplays: MOST_MODAL_COMPONENTS - fields.length });
  return { title, custom_id: formatCall(call), components: [...displays.map(textDisplay), ...fields.map(input)] };
}
