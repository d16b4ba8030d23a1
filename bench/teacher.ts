// A teacher's screens in a class with a year's work, against a guess on the same page. On the embedded database.
import { connect } from '../src/store/database/connection.js';
import type { Location } from '../src/store/database/pool.js';
import { embeddedDatabase } from '../test/support/database.js';
import { freePort } from '../test/support/ports.js';
import { type Caller, Site } from '../test/support/site.js';
import { MISSES } from './arena.js';
import { expectText, median, ms, report, timed } from './measure.js';

const [PUPILS, LISTS, ACTIVITIES] = [40, 40, 200];
const [WORDS_A_LIST, ROUNDS] = [20, 10];
const TURNS = 15;
const WARM_UP_GAMES = 3;
const MOST_GUESSES = 20;

const twoLetters = (index: number): string => String.fromCharCode(65 + Math.floor(index / 26), 65 + (index % 26));
/** A list's name, words and clues all hold its prefix, so that an activity can be copied onto another list. */
const prefixOf = (list: number): string => `ZQ${twoLetters(list)}`;

async function addLists(teacher: Caller): Promise<void> {
  const lines = Array.from({ length: LISTS * WORDS_A_LIST }, (_, index) => {
    const prefix = prefixOf(Math.floor(index / WORDS_A_LIST));
    return `${prefix}${twoLetters(index % WORDS_A_LIST)}X;Semana ${prefix};O que quer dizer a palavra ${index}, em uma frase.`;
  });
  const lista = ['palavra;categoria;dica', ...lines];
  // In two halves, since a call is small.
  for (const half of [lista.slice(0, 401), [lista[0], ...lista.slice(401)]])
    expectText(await teacher.call('dicionario?acao=colada', { lista: half.join('\n') }), '400 palavras adicionadas');
}

/** Every pupil answers every question, with whichever choice comes up. Gives its id. */
async function playQuiz(teacher: Caller, pupils: readonly Caller[]): Promise<string> {
  const categoria = `Semana ${prefixOf(0)}`;
  const published = await teacher.call('desafio?jogo=quiz', { categoria, titulo: categoria, rodadas: String(ROUNDS) });
  const desafio = published.screen?.buttons?.[0]?.call.args.desafio ?? '';
  for (const [index, pupil] of pupils.entries()) {
    for (let round = 0; round < ROUNDS; round++) {
      const board = await pupil.call('desafio?acao=jogar', { desafio });
      const choices = board.screen?.buttons?.filter(({ use }) => use === 'choice') ?? [];
      await pupil.press(board, choices[(index + round) % choices.length]?.label ?? '');
    }
  }
  expectText(await teacher.call('desafio?acao=encerrar&confirmar=sim', { desafio }), `${PUPILS} de ${PUPILS}`);
  return desafio;
}

/** Copies the activity, with its entrants, games and results, onto each list in turn, a day further back each time. */
async function copyActivity(database: Location, id: string): Promise<void> {
  const { pool, close } = await connect(database);
  for (let copy = 1; copy < ACTIVITIES; copy++) {
    const copyRows = (table: string, where: string, changes: string): string => `
      INSERT INTO "${table}" SELECT made.* FROM "${table}" old, jsonb_populate_record(NULL::"${table}",
        replace(replace(to_jsonb(old)::text, '${id}', 'copy${copy}'), '${prefixOf(0)}', '${prefixOf(copy % LISTS)}')::jsonb
          || jsonb_build_object(${changes})) made WHERE old.${where};`;
    const earlier = (column: string): string => `'${column}', old."${column}" - interval '${copy} days'`;
    await pool.query(
      copyRows('Challenge', `id = '${id}'`, ['createdAt', 'closedAt', 'deadline'].map(earlier).join()) +
        copyRows('Entrant', `"challengeId" = '${id}'`, `'sitting', NULL`) +
        copyRows('Game', `"challengeId" = '${id}'`, `'id', old.id || '.${copy}', ${earlier('endedAt')}`) +
        copyRows(
          'Result',
          `"gameId" = ANY(ARRAY(SELECT id FROM "Game" WHERE "challengeId" = '${id}'))`,
          `'gameId', old."gameId" || '.${copy}', 'day', old.day::date - ${copy}, ${earlier('endedAt')}`,
        ),
    );
  }
  await close();
}

type Screen = readonly [name: string, show: () => Promise<unknown>, expected: string];

function screensOf(teacher: Caller, desafio: string, aluno: string): Screen[] {
  const categoria = `Semana ${prefixOf(1)}`;
  const tab = (lugar: string) => () => teacher.send(`inicio?lugar=${lugar}`);
  const call = (saved: string, args?: Record<string, string>) => () => teacher.call(saved, args);
  const word = `${prefixOf(1)}AAX`;
  return [
    ['Listas', tab('listas'), prefixOf(LISTS - 1)],
    ['Atividades', tab('atividades'), `${PUPILS} de ${PUPILS}`],
    ['Alunos', tab('alunos'), `Aluno ${PUPILS - 1}`],
    ['a list', call('turma?acao=lista', { categoria }), `${WORDS_A_LIST} palavras`],
    [
      'saving a word',
      call('turma?acao=palavra', { categoria, antes: word, palavra: word, dica: 'Nova.' }),
      'foi salva',
    ],
    ['Passar atividade', call('desafio?formulario=sim', { categoria }), `A lista tem ${WORDS_A_LIST}`],
    ['an activity', call('desafio?acao=resultado', { desafio }), `de ${ROUNDS}`],
    ['Reabrir', call('turma?acao=reabrir', { atividade: desafio, aluno }), 'não caíram'],
    ['a pupil', call('turma?acao=aluno', { aluno }), 'Aluno 0'],
    ['Quem aprendeu', call('relatorio?acao=palavras', { categoria }), 'errou'],
    ['Boletim', call('turma?acao=boletim'), `${ACTIVITIES} atividades`],
  ];
}

async function timeScreen([, show, expected]: Screen): Promise<number> {
  let answer: unknown;
  const time = await timed(async () => (answer = await show()));
  expectText({ text: JSON.stringify(answer) }, expected);
  return time;
}

async function timeGuesses(pupil: Caller): Promise<number[]> {
  const board = await pupil.call('palavra?modo=livre');
  const times: number[] = [];
  for (const word of MISSES.slice(0, 4))
    times.push(
      await timed(async () => {
        expectText(await pupil.guess(board, word), /Restam? \d/);
      }),
    );
  await pupil.giveUp(board);
  return times;
}

export async function measureTeacher(): Promise<void> {
  const [port, launch] = [await freePort(), { database: await embeddedDatabase(), nodeOptions: [] }];
  const first = await Site.launch(port, launch);
  const { teacher, pupil } = await first.newClass('6º A');
  const pupils: Caller[] = [];
  for (let index = 0; index < PUPILS; index++) pupils.push(await pupil(`Aluno ${index}`));
  await addLists(teacher);
  const id = await playQuiz(teacher, pupils);
  await first.process.stop('SIGTERM');
  await copyActivity(launch.database, id);

  const site = await Site.launch(port, launch);
  const pupilId = (await pupils[0]?.start())?.visitor?.id ?? '';
  const unread = await timed(() => teacher.call('turma?acao=boletim'));
  report(`the first Boletim, with all ${ACTIVITIES} activities unread`, ms(unread));
  // A guess that is still being compiled would make a slow yardstick.
  for (let game = 0; game < WARM_UP_GAMES; game++) for (const player of pupils) await timeGuesses(player);
  // Guesses and screens take turns, so that a change in the machine's speed falls on all alike.
  const guesses: number[] = [];
  const times = new Map<string, number[]>();
  for (const player of pupils.slice(0, TURNS)) {
    guesses.push(...(await timeGuesses(player)));
    // A new session each time, since one may make only so many calls.
    const session = Object.assign(await site.teacher(), { classId: teacher.classId });
    for (const screen of screensOf(session, id, pupilId))
      times.set(screen[0], [...(times.get(screen[0]) ?? []), await timeScreen(screen)]);
  }
  const guess = median(guesses);
  report('a guess on the page', ms(guess));
  for (const [name, all] of times) {
    const time = median(all);
    report(name, `${ms(time)}: ${(time / guess).toFixed(1)} times`, time <= MOST_GUESSES * guess);
  }
  await site.process.stop('SIGTERM');
}
