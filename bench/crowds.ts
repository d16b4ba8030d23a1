import type { Location } from '../src/store/database/pool.js';
import { maskInTiles } from '../test/support/discord/emojis.js';
import type { FakeMessage } from '../test/support/discord/message.js';
import type { Member } from '../test/support/discord/people.js';
import { until } from '../test/support/until.js';
import { type Arena, beside, MISSES, withBot } from './arena.js';
import { expectText, inParallel, median, medianTime, ms, report, timed } from './measure.js';

export const CROWD = 300;
const ENTRANTS = 5000;

/** So many that a match drawn from them is ranked, and all of a length that `MISSES` fit. */
export const SECRETS = Array.from('BCDFGHJKLMNPQRSTVWYZ', (letter) => `XPQW${letter}`);
const KNOWN = 'XPQWA';

type Seat = readonly [Member, FakeMessage];
type Guess = (board: FakeMessage) => string;

const WORD_MISSES = MISSES.map(
  (word): Guess =>
    () =>
      word,
);
/** Destaque only takes a guess that fits the letters on show. */
const MASK_MISSES = Array.from(
  'VWXYZ',
  (filler): Guess =>
    ({ text }) =>
      maskInTiles(text).replaceAll('_', filler),
);

/** The median time from everyone's sending a guess at once to the last answer. */
async function guessAtOnce(seats: readonly Seat[], expected: RegExp, turns: readonly Guess[]): Promise<number> {
  const times: number[] = [];
  for (const guessOn of turns) {
    const guesses: (() => Promise<FakeMessage>)[] = [];
    await inParallel(seats, 32, async ([member, board]) => {
      const form = await member.openForm(board, 'Chutar');
      guesses.push(() => member.submit(board, form, { chute: guessOn(board) }));
    });
    const play = async (guess: () => Promise<FakeMessage>): Promise<void> => {
      expectText(await guess(), expected);
    };
    times.push(await timed(() => Promise.all(guesses.map(play))));
  }
  return median(times);
}

async function seated({ guild }: Arena, sit: (member: Member) => Promise<FakeMessage>): Promise<Seat[]> {
  const seats: Seat[] = [];
  await inParallel(guild.members(CROWD), 32, async (member) => seats.push([member, await sit(member)]));
  return seats;
}

export async function matchBoards(arena: Arena, categoria: string): Promise<Seat[]> {
  const { admin } = arena.guild;
  const card = await admin.type('/disputa', { jogo: 'palavra', categoria, rodadas: 1, tempo: 300 });
  const seats = await seated(arena, (member) => member.press(card, 'Jogar'));
  await admin.press(card, 'Começar');
  await until(() => seats.every(([, board]) => board.labels.includes('Chutar')));
  return seats;
}

async function crowdGuesses(arena: Arena, name: string): Promise<void> {
  const { admin } = arena.guild;
  await admin.type('/dicionario add', { palavra: SECRETS.join(), categoria: 'muitas' });
  await admin.type('/dicionario add', { palavra: KNOWN, categoria: 'uma' });
  await admin.type('/dicionario add', { palavra: 'abcdefghijklm', categoria: 'longa' });
  const solo = (command: string, categoria: string): Promise<Seat[]> =>
    seated(arena, (member) => member.type(command, { categoria }));
  const miss = (seats: readonly Seat[], turns = WORD_MISSES): Promise<number> =>
    guessAtOnce(seats, /Restam? \d|Não é/, turns);
  const win = (seats: readonly Seat[]): Promise<number> => guessAtOnce(seats, /acertou/, [() => KNOWN]);
  const compare = (what: string, crowd: number, alone: number): void => {
    const figure = `${ms(crowd)} (solo: ${ms(alone)}): ${(crowd / alone).toFixed(1)} times`;
    report(`${CROWD} ${what} (${name})`, figure, crowd <= 3 * alone);
  };

  await win(await solo('/palavra', 'uma'));
  const winningAlone = await win(await solo('/palavra', 'uma'));
  compare('win at once in a match', await win(await matchBoards(arena, 'uma')), winningAlone);
  await until(() => arena.guild.posts.some(({ text }) => text.includes('pódio')));

  await miss(await solo('/palavra', 'muitas'));
  const missingAlone = await miss(await solo('/palavra', 'muitas'));
  compare('miss at once in a match', await miss(await matchBoards(arena, 'muitas')), missingAlone);

  const racingAlone = await miss(await solo('/destaque', 'longa'), MASK_MISSES);
  const race = await admin.type('/destaque', { modo: 'canal', categoria: 'longa', tempo: 600 });
  compare(
    'miss at once in a race',
    await miss(await seated(arena, () => Promise.resolve(race)), MASK_MISSES),
    racingAlone,
  );
}

async function crowdedChallenge(arena: Arena, name: string): Promise<void> {
  const { guild, discord } = arena;
  const posts = guild.posts.length;
  await guild.admin.type('/desafio', { jogo: 'forca', palavras: 'janela' });
  const card = await until(() => guild.posts[posts]);
  await inParallel(guild.members(ENTRANTS), 32, async (member) => {
    expectText(await member.guess(await member.press(card, 'Jogar'), 'janela'), '+60 pontos');
  });
  discord.requests.length = 0;

  const screen = await medianTime(Array.from({ length: 50 }), async () => {
    expectText(await guild.admin.press(card, 'Resultado'), '60 pontos');
  });
  report(`Resultado of 5,000 members (${name})`, ms(screen));

  const standings = await guild.admin.press(card, 'Resultado');
  for (const button of ['Baixar planilha', 'Boletim']) {
    const { took, held } = await beside(arena, async () => {
      const { files } = await guild.admin.press(standings, button);
      expectText({ text: Object.keys(files).join() }, /\.(csv|xlsx)$/);
    });
    report(`its ${button} (${name})`, `${ms(took)}; others' slowest move ${ms(held)}`, held <= 250);
  }
}

export async function measureCrowds(database: Location): Promise<void> {
  const name = 'url' in database ? 'Postgres' : 'embedded';
  await withBot(database, async (arena) => {
    for (const measure of [crowdGuesses, crowdedChallenge]) await measure(arena, name);
  });
}
