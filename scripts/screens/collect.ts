// Plays the sheets with the real bot against the fake Discord, and keeps what it sent.
import { createApp } from '../../bin/app.js';
import { startBot } from '../../src/frontends/discord/bot.js';
import { openStore } from '../../src/store/store.js';
import { readyDatabase } from '../../test/support/database.js';
import { FakeDiscord } from '../../test/support/discord/fake.js';
import { TOKEN } from '../../test/support/discord/gateway.js';
import type { Body } from '../../test/support/discord/limits.js';
import { FakeMessage } from '../../test/support/discord/message.js';
import { Guild, Member } from '../../test/support/discord/people.js';
import { until } from '../../test/support/until.js';

/** At nine in Brasília, so that no sheet meets a midnight. */
const START = Date.parse('2041-03-04T12:00:00Z');

export interface Screen {
  readonly name: string;
  /** A message, or a form if it has a title. */
  readonly body: Body;
  readonly isPrivate: boolean;
  /** Discord's time, which a countdown is drawn against. */
  readonly at: number;
}

interface Scene {
  readonly discord: FakeDiscord;
  readonly guild: Guild;
  readonly admin: Member;
  readonly ana: Member;
  readonly bia: Member;
  /** Keeps a message or a form as it is now, and gives it back. */
  readonly show: <Shown extends FakeMessage | Body>(name: string, shown: Shown) => Shown;
  /** The first word of the game that this member, or this channel, played last. */
  readonly secretOf: (ownerId: string) => Promise<string>;
  /** Moves the clock on, for every later sheet too. */
  readonly skip: (seconds: number) => Promise<void>;
}

export type Sheets = Readonly<Record<string, (scene: Scene) => Promise<void>>>;

/** Without `hasTiles`, boards are as they look before the bot has uploaded its emoji. */
export async function collect(sheets: Sheets, hasTiles = true): Promise<Map<string, Screen[]>> {
  const discord = await FakeDiscord.start();
  discord.offsetMs = START - Date.now();
  if (hasTiles) discord.emojis.installTiles();
  const store = await openStore(await readyDatabase());
  const bot = await startBot(createApp(store.db), { token: TOKEN, apiUrl: discord.url });

  function sceneFor(screens: Screen[]): Scene {
    const guild = new Guild(discord);
    return {
      discord,
      guild,
      admin: new Member(discord, 'Duda', { guildId: guild.id, channelId: guild.channelId }, guild.admin.permissions),
      ana: guild.member('Ana'),
      bia: guild.member('Bia'),
      show(name, shown) {
        const { body, isPrivate } = shown instanceof FakeMessage ? shown : { body: shown, isPrivate: false };
        screens.push({ name, body, isPrivate, at: discord.now() });
        return shown;
      },
      async secretOf(ownerId) {
        const where = { serverId: guild.id, ownerId, endedAt: null };
        const { secrets } = await store.db.game.findFirstOrThrow({ where, orderBy: { touchedAt: 'desc' } });
        return (secrets as [{ word: string }])[0].word;
      },
      async skip(seconds) {
        discord.offsetMs += seconds * 1000;
        // The bot learns Discord's time from a request.
        await guild.member().type('/ajuda');
      },
    };
  }

  try {
    if (hasTiles) await until(() => new Guild(discord).showsTiles());
    const collected = new Map<string, Screen[]>();
    for (const [name, play] of Object.entries(sheets)) {
      const screens: Screen[] = [];
      await play(sceneFor(screens));
      collected.set(name, screens);
    }
    if (discord.violations.length > 0) throw new Error(`Discord would refuse: ${discord.violations.join('; ')}`);
    return collected;
  } finally {
    await bot.stop();
    await store.close();
    await discord.close();
  }
}
