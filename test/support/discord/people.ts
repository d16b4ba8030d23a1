import { directChannelOf, type FakeDiscord, type Sent } from './fake.js';
import { flatten, TYPE, type Body, type Definition } from './limits.js';
import type { FakeMessage } from './message.js';

export const PERMISSION = {
  administrator: 1n << 3n,
  manage: 1n << 5n,
  view: 1n << 10n,
  send: 1n << 11n,
  sendInThreads: 1n << 38n,
};
const EVERYONE = PERMISSION.view | PERMISSION.send | PERMISSION.sendInThreads;
const CHANNEL = { text: 0, direct: 1, thread: 11 };
const OPTION = { subcommand: 1, channel: 7, attachment: 11 };

/** A file to attach. Without `bytes` its download stalls; with `missing` it fails. */
interface Attachment {
  bytes?: Uint8Array;
  size?: number;
  missing?: boolean;
}

type Values = Record<string, string | number | boolean | Attachment>;

async function messageOf({ outcome }: Sent): Promise<FakeMessage> {
  const { message, isLate } = await outcome;
  if (isLate) throw new Error('The bot took more than three seconds to respond');
  if (!message) throw new Error('The answer was not a message');
  return message;
}

export class Member {
  roles: string[] = [];
  /** How long before their arrival this member's interactions were sent. */
  lagMs = 0;
  inThread = false;
  /** The permissions in a channel that this member gives as an option. */
  inChosenChannel = { own: EVERYONE, bot: EVERYONE };

  constructor(
    private readonly discord: FakeDiscord,
    readonly name: string,
    private readonly place: { guildId?: string; channelId: string },
    public permissions = EVERYONE,
    readonly id = discord.snowflake(),
    private readonly joinedAt = new Date(discord.now()).toISOString(),
  ) {
    if (place.guildId) discord.roles.of(place.guildId).members.set(id, this);
  }

  /** What the bot has sent them unasked. */
  get directMessages(): FakeMessage[] {
    return [...this.discord.messages.values()].filter(
      ({ channelId, isPrivate }) => channelId === directChannelOf(this.id) && !isPrivate,
    );
  }

  /** From the id's counter, so that namesakes sort in the order in which they were made. */
  get handle(): string {
    return `conta${String(BigInt(this.id) % 2n ** 22n).padStart(7, '0')}`;
  }

  /** The same person, in another server or, with none, in a direct message. */
  in(guild?: Guild): Member {
    return new Member(
      this.discord,
      this.name,
      guild ? { guildId: guild.id, channelId: guild.channelId } : { channelId: directChannelOf(this.id) },
      EVERYONE,
      this.id,
    );
  }

  send(type: number, data: object, source?: FakeMessage): Sent {
    const { guildId, channelId } = this.place;
    const user = { id: this.id, username: this.handle, discriminator: '0', global_name: this.name };
    const who = guildId
      ? {
          guild_id: guildId,
          member: { user, roles: this.roles, joined_at: this.joinedAt, permissions: String(this.permissions) },
        }
      : { user };
    const inServer = this.inThread ? CHANNEL.thread : CHANNEL.text;
    const payload = { type, data, channel: { id: channelId, type: guildId ? inServer : CHANNEL.direct }, ...who };
    return this.discord.interact(payload, source, this.discord.now() - this.lagMs);
  }

  /** Only what was registered can be typed. */
  commandData(line: string, values: Values = {}, focused?: string): object {
    const find = (among: Definition[] | undefined, name: string) => {
      const found = among?.find((candidate) => candidate.name === name);
      if (!found) throw new Error(`"${name}" is not registered`);
      return found;
    };
    const [name = '', subcommand] = line.slice(1).split(' ');
    const command = find(this.discord.commands, name);
    const { options: known } = subcommand ? find(command.options, subcommand) : command;

    const attachments: Record<string, object> = {};
    const channels: Record<string, object> = {};
    const options = Object.entries(values).map(([key, value]) => {
      const option = { name: key, type: find(known, key).type, value, ...(key === focused && { focused: true }) };
      if (option.type === OPTION.channel && typeof value === 'string') channels[value] = this.resolveChannel(value);
      if (typeof value !== 'object') return option;
      const id = this.discord.snowflake();
      if (!value.missing) this.discord.downloads.set(`/attachments/${id}`, value.bytes);
      attachments[id] = {
        id,
        filename: 'lista',
        size: value.size ?? value.bytes?.length ?? 1,
        url: `${this.discord.url}/attachments/${id}`,
      };
      return { ...option, value: id };
    });
    const nested = subcommand ? [{ name: subcommand, type: OPTION.subcommand, options }] : options;
    const { guildId = '' } = this.place;
    const registeredIn = this.discord.commandSets.get(guildId)?.length ? guildId : undefined;
    return { id: '1', type: 1, name, guild_id: registeredIn, options: nested, resolved: { attachments, channels } };
  }

  private resolveChannel(id: string): object {
    const { own, bot } = this.inChosenChannel;
    const hasBot = this.discord.gateway.guilds.has(this.place.guildId ?? '');
    return { id, type: CHANNEL.text, permissions: String(own), ...(hasBot && { app_permissions: String(bot) }) };
  }

  type(line: string, values?: Values): Promise<FakeMessage> {
    return messageOf(this.send(2, this.commandData(line, values)));
  }

  /** Writes in the channel. The bot is not told, and cannot read it. */
  chat(): void {
    this.discord.channels.lastMessages.set(this.place.channelId, this.discord.snowflake());
  }

  async suggestions(line: string, option: string, typed: string): Promise<string[] | undefined> {
    const { data } = await this.send(4, this.commandData(line, { [option]: typed }, option)).outcome;
    return data?.choices?.map(({ value }) => value);
  }

  click(message: FakeMessage, customId: string): Sent {
    const { custom_id, options = [] } = message.menu ?? {};
    const picked = { custom_id, component_type: TYPE.select, values: [customId] };
    const isInMenu = options.some(({ value }) => value === customId);
    return this.send(3, isInMenu ? picked : { custom_id: customId, component_type: TYPE.button }, message);
  }

  pickChannel(message: FakeMessage, id: string): Promise<FakeMessage> {
    const { custom_id } = flatten(message.body.components).find(({ type }) => type === TYPE.channels) ?? {};
    const resolved = { channels: { [id]: this.resolveChannel(id) } };
    return messageOf(this.send(3, { custom_id, component_type: TYPE.channels, values: [id], resolved }, message));
  }

  pressId(message: FakeMessage, customId: string): Promise<FakeMessage> {
    return messageOf(this.click(message, customId));
  }

  press(message: FakeMessage, label: string): Promise<FakeMessage> {
    return this.pressId(message, message.idOf(label));
  }

  async giveUp(board: FakeMessage): Promise<FakeMessage> {
    return this.press(await this.press(board, 'Desistir'), 'Confirmar');
  }

  async openForm(message: FakeMessage, label: string): Promise<Body> {
    const { data } = await this.click(message, message.idOf(label)).outcome;
    if (!data) throw new Error(`"${label}" opened no form`);
    return data;
  }

  async typeForForm(line: string, values?: Values): Promise<Body> {
    const { data } = await this.send(2, this.commandData(line, values)).outcome;
    if (!data) throw new Error(`"${line}" opened no form`);
    return data;
  }

  /** A field that is not given keeps what it opened with. A choice is given by its label. */
  submit(message: FakeMessage | undefined, form: Body, values: Record<string, string>): Promise<FakeMessage> {
    const inputs = flatten(form.components).filter((part) => part.type === TYPE.input || part.type === TYPE.select);
    const components = inputs.map(({ type, custom_id = '', value = '', options }) => {
      const given = values[custom_id];
      const picked = options?.filter((option) => (given === undefined ? option.default : option.label === given));
      if (given !== undefined && picked?.length === 0) throw new Error(`"${given}" is not offered`);
      const answer = picked ? { values: picked.map((option) => option.value) } : { value: given ?? value };
      return { type: TYPE.label, component: { type, custom_id, ...answer } };
    });
    return messageOf(this.send(5, { custom_id: form.custom_id, components }, message));
  }

  async fill(message: FakeMessage, label: string, values: Record<string, string>): Promise<FakeMessage> {
    return this.submit(message, await this.openForm(message, label), values);
  }

  /** Plays each guess through the Chutar form, and returns the last answer. */
  async guess(board: FakeMessage, ...guesses: string[]): Promise<FakeMessage> {
    let answer = board;
    for (const chute of guesses) answer = await this.fill(board, 'Chutar', { chute });
    return answer;
  }
}

export class Guild {
  readonly admin: Member;

  constructor(
    private readonly discord: FakeDiscord,
    readonly id = discord.snowflake(),
    readonly channelId = discord.snowflake(),
    /** Without this, the bot has been in the server for years. */
    invite?: { greetsIn: 'channel' | null },
  ) {
    this.admin = new Member(discord, 'Prof', { guildId: id, channelId: this.channelId }, EVERYONE | PERMISSION.manage);
    discord.roles.of(id).ownerId = this.admin.id;
    const joined = invite && {
      joined_at: new Date(discord.now()).toISOString(),
      system_channel_id: invite.greetsIn && channelId,
    };
    discord.gateway.join(id, this.channelId, joined);
  }

  member(name = 'Ana', id?: string): Member {
    return new Member(this.discord, name, { guildId: this.id, channelId: this.channelId }, EVERYONE, id);
  }

  members(count: number): Member[] {
    return Array.from({ length: count }, (_, index) => this.member(`Aluno ${String(index + 1).padStart(2, '0')}`));
  }

  /** What everyone in the channel can see, oldest first. */
  get posts(): FakeMessage[] {
    return [...this.discord.messages.values()].filter(
      (message) => message.channelId === this.channelId && !message.isPrivate,
    );
  }

  /** Whether the bot has found its emoji, which it does a moment after it starts. */
  async showsTiles(): Promise<boolean> {
    const member = this.member();
    return (await member.press(await member.type('/ajuda'), 'Como jogar Palavra')).text.includes('<:');
  }

  /** Adds words and makes them the only ones drawn, so that a test knows the secret. */
  async onlyWords(palavra: string, details: Record<string, string> = {}): Promise<void> {
    await this.admin.type('/dicionario add', { palavra, ...details });
    await this.admin.type('/servidor', { fonte: 'servidor' });
  }
}
