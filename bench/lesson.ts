// 300 sessions of the page in one match, beside 300 members of Discord in another, both on the embedded database.
import type { Screen } from '../src/frontends/web/wire.js';
import { embeddedDatabase } from '../test/support/database.js';
import { freePort } from '../test/support/ports.js';
import { type Caller, Site } from '../test/support/site.js';
import { until } from '../test/support/until.js';
import { MISSES, withBot } from './arena.js';
import { CROWD, matchBoards, SECRETS } from './crowds.js';
import { expectText, inParallel, median, ms, report, timed } from './measure.js';

const ROUNDS = 4;

type Guess = (word: string) => Promise<() => Promise<{ text: string }>>;

interface Device {
  readonly caller: Caller;
  /** Each round's first screen, and when it came. */
  readonly rounds: { screen: Screen; at: number }[];
}

async function watch(caller: Caller, isRound: (screen: Screen, round: number) => boolean): Promise<Device> {
  const rounds: Device['rounds'] = [];
  await caller.listen((push) => {
    if (push.type === 'screen' && isRound(push.screen, rounds.length + 1))
      rounds.push({ screen: push.screen, at: Date.now() });
  });
  return { caller, rounds };
}

const play = async (send: () => Promise<{ text: string }>): Promise<void> => {
  expectText(await send(), /Restam? \d/);
};

/** Takes turns, so that both front ends meet the machine at the same speed. Opening Discord's form is not timed. */
async function compareGuesses(page: readonly Guess[], discord: readonly Guess[]): Promise<void> {
  const sides = [page, discord].map((players) => ({ players, alone: [] as number[], together: [] as number[] }));
  for (const word of MISSES.slice(0, 2)) {
    for (let index = 0; index < CROWD; index++) {
      for (const { players, alone } of sides) {
        const send = await players[index]?.(word);
        if (send) alone.push(await timed(() => play(send)));
      }
    }
  }
  for (const word of MISSES.slice(2)) {
    for (const { players, together } of sides) {
      const sends: Awaited<ReturnType<Guess>>[] = [];
      await inParallel(players, 32, async (guess) => sends.push(await guess(word)));
      together.push(await timed(() => Promise.all(sends.map(play))));
    }
  }
  for (const [measure, way] of [
    ['a guess', 'alone'],
    [`${CROWD} guesses at once`, 'together'],
  ] as const) {
    const [onPage = NaN, inDiscord = NaN] = sides.map((side) => median(side[way]));
    const figure = `${ms(onPage)} (Discord: ${ms(inDiscord)}): ${(onPage / inDiscord).toFixed(1)} times`;
    report(`${measure} in a match on the page`, figure, onPage <= 2 * inDiscord);
  }
}

export async function measureLesson(): Promise<void> {
  const site = await Site.launch(await freePort(), { database: await embeddedDatabase(), nodeOptions: [] });
  const { teacher, pupil } = await site.newClass('Auditório', SECRETS.join());
  const projector = await watch(teacher, ({ projector }, round) => projector?.round === round);
  const card = await teacher.call(`disputa?jogo=palavra&rodadas=${ROUNDS}&tempo=600`);
  const devices: Device[] = [];
  await inParallel([...Array(CROWD).keys()], 32, async (index) => {
    const caller = await pupil(`Aluno ${index}`);
    devices.push(await watch(caller, ({ takesGuesses }) => takesGuesses === true));
    await caller.call('disputa', card.screen?.projector?.playerScreen.args);
  });

  let dueAt = Date.now();
  await teacher.press(card, 'Começar');
  const waits: number[] = [];
  const breaks = await teacher.listen(undefined, 'b');
  for (let round = 0; round < ROUNDS; round++) {
    await until(() => [projector, ...devices].every(({ rounds }) => rounds[round]));
    waits.push(Math.max(...[projector, ...devices].map(({ rounds }) => (rounds[round]?.at ?? Infinity) - dueAt)));
    const guessOn = ({ caller, rounds }: Device, word: string): ReturnType<Caller['guess']> =>
      caller.guess(rounds[round] ?? {}, word);
    if (round === 0) {
      await withBot(await embeddedDatabase(), async (arena) => {
        await arena.guild.admin.type('/dicionario add', { palavra: SECRETS.join(), categoria: 'muitas' });
        const members = (await matchBoards(arena, 'muitas')).map(([member, board]): Guess => async (chute) => {
          const form = await member.openForm(board, 'Chutar');
          return () => member.submit(board, form, { chute });
        });
        await compareGuesses(
          devices.map((device) => (word) => Promise.resolve(() => guessOn(device, word))),
          members,
        );
      });
    }
    await inParallel(devices, 32, async (device) => {
      for (const word of round === 0 ? ['bebeu'] : [...MISSES, 'bebeu']) await guessOn(device, word);
    });
    const stages = (): Screen['projector'][] =>
      breaks.pushes.map((push) => (push.type === 'screen' ? push.screen.projector : undefined));
    dueAt = (await until(() => stages().find((stage) => stage?.phase === 'break' && stage.round > round))).endsAt;
  }
  report(
    `a new round on the last of ${CROWD} screens and the projector`,
    waits.map(ms).join(', '),
    Math.max(...waits) <= 1000,
  );
  await site.process.stop('SIGTERM');
}
