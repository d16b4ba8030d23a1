import { createHash } from 'node:crypto';
import { checkCanHost } from '../../access/posting.js';
import { checkMayPractise, isClassTeacher, isTeacher } from '../../access/rights.js';
import { HOUR_MS, later } from '../../base/calendar.js';
import { checkDetails, splitWords } from '../../dictionary/asked.js';
import { categoryToken, type Dictionary } from '../../dictionary/dictionary.js';
import { dictionaryOf, loadConcealment } from '../../dictionary/load.js';
import type { GameVariant } from '../../games/kind.js';
import type { Puzzle } from '../../games/rules.js';
import { Refusal } from '../../handler/refusal.js';
import { type AppContext, receiptOf } from '../../play/model.js';
import { newSeed } from '../../play/start.js';
import { call, fitsButton } from '../../screen/call.js';
import { inPlace, type Message, notice, type Reply } from '../../screen/reply.js';
import { type Request, showsOneMessage } from '../../screen/request.js';
import { code, LIST, present, rich, strong, type Text } from '../../screen/text.js';
import { count, list, quote } from '../../screen/wording.js';
import { type Challenge, createChallenge, isGraded, MOST_OPEN_CHALLENGES, secretsOf } from '../../store/challenges.js';
import { loadServer } from '../../store/servers.js';
import { newId } from '../../store/store.js';
import { OWN_WORDS } from '../../words/entry.js';
import { settingsFor } from '../pool.js';
import { drawChallengeCard, resultButton, wordsButton } from './card.js';
import { DEFAULT_HOURS, DEFAULT_ROUNDS, FEWEST_IN_ONE, LONGEST_TITLE, mostWordsIn, POSTING } from './challenge.js';
import { checkFitToPublish } from './fit.js';
import { drawnPuzzles, givenPuzzles } from './puzzles.js';

interface ChallengeOptions {
  readonly game: GameVariant;
  readonly clue?: string;
  readonly hours?: number;
  readonly title?: string;
  readonly roleId?: string;
  readonly showsClues?: boolean;
  readonly needsAccents?: boolean;
  readonly practice?: boolean;
}

interface Asked extends ChallengeOptions {
  readonly words?: string;
  readonly category?: string;
  readonly rounds?: number;
}

/** It shows the words only through a button, since the author's screen may be on the projector. */
function published(challenge: Challenge, { own }: Dictionary, leftOut: Text | undefined, isForClass: boolean): Message {
  const { id, drawn, scored } = challenge;
  const concealed = isGraded(challenge) ? secretsOf(challenge).flatMap(({ word }) => own.get(word) ?? []) : [];
  const lists = [...new Set(concealed.map(({ category }) => category))].map((category) =>
    category === null ? rich`as palavras sem ${LIST}` : quote(category),
  );
  const playing = scored
    ? 'Você também pode jogar, se não abrir as palavras.'
    : 'As palavras são surpresa, então você também pode jogar.';
  return {
    ...notice(
      isForClass
        ? 'Atividade publicada! Os alunos a encontram na página inicial.'
        : 'Desafio publicado! Ele já aparece para todos.',
      scored && (isGraded(challenge) ? 'O resultado entra no boletim.' : 'É treino, e fica fora do boletim.'),
      lists.length > 0 && rich`Até o fim, os outros jogos ficam sem ${list(lists)}, para ninguém descobrir o que cai.`,
      leftOut,
      drawn && !isForClass && playing,
    ),
    buttons: present(resultButton(id), (scored || !drawn) && wordsButton(id)),
    tone: 'good',
  };
}

export async function publishChallenge(
  context: AppContext,
  options: ChallengeOptions & { readonly byEditor: boolean; readonly drawn: boolean },
  puzzles: readonly Puzzle[],
  leftOut?: Text,
): Promise<Reply> {
  const { db, request } = context;
  const { serverId, user, at } = request;
  const { game, byEditor, drawn, clue, title, roleId, showsClues, needsAccents, practice } = options;
  const names = { kind: game.kind.name, variant: game.variant.name };
  const deadline = later(at, (options.hours ?? DEFAULT_HOURS) * HOUR_MS);
  const challenge = await createChallenge(db, {
    ...{ id: newId(), serverId, authorId: user.id, authorName: user.name, seed: newSeed(), createdAt: at },
    ...{ scored: byEditor, hint: clue, title, showsClues, needsAccents, practice, drawn, deadline, dueAt: deadline },
    rounds: puzzles.map((secrets) => ({ ...names, secrets })),
    // The @everyone role has the server's own id.
    roleId: roleId === serverId ? null : roleId,
    fingerprint: createHash('sha256')
      .update(JSON.stringify({ ...options, game: names }))
      .digest('base64url'),
    cardRef: POSTING,
  });
  if (challenge === 'tooMany') {
    throw new Refusal(
      `Você já tem ${MOST_OPEN_CHALLENGES} em aberto, que é o limite. Espere o fim de um prazo, ou use Encerrar agora.`,
    );
  }
  if ('sameAs' in challenge) {
    const message = notice('Você acabou de publicar isso. Para repetir, mude o título.');
    return { message: { ...message, buttons: [resultButton(challenge.sameAs)] } };
  }
  const receipt = receiptOf({ about: 'challenge', challengeId: challenge.id });
  return {
    ...inPlace(published(challenge, await dictionaryOf(db, serverId), leftOut, isClassTeacher(request))),
    post: { message: await drawChallengeCard(context, challenge, request), receipt },
  };
}

/** Nothing is published until its author has seen how short it would be. */
function offerShorter(request: Request, { game, category, rounds = DEFAULT_ROUNDS }: Asked, length: number): Reply {
  const shorter = call('desafio', { ...request.args, categoria: category && categoryToken(category), rodadas: length });
  const words = count(length, 'palavra');
  const fits = showsOneMessage(request) || fitsButton(shorter);
  const message = notice(
    rich`Ainda não publiquei: só há ${strong(words)} para este jogo, e não ${rounds}.`,
    game.kind.wordRule !== undefined && `Neste jogo, cada palavra ${game.kind.wordRule}.`,
    !fits && rich`Para publicar assim, repita o pedido com ${length} em ${code('rodadas')}.`,
  );
  if (!fits) return { message, isRefusal: true };
  return { message: { ...message, buttons: [{ label: `Publicar com ${words}`, style: 'primary', call: shorter }] } };
}

function checkAsked(asked: Asked, words: readonly string[]): void {
  const { game, words: typed, clue, title, category, rounds, needsAccents } = asked;
  checkDetails({ clue });
  const conditions = { variant: game.variant, audience: { isCrowd: false }, format: {} };
  const objection = game.kind.objection?.(conditions, { accents: needsAccents });
  if (objection) throw new Refusal(objection);
  if (title !== undefined && title.length > LONGEST_TITLE) {
    throw new Refusal(`O título passa de ${LONGEST_TITLE} caracteres. Encurte-o e tente de novo.`);
  }
  if (clue !== undefined && words.length !== 1) {
    throw new Refusal(
      rich`${code('dica')} vale para uma palavra só, dada em ${code('palavras')}. Com várias, cada uma usa a dica que já tem.`,
    );
  }
  if (typed !== undefined && (category ?? rounds) !== undefined) {
    throw new Refusal(
      rich`Ou você escolhe as ${code('palavras')}, ou eu sorteio com ${code('categoria')} e ${code('rodadas')}. Use só um dos jeitos.`,
    );
  }
  const [fewest, most] = [game.kind.rules.wholeList ? FEWEST_IN_ONE : 1, mostWordsIn(game.kind)];
  if (typed !== undefined && (words.length < fewest || words.length > most)) {
    throw new Refusal(`Escreva de ${fewest} a ${most} palavras, separadas por vírgula.`);
  }
  if (rounds !== undefined && (rounds < fewest || rounds > most))
    throw new Refusal(rich`Este jogo leva de ${fewest} a ${most} palavras. Mude o número em ${code('rodadas')}.`);
}

export async function proposeChallenge(context: AppContext, asked: Asked): Promise<Reply> {
  const { db, request } = context;
  const words = splitWords(asked.words ?? '');
  // The teacher's form opens on the class's own words, which is no choice of theirs.
  const isPreset = isTeacher(request) && asked.category === OWN_WORDS;
  checkAsked(isPreset ? { ...asked, category: undefined } : asked, words);
  const server = await settingsFor(context, await loadServer(db, request.serverId), asked.category);
  const byEditor = await checkCanHost(context, server);
  checkMayPractise(asked, byEditor);
  if (!byEditor) await checkFitToPublish(context, server, words, present(asked.clue, asked.title));
  const drawn = words.length === 0;
  const concealment = await loadConcealment(db, server, request);
  const { whole, visible } = concealment;
  const graded = isGraded({ scored: byEditor, practice: asked.practice });
  const { puzzles, leftOut, onlyAvailable } = drawn
    ? await drawnPuzzles(context, server, concealment, { ...asked, byEditor, isGraded: graded })
    : givenPuzzles(byEditor ? whole : visible, graded ? whole : visible, asked, words);
  if (onlyAvailable !== undefined) return offerShorter(request, asked, onlyAvailable);
  return publishChallenge(context, { ...asked, byEditor, drawn }, puzzles, leftOut);
}
