// Each command imports its own code, so that none pays for loading discord.js or a database that it does not use.
import { Command, InvalidArgumentError } from 'commander';
import { packageVersion } from '../src/runtime/package.js';
import type { Settings } from './settings.js';
import type { WebOptions } from './web.js';

interface Options {
  readonly jogador?: string;
}

const DESCRIPTION = `Verbete: jogos de palavras em português, no Discord, no navegador e no terminal.
Sem um comando, liga o bot, se houver DISCORD_TOKEN; senão, joga no terminal.`;

const SETTINGS_HELP = `
Configuração, no ambiente ou em um arquivo .env:
  DISCORD_TOKEN        o token do bot
  DATABASE_URL         um servidor Postgres; sem ele, vale o banco embutido
  VERBETE_DATA_DIR     a pasta do banco embutido
  DISCORD_GUILD_ID     registra os comandos só neste servidor
  DISCORD_API_URL      um proxy para a API do Discord
  SHARD_COUNT, SHARDS  o total de shards e os deste processo, como [0,1]
  HEALTH_PORT          a porta da verificação de saúde
  WEB_PORT             a porta da página; com um token, o bot também a serve
  WEB_URL              o endereço público da página; com WEB_PORT, liga o botão Abrir no navegador`;

const HOW_TO_CONNECT = `Sem um token do Discord, o Verbete abre aqui mesmo, no terminal.
Para levá-lo a um servidor, crie um bot em https://discord.com/developers/applications e ponha o token
em DISCORD_TOKEN, no arquivo .env. O passo a passo está em docs/guia.md.`;

const TITLES: Readonly<Record<string, string>> = { 'Usage:': 'Uso:', 'Options:': 'Opções:', 'Commands:': 'Comandos:' };

/** Given an empty usage, commander writes its own, in English. */
const NO_ARGUMENTS = ' ';

const MISUSE = 'Não entendi esse comando: veja como usar com "verbete --help".';

const loadSettings = async (): Promise<Settings> => (await import('./settings.js')).loadSettings();

function playerName(name: string): string {
  if (name.trim() === '') throw new InvalidArgumentError('blank');
  return name;
}

async function bot(settings: Settings): Promise<void> {
  await (await import('./bot.js')).runBot(settings);
}

async function web(settings: Settings, options?: WebOptions): Promise<void> {
  await (await import('./web.js')).runWeb(settings, options);
}

async function terminal(settings: Settings, { jogador }: Options): Promise<void> {
  const ending = await (await import('./terminal.js')).playInTerminal(settings, jogador);
  if (ending === 'browser') await web(settings);
}

async function botOrTerminal(options: Options): Promise<void> {
  const settings = await loadSettings();
  if (!settings.discord) console.log(HOW_TO_CONNECT);
  await (settings.discord && !options.jogador ? bot(settings) : terminal(settings, options));
}

/** Commander words its errors in English, so they are silenced and told from their codes. */
function explainErrors(command: Command): void {
  command.configureOutput({ outputError: () => undefined }).exitOverride((error) => {
    if (error.code === 'commander.missingArgument')
      console.error(`Falta o arquivo: use "verbete ${command.name()} ${command.usage()}".`);
    else if (error.exitCode !== 0) console.error(MISUSE);
    throw error;
  });
}

export function createProgram(): Command {
  const program = new Command('verbete')
    .usage('[comando] [opções]')
    .description(DESCRIPTION)
    .option('--jogador <NOME>', 'quem joga no terminal', playerName)
    .version(packageVersion(), '-v, --version', 'mostra a versão')
    .helpOption('-h, --help', 'mostra esta ajuda')
    .addHelpText('after', SETTINGS_HELP)
    .configureHelp({
      styleTitle: (title) => TITLES[title] ?? title,
      subcommandTerm: (command) => `verbete ${command.name()} ${command.usage()}`,
    })
    .action(botOrTerminal);

  program
    .command('bot')
    .usage(NO_ARGUMENTS)
    .description('liga o bot')
    .action(async () => bot(await loadSettings()));
  program
    .command('terminal')
    .usage('[--jogador NOME]')
    .description('joga no terminal')
    .action(async () => terminal(await loadSettings(), program.opts<Options>()));
  program
    .command('web')
    .usage('[--rede] [--novo-link]')
    .description('joga no navegador, e dá aulas com turmas')
    .option('--rede', 'abre a página aos outros aparelhos da rede local')
    .option('--novo-link', 'troca o link de quem dá a aula, se ele vazou')
    .action(async (options: WebOptions) => web(await loadSettings(), options));
  program
    .command('forca-classica')
    .usage(NO_ARGUMENTS)
    .description('a forca clássica, em texto simples')
    .action(async () => (await import('./forca-classica.js')).playClassicHangman());
  program
    .command('backup <arquivo>')
    .usage('ARQUIVO')
    .description('grava uma cópia de todo o banco de dados')
    .action(async (file: string) => (await import('./backup.js')).backUpTo((await loadSettings()).database, file));
  program
    .command('restore <arquivo>')
    .usage('ARQUIVO')
    .description('troca os dados pelos de uma cópia, e guarda antes os atuais')
    .action(async (file: string) => (await import('./backup.js')).restoreFrom(await loadSettings(), file));

  for (const command of [program, ...program.commands]) explainErrors(command);
  return program;
}
