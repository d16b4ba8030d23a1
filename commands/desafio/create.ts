import { HOUR_MS, later } from '../../src/base/calendar.js';
import { MOST_OPEN_CHALLENGES, MOST_ROUNDS, type Challenge } from '../../src/formats/challenge/challenge.js';
import { parseEntry, type Entry } from '../../src/dictionary/entry.js';
import { drawChallengeWords } from '../../src/formats/challenge/rounds.js';
import { describeWord } from '../../src/dictionary/dictionary.js';
import { loadDictionary } from '../../src/dictionary/load.js';
import { newSeed, poolOf, toSecret } from '../../src/play/start.js';
import type { Reply } from '../../src/screen/reply.js';
import type { Request } from '../../src/screen/request.js';
import { createChallenge, deleteChallenge } from '../../src/store/challenges.js';
import { loadServer } from '../../src/store/servers.js';
import { newId, type Db } from '../../src/store/store.js';
import { challengeCard, challengeCreated, posterOf } from '../../src/formats/challenge/view.js';
import { PROBLEMS } from '../../src/dictionary/entries-view.js';
import { explainEmptyPool } from '../../src/play/start-view.js';
import { lines, quote } from '../../src/views/text.js';
import { lookUp, type Dictionary } from '../../src/dictionary/dictionary.js';
import { isEditor } from '../core/access.js';
import { Refusal } from '../core/command.js';
import { categoryAsked, integer, wordsAsked } from '../core/options.js';
import { checkDetails } from '../../src/dictionary/options.js';
import type { GameKind } from '../game/kind.js';
import { gameNamed } from '../../src/games/index.js';

export const DEFAULT_HOURS = 24;
export const DEFAULT_ROUNDS = 5;

export async function publishChallenge(
  db: Db,
  request: Request,
  kind: GameKind,
  entries: readonly Entry[],
  id = newId(),
): Promise<Reply> {
  checkCanPost(request);
  const { serverId, user, args, at } = request;
  const hint = args.dica ?? null;
  const challenge: Challenge = {
    id,
    serverId,
    hint,
    author: user,
    kind: kind.name,
    seed: newSeed(),
    secrets: entries.map((entry) => toSecret({ ...entry, clue: hint ?? entry.clue })),
    scored: await isEditor(db, request),
    deadline: later(at, (integer(args.horas) ?? DEFAULT_HOURS) * HOUR_MS),
  };
  const outcome = await createChallenge(db, challenge, at);
  if (outcome === 'exists') throw new Refusal('Esse desafio já foi publicado.');
  if (outcome === 'tooMany') {
    throw new Refusal(
      `Você já tem ${MOST_OPEN_CHALLENGES} desafios abertos. Espere um terminar ou encerre-o pelo botão Resultado.`,
    );
  }
  return {
    message: challengeCreated(id),
    // Nobody can play a challenge that has no card, so it must not count against its author.
    post: { message: challengeCard(posterOf(challenge, kind.view)), onFailed: () => deleteChallenge(db, id) },
  };
}

function givenWords(dictionary: Dictionary, { rules, wordRule }: GameKind, words: readonly string[]): Entry[] {
  const entries = new Map<string, Entry>();
  const problems: string[] = [];
  for (const text of words) {
    const parsed = parseEntry({ word: text });
    if ('problem' in parsed) problems.push(`- ${quote(text)}: ${PROBLEMS[parsed.problem]}.`);
    else if (!rules.suits(parsed.entry.word))
      problems.push(`- ${quote(text)}: ${wordRule ?? 'não serve para este jogo'}.`);
    else {
      const entry = spelledAsKnown(dictionary, parsed.entry.word);
      if (entries.has(entry.word)) problems.push(`- ${quote(text)}: está repetida.`);
      entries.set(entry.word, entry);
    }
  }
  if (problems.length > 0)
    throw new Refusal(lines('O desafio não foi publicado. Corrija estas palavras:', ...problems));
  return [...entries.values()];
}

/** A word typed without its accents takes them, and its clue, from the dictionary. One typed with others is another word. */
function spelledAsKnown(dictionary: Dictionary, word: string): Entry {
  const [known] = /^[A-Z '-]+$/.test(word) ? lookUp(dictionary.drawable, word) : [];
  return known ?? describeWord(dictionary, word);
}

export async function create(db: Db, request: Request): Promise<Reply> {
  const { args, serverId, at } = request;
  const kind = gameNamed(args.jogo);
  const words = wordsAsked(args.palavras ?? '');
  const clue = args.dica;
  checkDetails({ clue });
  if (clue !== undefined && words.length !== 1) {
    throw new Refusal(
      '`dica` vale para um desafio de uma palavra só, dada em `palavras`. Com várias, as dicas vêm do dicionário.',
    );
  }
  if (args.palavras !== undefined && (args.categoria ?? args.rodadas) !== undefined) {
    throw new Refusal(
      'Ou você escolhe as `palavras`, ou eu sorteio com `categoria` e `rodadas`. Use só um dos jeitos.',
    );
  }
  if (args.palavras !== undefined && (words.length === 0 || words.length > MOST_ROUNDS)) {
    throw new Refusal(`Um desafio tem de 1 a ${MOST_ROUNDS} palavras, separadas por vírgula.`);
  }

  const server = await loadServer(db, serverId);
  const dictionary = await loadDictionary(db, server);
  if (words.length > 0) return publishChallenge(db, request, kind, givenWords(dictionary, kind, words));

  const category = categoryAsked(dictionary, args);
  const pool = poolOf(dictionary, kind.rules, { category, ownOnly: server.ownWordsOnly });
  const rounds = integer(args.rodadas);
  const drawn = await drawChallengeWords({ db, at }, server, pool, rounds ?? DEFAULT_ROUNDS);
  if (drawn.length < (rounds ?? 1)) throw new Refusal(explainEmptyPool({ category }, rounds ?? 1, server.ownWordsOnly));
  return publishChallenge(db, request, kind, drawn);
}
