// A grade counts only what the pupil had a fair chance to answer. Each history is played through the handlers, while a
// ledger notes every question that was fairly put to each pupil, and whether they got it right.
import { expect } from 'chai';
import fc from 'fast-check';
import { loadGrades } from '../../src/classroom/reports/grades.js';
import { loadChallenge } from '../../src/store/challenges.js';
import { loadServer } from '../../src/store/servers.js';
import { openClass } from '../support/school.js';

const ROUNDS = [1, 2, 3];
const PUPILS = 3;
const perPupil = (arbitrary) => fc.array(arbitrary, { minLength: PUPILS, maxLength: PUPILS });
const answers = fc.array(fc.constantFrom('right', 'right', 'wrong', 'silent'), { minLength: 3, maxLength: 3 });
const sometimes = (arbitrary) => fc.option(arbitrary, { freq: 2, nil: undefined });
const round = fc.constantFrom(...ROUNDS);

async function answer(school, pupil, board, how) {
  if (how === 'right') await pupil.guess(board, await school.secretOf(board));
  if (how === 'wrong') await pupil.giveUp(board);
}

async function expectGrades({ db, serverId }, id, ledger, voided) {
  const pupils = await loadGrades(db, await loadServer(db, serverId), [await loadChallenge(db, serverId, id)]);
  const marks = pupils.map(({ name, grades: [grade] }) => [
    name,
    Object.fromEntries(grade.asked.map((word) => [word.number, grade.right.includes(word)])),
  ]);
  const fair = [...ledger].map(([{ name }, asked]) => [
    name,
    Object.fromEntries([...asked].filter(([one]) => one !== voided)),
  ]);
  expect(Object.fromEntries(marks)).to.deep.equal(Object.fromEntries(fair));
}

const matchHistory = fc.record({
  pupils: perPupil(fc.record({ joins: fc.constantFrom(0, 0, 1, 1.5, 2, 2.5, 3, 'never'), answers })),
  outage: sometimes(fc.record({ round, minutes: fc.constantFrom(3, 14, 16) })),
  endedIn: sometimes(round),
  pausedIn: sometimes(round),
  skippedIn: sometimes(round),
  pace: fc.constantFrom('automatico', 'manual'),
  voided: sometimes(round),
  restored: fc.boolean(),
});

/** A pupil joins in the lobby (0), during a round (1), or in the break after it (1.5). */
async function playMatch({ pupils: plans, outage, endedIn, pausedIn, skippedIn, pace, voided, restored }) {
  const school = await openClass();
  const { teacher } = school;
  const ledger = new Map();
  const pupils = [];
  for (const [index, plan] of plans.entries()) pupils.push({ ...plan, pupil: await school.pupil(`Aluno ${index}`) });
  for (const { pupil } of pupils) ledger.set(pupil, new Map());
  const { playerScreen: seat } = (await teacher.call(`disputa?jogo=forca&rodadas=3&tempo=10&ritmo=${pace}`)).message
    .projector;
  const host = (acao) => teacher.call(seat, { acao, confirmar: 'sim' });
  const phase = async () => (await host('cartao')).message.projector.phase;
  const next = async () => teacher.press(await host('cartao'), 'Próxima');
  const join = async (moment) => {
    for (const { pupil, joins } of pupils) if (joins === moment) await pupil.call(seat);
  };
  let wasPlayed = false;

  await join(0);
  await host('comecar');
  for (const number of ROUNDS) {
    await school.run(1);
    if ((await phase()) === 'over') break;
    if (pausedIn === number) await host('pausar');
    await join(number);
    if (pausedIn === number) await school.run(20);
    if (outage?.round === number) await school.switchOff(60 * outage.minutes);
    if (outage?.round === number && outage.minutes > 15) break;
    if (pausedIn === number) await host('continuar');
    const present = pupils.filter(({ joins }) => joins <= number);
    for (const { pupil, answers } of present) {
      if (answers[number - 1] === 'silent') continue;
      wasPlayed = true;
      await answer(school, pupil, await pupil.call(seat), answers[number - 1]);
    }
    if (endedIn === number) {
      await host('encerrar');
      break;
    }
    if (skippedIn === number) await next();
    for (const { pupil, joins, answers } of present)
      if (joins < number && skippedIn !== number) ledger.get(pupil).set(number, answers[number - 1] === 'right');
    while ((await phase()) === 'round') await school.run(3);
    await join(number + 0.5);
    if (pace === 'manual') await next();
    while ((await phase()) === 'break') await school.run(3);
  }
  await school.run(5);

  const id = seat.args.disputa;
  const toggle = (rodada) => teacher.call('desafio', { acao: 'anular', desafio: id, rodada: String(rodada) });
  if (voided) await toggle(voided);
  if (voided && restored) await toggle(-voided);
  if (!wasPlayed) for (const asked of ledger.values()) asked.clear();
  await expectGrades(school, id, ledger, restored ? undefined : voided);
}

const challengeHistory = fc.record({
  pupils: perPupil(
    fc.record({ joined: fc.constantFrom('before', 'before', 'late', 'let in'), comes: fc.boolean(), answers }),
  ),
  ending: fc.constantFrom('by hand', 'deadline', 'while off', 'still open'),
  voided: sometimes(fc.record({ round, when: fc.constantFrom('before', 'after'), restored: fc.boolean() })),
});

/** A pupil who is silent in a round leaves there. */
async function playChallenge({ pupils: plans, ending, voided }) {
  const school = await openClass();
  const { teacher } = school;
  const pupils = plans.map((plan, index) => ({ ...plan, name: `Aluno ${index}` }));
  const enrol = async (kind) => {
    for (const one of pupils.filter(({ joined }) => joined === kind)) one.pupil = await school.pupil(one.name);
  };
  await enrol('before');
  const id = (await teacher.call('desafio?jogo=forca&palavras=uva,sol,mar&horas=1')).message.buttons[0].call.args
    .desafio;
  const act = (who, acao, args) => who.call('desafio', { acao, desafio: id, confirmar: 'sim', ...args });
  await enrol('let in');
  await teacher.call('turma?acao=liberar');
  await enrol('late');
  const skipped = voided?.when === 'before' ? voided.round : undefined;
  if (skipped) await act(teacher, 'anular', { rodada: String(skipped) });

  const ledger = new Map();
  let wasPlayed = false;
  for (const { pupil, joined, comes, answers } of pupils) {
    const asked = new Map();
    ledger.set(pupil, asked);
    if (comes && joined === 'late') expect((await act(pupil, 'jogar')).message.board).to.equal(undefined);
    if (joined === 'late') continue;
    const offered = ROUNDS.filter((number) => !comes || number !== skipped);
    let isThere = comes;
    for (const number of offered) {
      if (isThere) await answer(school, pupil, await act(pupil, 'jogar'), answers[number - 1]);
      isThere &&= answers[number - 1] !== 'silent';
      wasPlayed ||= isThere;
      asked.set(number, isThere && answers[number - 1] === 'right');
    }
    if (ending === 'still open' ? !isThere : !comes && ending === 'while off') asked.clear();
  }

  if (ending === 'by hand') await act(teacher, 'encerrar');
  if (ending === 'while off') await school.switchOff(3700);
  await school.run(ending === 'deadline' ? 3700 : 10, ending === 'deadline' ? 50 : 5);
  const isLate = voided?.when === 'after' && ending !== 'still open';
  if (isLate) await act(teacher, 'anular', { rodada: String(voided.round) });
  if (voided?.restored) await act(teacher, 'anular', { rodada: String(-voided.round) });
  if (!wasPlayed) for (const asked of ledger.values()) asked.clear();
  await expectGrades(school, id, ledger, (isLate || skipped) && !voided.restored ? voided.round : undefined);
}

describe('a grade counts only what the pupil had a fair chance to answer', () => {
  const check = (history, play) =>
    fc.assert(fc.asyncProperty(history, play), { seed: 20261229, numRuns: 30, endOnFailure: true });

  it('in any history of a match @slow', () => check(matchHistory, playMatch));
  it('in any history of a challenge', () => check(challengeHistory, playChallenge));
});
