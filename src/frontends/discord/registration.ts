import { setTimeout as sleep } from 'node:timers/promises';
import {
  ApplicationCommandType,
  InteractionType,
  RateLimitError,
  RESTJSONErrorCodes as Code,
  Routes,
  type APIApplicationCommand,
  type Client,
} from 'discord.js';
import type { CommandSpec } from '../../screen/app.js';
import { errorCode } from '../../runtime/failure.js';
import { log } from '../../runtime/log.js';
import { count } from '../../screen/wording.js';
import { commandDefinition } from './definitions.js';
import { hasCode } from './errors.js';
import type { OutageLog } from './outages.js';
import type { Interaction } from './requests.js';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;
const PATIENCE_MS = 3000;
/** Each costs a request at every start. */
const MOST_SERVERS_CHECKED = 100;

const lacksAccess = (error: unknown): boolean => hasCode(error, Code.MissingAccess, Code.UnknownGuild);

/** Replaces a server's own set of commands, or else the global one. Discord shows both side by side. */
async function replaceCommands({ application, rest }: Client, commands: object[], guildId?: string): Promise<void> {
  const id = application?.id ?? '';
  const route = guildId ? Routes.applicationGuildCommands(id, guildId) : Routes.applicationCommands(id);
  const query = new URLSearchParams({ with_localizations: 'true' });
  const existing = (await rest.get(route, { query })) as APIApplicationCommand[];
  // An app that ever had Activities on has an entry-point command, and Discord refuses a set that leaves it out.
  const kept = existing.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  if (commands.length > 0 || existing.length > kept.length) await rest.put(route, { body: [...commands, ...kept] });
}

async function clearServer(client: Client, guildId: string): Promise<void> {
  try {
    await replaceCommands(client, [], guildId);
  } catch (error) {
    if (!lacksAccess(error)) throw error;
  }
}

/** Removes what an earlier DISCORD_GUILD_ID left in these servers. */
export async function clearOtherServers(client: Client, servers: readonly string[], guildId?: string): Promise<void> {
  if (servers.length > MOST_SERVERS_CHECKED) return;
  await Promise.all(servers.filter((id) => id !== guildId).map((id) => clearServer(client, id)));
}

/** A command that comes from another server's own set gives away one that the start-up check did not reach. */
export async function clearLeftovers(client: Client, interaction: Interaction, guildId?: string): Promise<void> {
  const registeredIn = interaction.type === InteractionType.ApplicationCommand ? interaction.data.guild_id : undefined;
  if (registeredIn !== undefined && registeredIn !== guildId) await clearServer(client, registeredIn);
}

function explain(error: unknown, guildId?: string): string {
  if (guildId && lacksAccess(error)) return 'convide o bot para o servidor de DISCORD_GUILD_ID ou corrija esse ID';
  if (error instanceof RateLimitError)
    return `o Discord pediu uma espera de ${count(Math.ceil(error.retryAfter / 60_000), 'minuto')}`;
  return `o Discord os recusou (código ${errorCode(error) ?? 'desconhecido'}). Se isso continuar, atualize o Verbete`;
}

export interface Registration {
  readonly isDone: () => boolean;
  /** Resolves once Discord has taken the commands, which may be never. */
  readonly done: Promise<void>;
  readonly stop: () => void;
}

/**
 * Tries until it works. Failing is not fatal: the commands registered before still work, and restarting in a loop would
 * get the token reset. Resolves after a short wait for the first success, so that a normal start has its commands.
 */
export async function registerCommands(
  client: Client,
  commands: readonly CommandSpec[],
  outages: OutageLog,
  guildId?: string,
): Promise<Registration> {
  const stopping = new AbortController();
  const { signal } = stopping;
  let isDone = false;

  async function tryUntilDone(): Promise<void> {
    let lastReason: string | undefined;
    for (let pauseMs = FIRST_RETRY_MS; !isDone; pauseMs = Math.min(2 * pauseMs, LONGEST_RETRY_MS)) {
      try {
        await replaceCommands(client, commands.map(commandDefinition), guildId);
        if (guildId) await replaceCommands(client, []);
        isDone = true;
      } catch (error) {
        signal.throwIfAborted();
        const reason = explain(error, guildId);
        if (!outages.absorbs(error) && reason !== lastReason)
          log.error({ err: error }, `Não consegui registrar os comandos: ${reason}.`);
        lastReason = reason;
        await sleep(error instanceof RateLimitError ? error.retryAfter : pauseMs, undefined, { signal });
      }
    }
  }

  // It rejects only when stopped.
  const done = new Promise<void>((resolve) => void tryUntilDone().then(resolve, () => undefined));
  await Promise.race([done, sleep(PATIENCE_MS)]);
  return {
    isDone: () => isDone,
    done,
    stop: () => {
      stopping.abort();
    },
  };
}
