// `Conectar um bot`, in the terminal's menu: asks for the token, checks it with Discord and saves it.
import type { Input } from '../src/frontends/terminal/input.js';
import { say } from '../src/frontends/terminal/screen.js';
import { Failure } from '../src/runtime/failure.js';
import { commandLine } from '../src/runtime/package.js';
import { writePrivateFile } from '../src/runtime/private-file.js';
import { savedTokenPath, type Settings } from './settings.js';

const STEPS = `1. Abra https://discord.com/developers/applications, clique em New Application e dê um nome ao bot.
2. Na aba Bot, clique em Reset Token e copie o token. Ele é a senha do bot: não o mostre a ninguém.
3. Cole-o aqui e aperte Enter. Ele não aparece na tela.`;

const NOT_A_TOKEN =
  'O Discord não aceitou esse token. Copie-o da aba Bot, em Reset Token: não é o Application ID, a Public Key nem o Client Secret.';

/** People paste it in quotes, or with what stood before it in a `.env`. */
const tidyToken = (pasted: string): string => pasted.replace(/\p{Cf}|["'“”`]|DISCORD_TOKEN\s*=|\bBot\s/gu, '').trim();

/** Returns the token once it is saved, or undefined to go back to the menu. */
export async function connectBot(
  { discord, dataFolder, hasTokenSetting }: Settings,
  input: Input,
): Promise<string | undefined> {
  if (hasTokenSetting) {
    say(
      `Já há um bot em DISCORD_TOKEN. Para ligá-lo, saia e digite “${commandLine('bot')}”. Para trocá-lo, mude ou apague essa linha do .env.`,
    );
    return undefined;
  }
  const { nameOfBot } = await import('../src/frontends/discord/token.js');
  say(discord.token === undefined ? STEPS : `Já há um bot conectado. Para trocá-lo, ou trocar o token dele:\n${STEPS}`);
  for (;;) {
    process.stdout.write('\n');
    const token = tidyToken((await input.askSecret('Token (Enter para voltar) > ')) ?? '');
    if (token === '') return undefined;
    try {
      const name = await nameOfBot(token, discord.apiUrl);
      if (name === undefined) throw new Failure(NOT_A_TOKEN);
      writePrivateFile(savedTokenPath(dataFolder), token);
      say(`O bot ${name} está conectado. O token ficou em ${savedTokenPath(dataFolder)}, que só você pode ler.`);
      say(`Ele funciona enquanto esta janela estiver aberta. Da próxima vez, basta digitar “${commandLine()}”.\n`);
      return token;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      say(error.message);
    }
  }
}
