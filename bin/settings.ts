import { existsSync, readFileSync, statfsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parse } from 'dotenv';
import envPaths from 'env-paths';
import { z } from 'zod';
import type { DiscordSettings } from '../src/frontends/discord/connection.js';
import { decode } from '../src/runtime/decode.js';
import { Failure } from '../src/runtime/failure.js';
import { expandHome } from '../src/runtime/package.js';
import type { Location } from '../src/store/database/pool.js';

/** Linux's number for a file system in memory. */
const TMPFS = 0x01021994;

const nearestExisting = (path: string): string => (existsSync(path) ? path : nearestExisting(dirname(path)));

/** A folder outlives its container only on a volume, which is a different device from the root and is not in memory. */
function checkOutlivesContainer(dataFolder: string): void {
  const folder = nearestExisting(dataFolder);
  if (statSync(folder).dev !== statSync('/').dev && statfsSync(folder).type !== TMPFS) return;
  throw new Failure(
    `A pasta ${dataFolder} some com o contêiner, e os dados sumiriam com ela: monte um volume, como em "docker run --volume verbete:${dataFolder}", ou defina DATABASE_URL.`,
  );
}

export interface Settings {
  readonly database: Location;
  /** Holds the embedded database, and the backups of any. */
  readonly dataFolder: string;
  /** Set by the Docker image. */
  readonly inContainer: boolean;
  /** The token is DISCORD_TOKEN or else the one that the terminal's menu saved, if any. */
  readonly discord: Partial<DiscordSettings>;
  readonly hasTokenSetting: boolean;
  readonly healthPort?: number;
  readonly web: { readonly port?: number; readonly url?: string };
}

type Variables = Readonly<Record<string, string | undefined>>;

const SETTING_AT_LINE_START =
  /^\s*(?:(?:export|set)\s+|\$env:)?((?:DISCORD|DATABASE|VERBETE|HEALTH|SHARD|WEB_(?=PORT|URL))\w*)/gim;

export function readEnvFile(path: string): Variables {
  if (!existsSync(path)) {
    if (existsSync(`${path}.txt`))
      throw new Failure('O arquivo de configuração foi salvo como .env.txt: renomeie-o para .env.');
    return {};
  }
  // UTF-16 with no byte-order mark, as PowerShell's `>>` appends it, has a zero beside each letter.
  const text = decode(readFileSync(path)).replaceAll('\0', '');
  const variables = parse(text);
  // dotenv skips a line that it cannot read, and the bot would then start on the wrong database or not at all.
  for (const [, name = ''] of text.matchAll(SETTING_AT_LINE_START)) {
    const upper = name.toUpperCase();
    if (!(upper in variables))
      throw new Failure(`Não entendi uma linha do arquivo .env: escreva-a como ${upper.slice(0, 16)}=valor.`);
  }
  return variables;
}

/** A blank value counts as none, as in `.env.example`. */
const setting = <T>(schema: z.ZodType<T, string>): z.ZodType<T | undefined> =>
  z.preprocess((value?: string) => (value?.trim() ? value.trim() : undefined), schema.optional());

const count = (most: number, expected: string): z.ZodType<number, string> =>
  z.string().regex(/^\d+$/, expected).transform(Number).pipe(z.int(expected).min(1).max(most));

const POSTGRES_URL = z.url({ protocol: /^postgres(ql)?$/ });
const OTHER_SCHEMA = /[?&]schema=(?!public(&|$))/;

// A Unix socket's URL has no host, which the URL standard does not allow after a user name.
const isDatabaseUrl = (url: string): boolean =>
  POSTGRES_URL.safeParse(url.replace('@/', '@localhost/')).success && !OTHER_SCHEMA.test(url);

const PUBLIC_ADDRESS = 'o endereço do site, como https://verbete.example, sem nada depois';
const SHARD_LIST = 'uma lista como [0,1], com números menores que SHARD_COUNT';

/** Each message says what to use instead. None quotes the value, since a secret may have been pasted in the wrong place. */
const VARIABLES = z
  .object({
    DATABASE_URL: setting(
      z.string().refine(isDatabaseUrl, 'o formato postgresql://usuario:senha@servidor:5432/banco, no esquema public'),
    ),
    VERBETE_DATA_DIR: setting(z.string().transform(expandHome)),
    DISCORD_TOKEN: setting(z.string().regex(/^(Bot )?[\w.-]+$/, 'o token do bot, sem espaços nem aspas')),
    DISCORD_GUILD_ID: setting(z.string().regex(/^\d{1,20}$/, 'o ID do servidor, só com números')),
    DISCORD_API_URL: setting(
      z
        .url({ protocol: /^https?$/, error: 'um endereço que comece com http:// ou https://' })
        .transform((url) => url.replace(/\/+$/, '')),
    ),
    HEALTH_PORT: setting(count(65_535, 'uma porta de 1 a 65535')),
    WEB_PORT: setting(count(65_535, 'uma porta de 1 a 65535')),
    WEB_URL: setting(
      z
        .url({ protocol: /^https?$/, error: PUBLIC_ADDRESS, abort: true })
        .transform((url) => new URL(url))
        .refine(({ href, origin }) => href === `${origin}/`, PUBLIC_ADDRESS)
        .transform(({ origin }) => origin),
    ),
    SHARD_COUNT: setting(count(10_000, 'o total de shards, como 2')),
    SHARDS: setting(
      z
        .string()
        .regex(/^(\d+|\[\s*\d+(\s*,\s*\d+)*\s*\])$/, SHARD_LIST)
        .transform((list) => list.match(/\d+/g)?.map(Number)),
    ),
  })
  .refine(({ SHARDS = [], SHARD_COUNT = 0 }) => SHARDS.every((shard) => shard < SHARD_COUNT), {
    path: ['SHARDS'],
    error: SHARD_LIST,
    when: ({ issues }) => issues.length === 0,
  });

export function parseSettings(variables: Variables): Settings {
  const { data, error } = VARIABLES.safeParse(variables);
  if (error) {
    const problems = error.issues.map(({ path, message }) => `O valor de ${path.join()} não é válido: use ${message}.`);
    throw new Failure(problems.join('\n'));
  }

  const { DISCORD_TOKEN: token, DISCORD_GUILD_ID: guildId, DISCORD_API_URL: apiUrl } = data;
  const dataFolder = resolve(data.VERBETE_DATA_DIR ?? envPaths('verbete', { suffix: '' }).data);
  return {
    database: data.DATABASE_URL ? { url: data.DATABASE_URL } : { folder: dataFolder },
    dataFolder,
    inContainer: variables.VERBETE_CONTAINER === '1',
    discord: { token, guildId, apiUrl, shardCount: data.SHARD_COUNT, shards: data.SHARDS },
    hasTokenSetting: token !== undefined,
    healthPort: data.HEALTH_PORT,
    web: { port: data.WEB_PORT, url: data.WEB_URL },
  };
}

/** In the data folder, which is the user's own, and is found from any working folder and after an upgrade. */
export const savedTokenPath = (dataFolder: string): string => join(dataFolder, 'token-do-bot.txt');

function savedToken(dataFolder: string): string | undefined {
  const path = savedTokenPath(dataFolder);
  return (existsSync(path) && readFileSync(path, 'utf8').trim()) || undefined;
}

export const withToken = (settings: Settings, token?: string): Settings => ({
  ...settings,
  discord: { ...settings.discord, token },
});

/** The environment wins over `.env`, and both over a saved token. */
export function loadSettings(): Settings {
  const settings = parseSettings({ ...readEnvFile('.env'), ...process.env });
  if (settings.inContainer && 'folder' in settings.database) checkOutlivesContainer(settings.dataFolder);
  // discord.js reads these two by itself, and would take a blank one for a value.
  delete process.env.SHARDS;
  delete process.env.SHARD_COUNT;
  return withToken(settings, settings.discord.token ?? savedToken(settings.dataFolder));
}
