#!/usr/bin/env node
// Each command imports its own code, so that none pays for loading discord.js or a database that it does not use.
import { parseArgs } from 'node:util';
import { errorCode, Failure } from '../src/runtime/failure.js';
import { packageVersion } from '../src/runtime/package.js';
import { loadSettings } from './settings.js';

const HELP = `Verbete: jogos de palavras em português, no Discord e no terminal.

  verbete                            liga o bot, se houver DISCORD_TOKEN; senão, joga no terminal
  verbete bot                        liga o bot
  verbete terminal [--jogador NOME]  joga no terminal
  verbete forca-classica             a forca clássica, em texto simples
  verbete backup ARQUIVO             grava uma cópia de todo o banco de dados
  verbete restore ARQUIVO            restaura uma cópia em um banco vazio
  verbete --help, --version

Configuração, no ambiente ou em um arquivo .env:

  DISCORD_TOKEN        o token do bot
  DATABASE_URL         um servidor Postgres; sem ele, vale o banco embutido
  VERBETE_DATA_DIR     a pasta do banco embutido
  DISCORD_GUILD_ID     registra os comandos só neste servidor
  DISCORD_API_URL      um proxy para a API do Discord
  SHARD_COUNT, SHARDS  o total de shards e os deste processo, como [0,1]
  HEALTH_PORT          a porta da verificação de saúde`;

const HOW_TO_CONNECT = `Sem um token do Discord, o Verbete abre aqui mesmo, no terminal.
Para levá-lo a um servidor, crie um bot em https://discord.com/developers/applications e ponha o token
em DISCORD_TOKEN, no arquivo .env. O passo a passo está em docs/guia.md.`;

const misuse = (): Failure => new Failure('Não entendi esse comando: veja como usar com "verbete --help".');

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      jogador: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'v' },
    },
  });
  if (values.help || values.version) {
    console.log(values.help ? HELP : packageVersion());
    return;
  }

  const [command, file, ...extra] = positionals;
  const takesFile = command === 'backup' || command === 'restore';
  if (takesFile && !file) throw new Failure(`Falta o arquivo: use "verbete ${command} ARQUIVO".`);
  if (extra.length > 0 || (file && !takesFile) || values.jogador?.trim() === '') throw misuse();
  if (command === 'forca-classica') return (await import('./forca-classica.js')).playClassicHangman();

  const settings = loadSettings();
  if (command === 'backup' && file) return (await import('./backup.js')).backUpTo(settings.database, file);
  if (command === 'restore' && file) return (await import('./backup.js')).restoreFrom(settings.database, file);
  if (command === 'bot' || (!command && settings.discord && !values.jogador))
    return (await import('./bot.js')).runBot(settings);
  if (command && command !== 'terminal') throw misuse();
  if (!command && !settings.discord) console.log(HOW_TO_CONNECT);
  return (await import('./terminal.js')).playInTerminal(settings, values.jogador);
}

async function report(error: unknown): Promise<void> {
  const known = errorCode(error)?.startsWith('ERR_PARSE_ARGS') ? misuse() : error;
  if (known instanceof Failure) console.error(known.message);
  else (await import('../src/runtime/log.js')).log.fatal({ err: error }, 'O Verbete parou por um erro inesperado.');
}

// The reader of a pipe may leave early, as `head` does.
process.stdout.on('error', () => undefined);

const status = await main().then(
  () => 0,
  (error: unknown) => report(error).then(() => 1),
);
// Open sockets would keep the process alive, and leaving at once would cut piped output short.
process.stdout.write('', () => process.exit(status));
