// Messages and forms, as the JSON that Discord takes.
import { isIPv4 } from 'node:net';
import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIComponentInContainer,
  type APIComponentInMessageActionRow,
  type APILabelComponent,
  type APITextDisplayComponent,
  ButtonStyle,
  ChannelType,
  ComponentType,
  MessageFlags,
  type RawFile,
  TextInputStyle,
} from 'discord.js';
import { type Block, paragraph, type Visual } from '../../screen/blocks.js';
import { formatCall } from '../../screen/call.js';
import type { Button, Field, Form, Message } from '../../screen/reply.js';
import { code, present } from '../../screen/text.js';
import { drawBlocks } from './draw.js';
import { withoutMarkup } from './markup.js';
import type { TileEmoji } from './tiles.js';

const BUTTONS_A_ROW = 5;
/** More would be cut short on a phone. */
const CHOICES_A_ROW = 2;
/** Letters and choices aside. With more, the last ones go into a menu. */
const MOST_BUTTONS = 5;
const MOST_IN_MENU = 25;
/** The id of that menu, each of whose values is a saved call. */
export const MENU_ID = 'mais';
export const TEXT_CHANNELS = [ChannelType.GuildText, ChannelType.GuildAnnouncement];
const MOST_COMPONENTS = 40;
const MOST_MODAL_COMPONENTS = 5;
const LONGEST_URL = 512;
const DOMAIN = /^([a-z\d]([a-z\d-]{0,61}[a-z\d])?\.)+[a-z]{2,}$/;
const NO_MENTIONS = { parse: [] };
const STYLES = { primary: ButtonStyle.Primary, success: ButtonStyle.Success, danger: ButtonStyle.Danger } as const;
const ACCENTS = { neutral: 0x3d6fb4, good: 0x2f9e63, bad: 0xb4533d } as const;

/** What a played letter adds to its button's label, in the visuals that do not rely on colour. */
const KEY_MARKS: Readonly<Record<Visual, { hit: string; miss: string }>> = {
  cores: { hit: '', miss: '' },
  contraste: { hit: '✓', miss: '✗' },
  texto: { hit: ', acerto', miss: ', erro' },
};

/** Discord refuses a whole message for one link button that it dislikes, such as one to `localhost`. */
function isAccepted({ url }: Button): boolean {
  if (url === undefined) return true;
  const { hostname } = new URL(url);
  return url.length <= LONGEST_URL && (isIPv4(hostname) ? !hostname.startsWith('127.') : DOMAIN.test(hostname));
}

/** A label can be a challenge's title. Most are a letter or a word, and are not worth copying. */
const withReadableLabel = (button: Button): Button =>
  button.label.includes('<') ? { ...button, label: withoutMarkup(button.label) } : button;

const linkAsText = ({ url = '' }: Button): Block => paragraph('Copie este endereço e cole-o no navegador:', code(url));

function buttonComponent({ label, call, url, style, key = 'unused' }: Button, visual: Visual): APIButtonComponent {
  if (url !== undefined) return { type: ComponentType.Button, style: ButtonStyle.Link, label, url };
  const button = { type: ComponentType.Button, custom_id: formatCall(call) } as const;
  if (key === 'unused') return { label, style: style ? STYLES[style] : ButtonStyle.Secondary, ...button };
  const { hit, miss } = KEY_MARKS[visual];
  return key === 'absent'
    ? { label: label + miss, style: STYLES.danger, disabled: true, ...button }
    : { label: label + hit, style: STYLES.success, disabled: true, ...button };
}

type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

const row = (...components: APIComponentInMessageActionRow[]): Row => ({ type: ComponentType.ActionRow, components });

function buttonRows(buttons: readonly Button[], size: number, visual: Visual): Row[] {
  return Array.from({ length: Math.ceil(buttons.length / size) }, (_, index) =>
    row(...buttons.slice(index * size, (index + 1) * size).map((button) => buttonComponent(button, visual))),
  );
}

function menuRow(buttons: readonly Button[]): Row {
  const options = buttons.slice(0, MOST_IN_MENU).map(({ label, call }) => ({ label, value: formatCall(call) }));
  return row({ type: ComponentType.StringSelect, custom_id: MENU_ID, placeholder: 'Mais opções', options });
}

function pickerRow({ label, call }: NonNullable<Message['channelPicker']>): Row {
  return row({
    type: ComponentType.ChannelSelect,
    custom_id: formatCall(call),
    placeholder: label,
    channel_types: TEXT_CHANNELS,
  });
}

const isLeading = ({ style }: Button): boolean => style === 'primary' || style === 'success';

/** Only one button says what comes next: the first that asks to, or none beside a question's choices. */
function withOneLeading(buttons: readonly Button[], hasChoices: boolean): Button[] {
  const leading = hasChoices ? undefined : buttons.find(isLeading);
  return buttons.map((button) => (button !== leading && isLeading(button) ? { ...button, style: undefined } : button));
}

function controlRows(buttons: readonly Button[], { visual = 'cores', channelPicker }: Message): Row[] {
  const choices = buttons.filter(({ use }) => use === 'choice');
  const keys = buttons.filter(({ key }) => key);
  const others = withOneLeading(
    buttons.filter(({ key, use }) => !key && use !== 'choice'),
    choices.length > 0,
  );
  const inMenu = others.length > MOST_BUTTONS ? others.slice(MOST_BUTTONS - 2).filter(({ url }) => !url) : [];
  const inSight = [...keys, ...others.filter((button) => !inMenu.includes(button))];
  return present(
    ...buttonRows(choices, CHOICES_A_ROW, visual),
    ...buttonRows(inSight, BUTTONS_A_ROW, visual),
    inMenu.length > 0 && menuRow(inMenu),
    channelPicker && pickerRow(channelPicker),
  );
}

const textDisplay = (content: string): APITextDisplayComponent => ({ type: ComponentType.TextDisplay, content });

export function messagePayload(
  message: Message,
  tileEmoji?: TileEmoji,
  { ephemeral = false } = {},
): { body: object; files?: RawFile[] } {
  const { visual = 'cores', buttons: offered = [], file, tone, toCopy } = message;
  const buttons = offered.filter(isAccepted).map(withReadableLabel);
  const blocks = [...message.blocks, ...offered.filter((button) => !isAccepted(button)).map(linkAsText)];
  const rows = controlRows(buttons, message);
  const controls = rows.reduce((sum, { components }) => sum + 1 + components.length, 0);
  // The container counts too.
  const mostDisplays = MOST_COMPONENTS - 1 - controls - (file ? 1 : 0);
  const displays = drawBlocks(blocks, mostDisplays, visual, tileEmoji);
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

function input({ name, optional, value, length, choices, paragraph: isLong }: Field): APILabelComponent['component'] {
  const common = { custom_id: name, required: !optional };
  if (choices) {
    const options = Object.entries(choices).map(([key, label]) => ({ value: key, label, default: key === value }));
    return { type: ComponentType.StringSelect, options, ...common };
  }
  // Discord refuses a form whose initial text is outside the field's limits, so the limits are widened to fit it.
  const lengths = length && [...length, value?.length ?? length[0]];
  const limits = lengths && { min_length: Math.min(...lengths), max_length: Math.max(...lengths) };
  const style = isLong ? TextInputStyle.Paragraph : TextInputStyle.Short;
  return { type: ComponentType.TextInput, style, value, ...common, ...limits };
}

function labelled(field: Field): APILabelComponent {
  return { type: ComponentType.Label, label: field.label, description: field.help, component: input(field) };
}

export function modalPayload(form: Form, tileEmoji?: TileEmoji): object {
  const { title, call, blocks = [], visual, fields } = form;
  const displays = drawBlocks(blocks, MOST_MODAL_COMPONENTS - fields.length, visual, tileEmoji);
  return { title, custom_id: formatCall(call), components: [...displays.map(textDisplay), ...fields.map(labelled)] };
}
