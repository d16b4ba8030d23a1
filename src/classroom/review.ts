// A challenge made of the words that a report found most missed. It is a hangman, since that takes every entry.
import { createHash } from 'node:crypto';
import type { Context } from '../access/context.js';
import { checkCanPost } from '../access/posting.js';
import { describeWord, sensesOf } from '../dictionary/dictionary.js';
import { loadConcealment } from '../dictionary/load.js';
import { MOST_ROUNDS } from '../formats/challenge/challenge.js';
import { publishChallenge } from '../formats/challenge/create.js';
import { forca } from '../games/forca/index.js';
import { toSecret, wordsOf } from '../games/rules.js';
import { Refusal } from '../handler/refusal.js';
import type { AppContext } from '../play/model.js';
import { type Block, heading, paragraph, stack } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import type { Reply } from '../screen/reply.js';
import { rich } from '../screen/text.js';
import { count, list } from '../screen/wording.js';
import { secretsOf } from '../store/challenges.js';
import { loadRespellings } from '../store/entries.js';
import { type Entry, inherit } from '../words/entry.js';
import { challengesIn, type Report, reportOn, type ReportOptions } from './report.js';

interface Review {
  readonly entries: readonly Entry[];
  readonly removed: readonly string[];
  readonly concealed: readonly string[];
  /** Missed less often than those that fit. */
  readonly others: readonly string[];
}

async function planReview({ db, request }: Context, report: Report): Promise<Review> {
  const { whole, visible } = await loadConcealment(db, report.server, request);
  const respellings = await loadRespellings(db, report.server.id);
  const secrets = (await challengesIn(db, report)).flatMap(({ rounds, drawn }) =>
    secretsOf({ rounds }).map((secret) => ({ ...secret, drawn })),
  );
  const lastSet = new Map(secrets.map((secret) => [respellings.get(secret.word) ?? secret.word, secret]));

  /** A word in several categories keeps the sense in which it was last set. One that was only ever typed stays as it was. */
  function entryFor(word: string): Entry | undefined {
    const [senses, set] = [sensesOf(visible, word), lastSet.get(word)];
    const wasOnlyTyped = set?.drawn === false && !whole.own.has(word) && !whole.hidden.has(word);
    const typed = wasOnlyTyped ? inherit(describeWord(visible, word), { ...set, level: null }) : undefined;
    return senses.find(({ category }) => category === set?.category) ?? senses[0] ?? typed;
  }

  const words = report.missed.map(({ word }) => word);
  const entries = words.flatMap((word) => entryFor(word) ?? []);
  const leftOut = words.filter((word) => !entryFor(word));
  return {
    entries: entries.slice(0, MOST_ROUNDS),
    others: wordsOf(entries.slice(MOST_ROUNDS)),
    concealed: leftOut.filter((word) => whole.own.has(word)),
    removed: leftOut.filter((word) => !whole.own.has(word)),
  };
}

const checksumOf = ({ entries }: Review): string =>
  createHash('sha256').update(wordsOf(entries).join()).digest('base64url').slice(0, 4);

function leftOutLines({ removed, concealed, others }: Review): Block {
  return paragraph(
    removed.length > 0 && rich`Ficam de fora, porque saíram do dicionário: ${list(removed, 300)}.`,
    concealed.length > 0 &&
      rich`Ficam de fora, porque a lista está oculta por algo que vale nota: ${list(concealed, 300)}.`,
    others.length > 0 && rich`Cabem só ${MOST_ROUNDS}, e ficam de fora as menos erradas: ${list(others, 300)}.`,
  );
}

/** `seen` is a checksum of the words that the editor was shown. If they have changed since, it shows them again. */
export async function proposeReview(
  context: AppContext,
  { seen, isGraded, ...options }: ReportOptions & { seen: string; isGraded: boolean },
): Promise<Reply> {
  await checkCanPost(context);
  const report = await reportOn(context, options);
  const { roleId, args } = report;
  const review = await planReview(context, report);
  const { entries } = review;
  if (entries.length === 0) {
    throw new Refusal(
      'Não há palavras para revisar neste período. As de um desafio aberto só entram depois que ele termina.',
      leftOutLines(review),
    );
  }
  if (seen === checksumOf(review)) {
    const game = { kind: forca, variant: forca.variants[0] };
    const settings = { game, title: 'Revisão', roleId, byEditor: true, drawn: false, practice: !isGraded };
    const puzzles = entries.map((entry) => [toSecret(entry)] as const);
    return publishChallenge(context, settings, puzzles);
  }

  const publish = { acao: 'revisar', ...args, v: checksumOf(review) };
  return {
    message: {
      blocks: stack(
        heading('Desafio de revisão'),
        paragraph(rich`Uma Forca com ${count(entries.length, 'palavra')}: ${list(wordsOf(entries), 1200)}.`),
        leftOutLines(review),
      ),
      buttons: [
        { label: 'Publicar como treino', style: 'primary', call: call('relatorio', publish) },
        { label: 'Publicar valendo nota', call: call('relatorio', { ...publish, nota: 1 }) },
      ],
    },
  };
}
