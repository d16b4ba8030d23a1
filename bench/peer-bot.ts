// The yardsticks: a bare discord.js "pong", and falgames, which is loaded from the folder given as the argument.
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import type * as Discord from 'discord.js';
import { TOKEN } from '../test/support/discord/gateway.js';

type PeerGame = new (options: object) => { startGame(): Promise<void> };

const [folder = '', api] = process.argv.slice(2);
const require = createRequire(`${folder}/`);
const { Client, Events, GatewayIntentBits } = require('discord.js') as typeof Discord;
const games = (await import(pathToFileURL(require.resolve('falgames')).href)) as Record<string, PeerGame | undefined>;

// falgames edits through the channel, and discord.js's 50 requests a second would be all that was measured.
const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api, globalRequestsPerSecond: Infinity } });
client.on(Events.InteractionCreate, (interaction) => {
  if (!interaction.isChatInputCommand()) return;
  const Game = games[interaction.commandName];
  // Without a word of ours, its game would fetch one from an outside host.
  const customWord = interaction.commandName === 'Hangman' ? 'abcdefghijklm' : 'carro';
  void (Game
    ? new Game({ message: interaction, isSlashGame: true, customWord }).startGame()
    : interaction.reply({ content: 'pong' }));
});
client.once(Events.ClientReady, () => process.send?.('ready'));
await client.login(TOKEN);
