import {
  ButtonStyle,
  ComponentType,
  MessageFlags,
  TextInputStyle,
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIComponentInContainer,
  type APIInteractionResponseCallbackData,
  type APIModalInteractionResponseCallbackData,
  type RawFile,
} from 'discord.js';
import { formatCall } from '../../screen/call.js';
import type { Button, Form, Message } from '../../screen/reply.js';
import { drawBlocks } from './draw.js';

const BUTTONS_A_ROW = 5;
const MOST_COMPONENTS = 40;
const STYLES = { primary: ButtonStyle.Primary, success: ButtonStyle.Success, danger: ButtonStyle.Danger } as const;
const ACCENTS = { neutral: 0x3d6fb4, good: 0x2f9e63, bad: 0xb4533d } as const;

function buttonRows(buttons: readonly Button[]): APIActionRowComponent<APIButtonComponent>[] {
  return Array.from({ length: Math.ceil(buttons.length / BUTTONS_A_ROW) }, (_, row) => ({
    type: ComponentType.ActionRow,
    components: buttons
      .slice(row * BUTTONS_A_ROW, (row + 1) * BUTTONS_A_ROW)
      .map(({ label, call, style, disabled }) => ({
        type: ComponentType.Button,
        style: style ? STYLES[style] : ButtonStyle.Secondary,
        custom_id: formatCall(call),
        label,
        disabled,
      })),
  }));
}

export interface Payload {
  readonly body: Omit<APIInteractionResponseCallbackData, 'flags'> & { readonly flags: number };
  readonly files?: RawFile[];
}

export function messagePayload(message: Message, { ephemeral = false } = {}): Payload {
  const { blocks, visual = 'cores', buttons = [], file, tone } = message;
  const rows = buttonRows(buttons);
  // The container counts too.
  const room = MOST_COMPONENTS - 1 - rows.length - buttons.length - (file ? 1 : 0);
  const components: APIComponentInContainer[] = drawBlocks(blocks, visual, room).map((content) => ({
    type: ComponentType.TextDisplay,
    content,
  }));
  if (file) components.push({ type: ComponentType.File, file: { url: `attachment://${file.name}` } });
  components.push(...rows);
  return {
    body: {
      flags: ephemeral ? MessageFlags.IsComponentsV2 | MessageFlags.Ephemeral : MessageFlags.IsComponentsV2,
      components: [{ type: ComponentType.Container, accent_color: ACCENTS[tone ?? 'neutral'], components }],
      allowed_mentions: { parse: [] },
      // Always listed, so that an update drops the file that the message had.
      attachments: file ? [{ id: '0', filename: file.name }] : [],
    },
    files: file && [{ name: file.name, data: file.bytes }],
  };
}

export function modalPayload({ title, call, fields }: Form): APIModalInteractionResponseCallbackData {
  return {
    title,
    custom_id: formatCall(call),
    components: fields.map(({ name, label, help, optional }) => ({
      type: ComponentType.Label,
      label,
      description: help,
      component: { type: ComponentType.TextInput, style: TextInputStyle.Short, custom_id: name, required: !optional },
    })),
  };
}
