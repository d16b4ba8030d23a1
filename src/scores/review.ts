// A challenge made of the words that a report found most missed.
import type { Context } from '../app/context.js';
import { Refusal } from '../app/refusal.js';
import { describeWord, sensesOf } from '../dictionary/dictionary.js';
import { loadDictionary } from '../dictionary/load.js';
import { publishChallenge } from '../formats/challenge/create.js';
import { liveWords } from '../formats/pool.js';
import { forca } from '../games/forca/index.js';
import { mention } from '../screen/mentions.js';
import { PAGE_SIZE } from '../screen/paging.js';
import type { Reply } from '../screen/reply.js';
import { rich } from '../screen/text.js';
import { checkCanPost } from '../servers/access.js';
import type { ReportOptions } from './report-filter.js';
import { challengesIn, narrowed, reportOn } from './report.js';

/** A hangman, since it takes every entry. */
export async function proposeReview(context: Context, options: ReportOptions): Promise<Reply> {
  const { db, request } = context;
  checkCanPost(request);
  const [server, filter] = await narrowed(context, options);
  const { editors: secret } = await liveWords(db, server, request);
  const words = (await reportOn(context, options)).missed
    .map(({ word }) => word)
    .filter((word) => !secret.includes(word));
  if (words.length === 0) {
    throw new Refusal(
      rich`Não há palavras para revisar neste período, e as de um desafio aberto só entram depois que ele termina. Encerre-o, ou crie outro com ${mention('desafio')}.`,
    );
  }

  // A word that is in several categories keeps the sense in which it was last set.
  const set = (await challengesIn(context, server, filter)).flatMap(({ secrets }) => secrets);
  const categories = new Map(set.map(({ word, category }) => [word, category]));
  const dictionary = await loadDictionary(db, server);
  const entries = words
    .slice(0, PAGE_SIZE)
    .map(
      (word) =>
        sensesOf(dictionary, word).find(({ category }) => category === categories.get(word)) ??
        describeWord(dictionary, word),
    );
  const terms = { kind: forca, title: 'Revisão', roleId: filter.roleId, byEditor: true, drawn: false };
  return publishChallenge(context, terms, entries);
}
