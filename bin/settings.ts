import { existsSync, readFileSync } from 'node:fs';

import { resolve } from 'node:path';
import { parse } from 'dotenv';
import envPaths from 'env-paths';
import type { DiscordSettings } from '../src/discord/client.js';
import { Failure } from '../src/runtime/failure.js';
import { expandHome } from '../src/runtime/paths.js';
import type { Location } from '../src/store/connection.js';

export interface Settings {
  readonly database: Location;
  /** Absent without a token. */
  readonly discord?: DiscordSettings;
  readonly healthPort?: number;
}

type Variables = Readonly<Record<string, string | undefined>>;

const SETTING_AT_LINE_START = /^\s*(?:(?:export|set)\s+|\$env:)?((?:DISCORD|DATABASE|VERBETE|HEALTH|SHARD)\w*)/gim;

/** Windows PowerShell writes UTF-16, and older editors Windows-1252. */
function decode(bytes: Buffer): string {
  if (bytes[0] === 0xfe || bytes[0] === 0) return new TextDecoder('utf-16be').decode(bytes);
  if (bytes[0] === 0xff || bytes[1] === 0) return new TextDecoder('utf-16le').decode(bytes);
  const text = new TextDecoder().decode(bytes);
  return text.includes('\ufffd') ? bytes.toString('latin1') : text;
}

export function readEnvFile(path: string): Variables {
  if (!existsSync(path)) {
    if (existsSync(`${path}.txt`))
      throw new Failure('O arquivo de configuração foi salvo como .env.txt: renomeie-o para .env.');
    return {};
  }
  const text = decode(readFileSync(path));
  const variables = parse(text);
  // dotenv skips a line that it cannot read, and the bot would then start on the wrong database or not at all.
  for (const [, name = ''] of text.matchAll(SETTING_AT_LINE_START)) {
    const upper = name.toUpperCase();
    if (!(upper in variables))
      throw new Failure(`Não entendi uma linha do arquivo .env: escreva-a como ${upper.slice(0, 16)}=valor.`);
  }
  return variables;
}

function isUrl(text: string, protocols: readonly string[]): boolean {
  // A Unix socket's URL has no host, which the URL standard does not allow after a user name.
  const url = text.replace('@/', '@localhost/');
  return URL.canParse(url) && protocols.includes(new URL(url).protocol);
}

const isCount = (text: string, most: number): boolean =>
  /^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most;

/** Never quotes a value: it may be a secret, even where none belongs. */
export function parseSettings(variables: Variables): Settings {
  function read(name: string, isValid: (value: string) => boolean, expected: string): string | undefined {
    const value = variables[name]?.trim();
    if (value && !isValid(value)) throw new Failure(`O valor de ${name} não é válido: use ${expected}.`);
    return value === '' ? undefined : value;
  }
  const optionalNumber = (value: string | undefined): number | undefined =>
    value === undefined ? undefined : Number(value);

  const url = read(
    'DATABASE_URL',
    (value) => isUrl(value, ['postgres:', 'postgresql:']) && !/[?&]schema=(?!public(&|$))/.test(value),
    'o formato postgresql://usuario:senha@servidor:5432/banco, no esquema public',
  );
  const folder = read('VERBETE_DATA_DIR', () => true, 'uma pasta');
  const token = read(
    'DISCORD_TOKEN',
    (value) => /^(Bot )?[\w.-]+$/.test(value),
    'o token do bot, sem espaços nem aspas',
  );
  const guildId = read('DISCORD_GUILD_ID', (value) => /^\d{1,20}$/.test(value), 'o ID do servidor, só com números');
  const apiUrl = read(
    'DISCORD_API_URL',
    (value) => isUrl(value, ['http:', 'https:']),
    'um endereço que comece com http:// ou https://',
  );
  const healthPort = optionalNumber(read('HEALTH_PORT', (value) => isCount(value, 65_535), 'uma porta de 1 a 65535'));
  const shardCount = optionalNumber(
    read('SHARD_COUNT', (value) => isCount(value, 10_000), 'o total de shards, como 2'),
  );
  const shardsIn = (value: string): number[] => (value.match(/\d+/g) ?? []).map(Number);
  const shards = read(
    'SHARDS',
    (value) =>
      /^(\d+|\[\s*\d+(\s*,\s*\d+)*\s*\])$/.test(value) && shardsIn(value).every((shard) => shard < (shardCount ?? 0)),
    'uma lista como [0,1], com números menores que SHARD_COUNT',
  );

  return {
    database: url ? { url } : { folder: resolve(expandHome(folder ?? envPaths('verbete', { suffix: '' }).data)) },
    discord: token
      ? {
          token,
          guildId,
          apiUrl: apiUrl?.replace(/\/+$/, ''),
          shardCount,
          shards: shards ? shardsIn(shards) : undefined,
        }
      : undefined,
    healthPort,
  };
}

/** The environment wins over `.env`. */
export function loadSettings(): Settings {
  const settings = parseSettings({ ...readEnvFile('.env'), ...process.env });
  // discord.js reads these two by itself, and would take a blank one for a value.
  delete process.env.SHARDS;
  delete process.env.SHARD_COUNT;
  return settings;
}
