import { contestants, MOST_ROUNDS, type Challenge } from '../../src/formats/challenge/challenge.js';
import { closeEarly, openRound } from '../../src/formats/challenge/rounds.js';
import { inPlace, notice, type Reply } from '../../src/screen/reply.js';
import type { Request } from '../../src/screen/request.js';
import { loadChallenge, loadChallengeGames, loadChallenges } from '../../src/store/challenges.js';
import { loadPreferences } from '../../src/store/preferences.js';
import type { Db } from '../../src/store/store.js';
import {
  challengeCard,
  challengeList,
  challengeStandings,
  challengeTable,
  confirmClosing,
  posterOf,
  resultButton,
  wordsLine,
  type Poster,
} from '../../src/formats/challenge/view.js';
import { PAGE_SIZE } from '../../src/screen/paging.js';
import { writeCsv } from '../../src/dictionary/lists/write.js';
import { isEditor } from '../core/access.js';
import { Refusal, STALE_BUTTON, type Command } from '../core/command.js';
import { DRAW_CATEGORY, pageAsked } from '../core/options.js';
import { openSession, seatOf } from '../game/kind.js';
import { resume } from '../game/turns.js';
import { gameNamed, games } from '../../src/games/index.js';
import { create, DEFAULT_HOURS, DEFAULT_ROUNDS } from './create.js';

async function challengeAsked(db: Db, { serverId, args }: Request): Promise<Challenge> {
  const challenge = await loadChallenge(db, serverId, args.desafio ?? '');
  if (!challenge) throw new Refusal(STALE_BUTTON);
  return challenge;
}

const isInCharge = async (db: Db, request: Request, { author }: Challenge): Promise<boolean> =>
  author.id === request.user.id || isEditor(db, request);

const posterFor = (challenge: Challenge): Poster => posterOf(challenge, gameNamed(challenge.kind).view);

async function play(db: Db, request: Request): Promise<Reply> {
  const challenge = await challengeAsked(db, request);
  const seeResult = (text: string): Reply => inPlace({ blocks: [text], buttons: [resultButton(challenge.id)] });
  if (request.at >= challenge.deadline) return seeResult('Este desafio já terminou.');
  if (challenge.author.id === request.user.id)
    return seeResult('Quem cria o desafio não compete, mas pode acompanhar.');

  const session = await openSession(db, request, gameNamed(challenge.kind));
  const game = await openRound(session, seatOf(session), challenge);
  return game ? resume(session, game) : seeResult('Você já jogou este desafio.');
}

async function standings(db: Db, request: Request, challenge: Challenge): Promise<Reply> {
  const { rules } = gameNamed(challenge.kind);
  const { user, args, at } = request;
  const ranked = contestants(challenge, await loadChallengeGames(db, challenge), rules);
  const inCharge = await isInCharge(db, request, challenge);
  const over = at >= challenge.deadline;
  const message = challengeStandings(
    {
      poster: posterFor(challenge),
      contestants: ranked,
      words: over ? challenge.secrets.map(({ word }) => word) : undefined,
      viewerId: user.id,
      canClose: inCharge,
      page: pageAsked(args),
    },
    (await loadPreferences(db, user.id)).visual,
  );
  const file =
    inCharge && ranked.length > 0 ? { name: 'desafio.csv', bytes: writeCsv(challengeTable(ranked)) } : undefined;
  return inPlace({ ...message, file });
}

async function close(db: Db, request: Request): Promise<Reply> {
  const challenge = await challengeAsked(db, request);
  if (!(await isInCharge(db, request, challenge)))
    throw new Refusal('Só quem criou o desafio, ou um editor, pode encerrá-lo.');
  if (request.args.confirmar === undefined) return inPlace(confirmClosing(challenge.id));
  await closeEarly(db, challenge.id, request.at);
  return standings(db, request, await challengeAsked(db, request));
}

async function showWords(db: Db, request: Request): Promise<Reply> {
  const challenge = await challengeAsked(db, request);
  if (!(await isInCharge(db, request, challenge)))
    throw new Refusal('Só quem criou o desafio, ou um editor, pode ver as palavras.');
  return { message: notice(wordsLine(challenge.secrets.map(({ word }) => word))) };
}

/** For a card that has scrolled out of sight, and for the terminal, where nothing stays on screen. */
async function list(db: Db, { serverId, args, at }: Request): Promise<Reply> {
  const page = pageAsked(args);
  const found = await loadChallenges(db, serverId, (page - 1) * PAGE_SIZE, PAGE_SIZE + 1);
  return inPlace(challengeList(found.slice(0, PAGE_SIZE).map(posterFor), page, found.length > PAGE_SIZE, at));
}

export const desafio = {
  name: 'desafio',
  description: 'As mesmas palavras para todo mundo, com prazo e placar',
  serverOnly: true,
  options: [
    {
      name: 'jogo',
      description: 'Qual jogo',
      type: 'text',
      required: true,
      choices: Object.fromEntries(games.map(({ name, view }) => [name, view.name])),
    },
    { name: 'palavras', description: 'As palavras, separadas por vírgula; sem elas, eu sorteio', type: 'text' },
    { name: 'dica', description: 'A dica, se for uma palavra só', type: 'text', prose: true },
    DRAW_CATEGORY,
    {
      name: 'rodadas',
      description: `Quantas palavras sortear (padrão: ${DEFAULT_ROUNDS})`,
      type: 'integer',
      range: [1, MOST_ROUNDS],
    },
    {
      name: 'horas',
      description: `Por quantas horas fica aberto (padrão: ${DEFAULT_HOURS})`,
      type: 'integer',
      range: [1, 720],
    },
  ],
  run: create,
  actions: {
    jogar: play,
    resultado: async (db, request) => standings(db, request, await challengeAsked(db, request)),
    encerrar: close,
    palavras: showWords,
    listar: list,
    cartao: async (db, request) => inPlace(challengeCard(posterFor(await challengeAsked(db, request)))),
  },
} satisfies Command;
