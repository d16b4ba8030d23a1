#!/usr/bin/env node
// The command line. Each command imports its own code, so that none loads discord.js or a database without need.
import { Command, CommanderError, InvalidArgumentError } from 'commander';
import { Failure } from '../src/runtime/failure.js';
import { commandLine, packageVersion } from '../src/runtime/package.js';
import type { Settings } from './settings.js';
import { withSwallowedFlags } from './swallowed-flags.js';
import type { WebOptions } from './web.js';

const DESCRIPTION = `Verbete: jogos de palavras em português, no Discord, no navegador e no terminal.
Sem um comando, liga o bot, se houver um conectado; senão, joga no terminal.`;

const SETTINGS_HELP = `
Configuração, no ambiente ou em um arquivo .env:
  DISCORD_TOKEN        o token do bot; sem ele, vale o de Conectar um bot, no menu do terminal
  DATABASE_URL         um servidor Postgres; sem ele, vale o banco embutido
  VERBETE_DATA_DIR     a pasta do banco embutido
  DISCORD_GUILD_ID     registra os comandos só neste servidor
  DISCORD_API_URL      um proxy para a API do Discord
  SHARD_COUNT, SHARDS  o total de shards e os deste processo, como [0,1]
  HEALTH_PORT          a porta da verificação de saúde
  WEB_PORT             a porta da página; com um token, o bot também a serve
  WEB_URL              o endereço público da página; com WEB_PORT, liga o botão Abrir no navegador`;

const HOW_TO_CONNECT = `Sem um bot, o Verbete abre aqui mesmo, no terminal.
Para levá-lo a um servidor do Discord, escolha Conectar um bot, no menu.`;

const TITLES: Readonly<Record<string, string>> = { 'Usage:': 'Uso:', 'Options:': 'Opções:', 'Commands:': 'Comandos:' };

const MISUSE = `Não entendi esse comando: veja como usar com "${commandLine('--help')}".`;

const loadSettings = async (): Promise<Settings> => (await import('./settings.js')).loadSettings();

function playerName(name: string): string {
  if (name.trim() === '') throw new InvalidArgumentError('blank');
  return name;
}

const bot = async (settings: Settings): Promise<void> => (await import('./bot.js')).runBot(settings);

async function web(settings: Settings, options?: WebOptions): Promise<void> {
  await (await import('./web.js')).runWeb(settings, options);
}

async function terminal(settings: Settings): Promise<void> {
  const { jogador } = program.opts<{ jogador?: string }>();
  const { ending, token } = await (await import('./terminal.js')).playInTerminal(settings, jogador);
  if (ending === 'browser') await web(settings);
  if (ending === 'bot') await bot((await import('./settings.js')).withToken(settings, token));
}

/** Returns the exit status. */
async function report(error: unknown): Promise<number> {
  if (error instanceof CommanderError) {
    // It has printed the help or the version, as asked.
    if (error.exitCode === 0) return 0;
    const noFile = `Falta o arquivo: use "${commandLine(`${program.args[0] ?? ''} ARQUIVO`)}".`;
    console.error(error.code === 'commander.missingArgument' ? noFile : MISUSE);
  } else if (error instanceof Failure) console.error(error.message);
  else (await import('../src/runtime/log.js')).log.fatal({ err: error }, 'O Verbete parou por um erro inesperado.');
  return 1;
}

const program = new Command('verbete')
  .usage('[comando] [opções]')
  .description(DESCRIPTION)
  .option('--jogador <NOME>', 'quem joga no terminal', playerName)
  .version(packageVersion(), '-v, --version', 'mostra a versão')
  .helpOption('-h, --help', 'mostra esta ajuda')
  .addHelpText('after', SETTINGS_HELP)
  // Commander's error messages are in English, so `report` replaces them.
  .configureOutput({ outputError: () => undefined })
  .exitOverride()
  .configureHelp({
    styleTitle: (title) => TITLES[title] ?? title,
    subcommandTerm: (command) => `verbete ${command.name()} ${command.usage()}`,
  })
  .action(async ({ jogador }: { jogador?: string }) => {
    const settings = await loadSettings();
    const hasBot = settings.discord.token !== undefined;
    if (!hasBot) console.log(HOW_TO_CONNECT);
    await (hasBot && !jogador ? bot(settings) : terminal(settings));
  });

/** The default usage is a space because, given an empty one, commander writes its own in English. */
const add = (name: string, description: string, usage = ' '): Command =>
  program.command(name).description(description).usage(usage);

add('bot', 'liga o bot').action(async () => bot(await loadSettings()));
add('terminal', 'joga no terminal', '[--jogador NOME]').action(async () => terminal(await loadSettings()));
add('web', 'joga no navegador, e dá aulas com turmas', '[--abrir] [--rede] [--novo-link]')
  .option('--abrir', 'abre no navegador o link de quem dá a aula, mesmo que a página já esteja no ar')
  .option('--rede', 'abre a página aos outros aparelhos da rede local')
  .option('--novo-link', 'troca o link de quem dá a aula, se ele vazou')
  .action(async (options: WebOptions) => web(await loadSettings(), options));
add('forca-classica', 'a forca clássica, em texto simples').action(async () =>
  (await import('./forca-classica.js')).playClassicHangman(),
);
add('backup <arquivo>', 'grava uma cópia de todo o banco de dados', 'ARQUIVO').action(async (file: string) =>
  (await import('./backup.js')).backUpTo(await loadSettings(), file),
);
add('restore <arquivo>', 'troca os dados pelos de uma cópia, e guarda antes os atuais', 'ARQUIVO').action(
  async (file: string) => (await import('./backup.js')).restoreFrom(await loadSettings(), file),
);

// The reader of a pipe may leave early, as `head` does.
process.stdout.on('error', () => undefined);

const args = withSwallowedFlags(program, process.argv.slice(2), process.env);
const status = await program.parseAsync(args, { from: 'user' }).then(() => 0, report);
// Open sockets would keep the process alive, and leaving at once would cut piped output short.
process.stdout.write('', () => process.exit(status));
