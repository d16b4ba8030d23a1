import { createHash } from 'node:crypto';
import type { Context } from '../../access/context.js';
import { isCrude } from '../../access/filter.js';
import { checkCanHost, checkMayPractise } from '../../access/rights.js';
import { HOUR_MS, later } from '../../base/calendar.js';
import { spell } from '../../base/letters.js';
import { checkDetails, knownCategory, splitWords } from '../../dictionary/asked.js';
import { categoryToken, describeWord, type Dictionary } from '../../dictionary/dictionary.js';
import { draw } from '../../dictionary/draw.js';
import {
  dictionaryOf,
  loadConcealment,
  loadDictionary,
  ownEntriesIn,
  readableDictionary,
} from '../../dictionary/load.js';
import { entriesLike } from '../../dictionary/meaning.js';
import type { GameKind } from '../../games/kind.js';
import { Refusal } from '../../handler/refusal.js';
import { receiptOf } from '../../play/board.js';
import { newSeed } from '../../play/start.js';
import { bullets, paragraph } from '../../screen/blocks.js';
import { call, fitsButton } from '../../screen/call.js';
import { type Message, notice, type Reply } from '../../screen/reply.js';
import type { Request } from '../../screen/request.js';
import { code, rich, strong } from '../../screen/text.js';
import { count, quote } from '../../screen/wording.js';
import { type Challenge, createChallenge, MOST_OPEN_CHALLENGES } from '../../store/challenges.js';
import { loadServer, type ServerSettings } from '../../store/servers.js';
import { newId } from '../../store/store.js';
import { type Entry, OWN_WORDS, parseEntry, PROBLEMS } from '../../words/entry.js';
import { emptyPool, liveDailyWords, poolOf, toSecret } from '../pool.js';
import { challengeCard, challengeCreated, posterOf, resultButton } from './card.js';
import { DEFAULT_HOURS, DEFAULT_ROUNDS, isGraded, LONGEST_TITLE, MOST_ROUNDS, POSTING } from './challenge.js';

interface Terms {
  readonly kind: GameKind;
  readonly clue?: string;
  readonly hours?: number;
  readonly title?: string;
  readonly roleId?: string;
  readonly showsClues?: boolean;
  readonly needsAccents?: boolean;
  readonly practice?: boolean;
}

interface Asked extends Terms {
  readonly words?: string;
  readonly category?: string;
  readonly rounds?: number;
}

export async function publishChallenge(
  context: Context,
  terms: Terms & { readonly byEditor: boolean; readonly drawn: boolean },
  entries: readonly Entry[],
): Promise<Reply> {
  const { db, kinds, request } = context;
  const { kind, byEditor, clue = null, hours = DEFAULT_HOURS, title = null, roleId = null } = terms;
  const deadline = later(request.at, hours * HOUR_MS);
  const challenge: Challenge = {
    id: newId(),
    serverId: request.serverId,
    author: request.user,
    kind: kind.name,
    seed: newSeed(),
    secrets: entries.map((entry) => toSecret({ ...entry, clue: clue ?? entry.clue })),
    hint: clue,
    title,
    // The @everyone role has the server's own id.
    roleId: roleId === request.serverId ? null : roleId,
    showsClues: terms.showsClues ?? false,
    needsAccents: terms.needsAccents ?? false,
    voided: [],
    createdAt: request.at,
    scored: byEditor,
    practice: terms.practice ?? false,
    unattended: false,
    withdrawn: 0,
    drawn: terms.drawn,
    deadline,
    closedAt: null,
    fingerprint: createHash('sha256')
      .update(JSON.stringify({ ...terms, kind: kind.name }))
      .digest('base64url'),
    cardRef: POSTING,
    wakeAt: deadline,
    match: null,
  };
  const outcome = await createChallenge(db, challenge);
  if (typeof outcome === 'object') {
    const message = notice('Esse desafio acabou de ser publicado. Para criar outro igual, dê a ele outro título.');
    return { message: { ...message, buttons: [resultButton(outcome.sameAs)] } };
  }
  if (outcome === 'tooMany') {
    throw new Refusal(
      `Você já tem ${MOST_OPEN_CHALLENGES} desafios abertos. Espere um terminar ou encerre-o pelo botão Resultado.`,
    );
  }
  return {
    replaces: 'privateMessage',
    message: challengeCreated(challenge, ownEntriesIn(await dictionaryOf(db, request.serverId), challenge)),
    post: {
      message: challengeCard(posterOf(kinds, challenge), { entrants: 0, leaders: [], tied: 0, isOver: false }),
      receipt: receiptOf({ about: 'challenge', challengeId: challenge.id }),
    },
  };
}

/** A word typed without its accents takes them, and its clue, from the dictionary. One typed with others is another word. */
function spelledAsKnown(dictionary: Dictionary, word: string): Entry {
  const [known] = /^[A-Z\d .'-]+$/.test(word) ? entriesLike(dictionary, word) : [];
  return known ?? describeWord(dictionary, word);
}

function givenWords(dictionary: Dictionary, { rules, wordRule }: GameKind, words: readonly string[]): Entry[] {
  const entries = new Map<string, Entry>();
  const problems: string[] = [];
  for (const text of words) {
    const parsed = parseEntry({ word: text });
    if ('problem' in parsed) problems.push(`${quote(text)}: ${PROBLEMS[parsed.problem]}.`);
    else if (!rules.suits(parsed.entry.word, {}))
      problems.push(`${quote(text)}: ${wordRule ?? 'não serve para este jogo'}.`);
    else {
      const entry = spelledAsKnown(dictionary, parsed.entry.word);
      if (entries.has(entry.word)) problems.push(`${quote(text)}: está repetida.`);
      entries.set(entry.word, entry);
    }
  }
  if (problems.length > 0) throw new Refusal('O desafio não foi publicado. Corrija estas palavras:', bullets(problems));
  return [...entries.values()];
}

async function drawnWords(
  { db, request }: Context,
  server: ServerSettings,
  { kind, rounds = DEFAULT_ROUNDS, practice, ...asked }: Asked,
  byEditor: boolean,
): Promise<readonly Entry[]> {
  const concealment = await loadConcealment(db, server, request);
  const options = { category: knownCategory(concealment.whole, asked.category) };
  // An editor may set the same test for another class. What a member gets must tell them nothing about the day's words.
  const isTest = isGraded({ scored: byEditor, practice });
  const pool = poolOf(isTest ? concealment.whole : concealment.visible, kind, options, server.ownWordsOnly);
  const { entries } = draw(pool, rounds, new Map(), byEditor ? await liveDailyWords(db, server, request) : []);
  if (entries.length === 0)
    throw emptyPool(kind, options, { wanted: 1, server, concealment: isTest ? undefined : concealment });
  // Or a word that was avoided would always come last.
  return draw(entries, entries.length, new Map()).entries;
}

/** Nothing is published until its author has seen how short it would be. */
function offerShorter(
  { args, web }: Request,
  { kind, category, rounds = DEFAULT_ROUNDS }: Asked,
  length: number,
): Message {
  const shorter = call('desafio', { ...args, categoria: category && categoryToken(category), rodadas: length });
  const words = count(length, 'palavra');
  const fits = web !== undefined || fitsButton(shorter);
  return {
    blocks: [
      paragraph(
        rich`Ainda não publiquei: só há ${strong(words)} para este desafio, e não ${rounds}.`,
        kind.wordRule !== undefined && `Neste jogo, cada palavra ${kind.wordRule}.`,
        !fits && rich`Para publicá-lo assim, repita o pedido com ${length} em ${code('rodadas')}.`,
      ),
    ],
    buttons: fits ? [{ label: `Publicar com ${words}`, style: 'primary', call: shorter }] : [],
  };
}

function checkAsked({ words: typed, clue, title, category, rounds }: Asked, words: readonly string[]): void {
  checkDetails({ clue });
  if (title !== undefined && title.length > LONGEST_TITLE) {
    throw new Refusal(`O título passa de ${LONGEST_TITLE} caracteres. Encurte-o e tente de novo.`);
  }
  if (clue !== undefined && words.length !== 1) {
    throw new Refusal(
      rich`${code('dica')} vale para um desafio de uma palavra só, dada em ${code('palavras')}. Com várias, as dicas vêm do dicionário.`,
    );
  }
  if (typed !== undefined && (category ?? rounds) !== undefined) {
    throw new Refusal(
      rich`Ou você escolhe as ${code('palavras')}, ou eu sorteio com ${code('categoria')} e ${code('rodadas')}. Use só um dos jeitos.`,
    );
  }
  if (typed !== undefined && (words.length === 0 || words.length > MOST_ROUNDS)) {
    throw new Refusal(`Um desafio tem de 1 a ${MOST_ROUNDS} palavras, separadas por vírgula.`);
  }
}

/** The server's own words are its editors' choice. A phrase could also be spelt across the rounds. */
function checkFit({ own }: Dictionary, words: readonly string[], texts: readonly (string | undefined)[]): void {
  const unvetted = words.filter((word) => !own.has(spell(word))).join(' ');
  if ([unvetted, ...texts].some((text) => text !== undefined && isCrude(text))) {
    throw new Refusal(
      'O desafio não foi publicado: há nele um palavrão ou uma ofensa. Troque essa parte e tente de novo.',
    );
  }
}

export async function proposeChallenge(context: Context, asked: Asked): Promise<Reply> {
  const { db, request } = context;
  const words = splitWords(asked.words ?? '');
  // The teacher's form opens on the class's own words, which is no choice of theirs.
  const isPreset = request.web === 'teacher' && asked.category === OWN_WORDS;
  checkAsked(isPreset ? { ...asked, category: undefined } : asked, words);
  const server = await loadServer(db, request.serverId);
  const byEditor = await checkCanHost(context, server);
  checkMayPractise(asked, byEditor);
  if (server.filter && !byEditor) checkFit(await loadDictionary(db, server), words, [asked.clue, asked.title]);
  const entries =
    words.length > 0
      ? givenWords(await readableDictionary(context), asked.kind, words)
      : await drawnWords(context, server, asked, byEditor);
  if (words.length === 0 && entries.length < (asked.rounds ?? DEFAULT_ROUNDS)) {
    const message = offerShorter(request, asked, entries.length);
    return { message, isRefusal: message.buttons?.length === 0 };
  }
  return publishChallenge(context, { ...asked, byEditor, drawn: words.length === 0 }, entries);
}
