// A challenge made of the words that a class finds hardest: those of a list, or of a report.
import { createHash } from 'node:crypto';
import { checkCanPost } from '../../access/posting.js';
import { entriesOf } from '../../dictionary/dictionary.js';
import { type Concealment, loadConcealment, loadCorrections } from '../../dictionary/load.js';
import { MOST_ROUNDS } from '../../formats/challenge/challenge.js';
import { publishChallenge } from '../../formats/challenge/create.js';
import { createDealer } from '../../formats/pool.js';
import { entryMet } from '../../formats/review/words.js';
import { forca } from '../../games/forca/index.js';
import { type GameVariant, variantsOf } from '../../games/kind.js';
import { quiz } from '../../games/quiz/index.js';
import { type Puzzle, wordsOf } from '../../games/rules.js';
import { Refusal } from '../../handler/refusal.js';
import type { AppContext } from '../../play/model.js';
import { heading, paragraph, stack } from '../../screen/blocks.js';
import { type Args, call } from '../../screen/call.js';
import type { Reply } from '../../screen/reply.js';
import { present, rich, term } from '../../screen/text.js';
import { count, list } from '../../screen/wording.js';
import { secretsOf } from '../../store/challenges.js';
import { loadServer } from '../../store/servers.js';
import type { Entry } from '../../words/entry.js';
import { challengesIn, reportOn } from '../reports/report.js';
import { loadWordTable, type TableOptions } from '../reports/word-table.js';

interface Hardest {
  /** The hardest first. One that has been removed, or is concealed, has no entry. */
  readonly words: readonly { readonly word: string; readonly entry: Entry | undefined }[];
  readonly roleId: string | undefined;
  readonly args: Args;
}

async function hardestOfList(
  context: AppContext,
  options: TableOptions,
  { whole, visible }: Concealment,
): Promise<Hardest> {
  const { list: category, columns, roleId, args } = await loadWordTable(context, options);
  const ownOnly = entriesOf(whole, { category, ownOnly: true }).length > 0;
  const entries = new Map(entriesOf(visible, { category, ownOnly }).map((entry) => [entry.word, entry]));
  const hard = columns.filter(({ struggling }) => struggling > 0);
  return { words: hard.map(({ word }) => ({ word, entry: entries.get(word) })), roleId, args };
}

/** A word in several categories keeps the sense in which it was last set. */
async function hardestOfReport(context: AppContext, options: TableOptions, concealment: Concealment): Promise<Hardest> {
  const report = await reportOn(context, options);
  const respellings = await loadCorrections(context.db, report.server);
  const lastSet = new Map(
    (await challengesIn(context.db, report)).flatMap((challenge) =>
      secretsOf(challenge).map(({ word, category, clue }) => [
        respellings.get(word) ?? word,
        { category, clue, wasTyped: !challenge.drawn },
      ]),
    ),
  );
  const words = report.missed.map(({ word }) => ({ word, entry: entryMet(concealment, word, lastSet.get(word)) }));
  return { ...report, words };
}

/** A quiz of choosing, or else of writing, or else a hangman, which takes every entry. */
function dealPractice(entries: readonly Entry[], { visible }: Concealment): { game: GameVariant; puzzles: Puzzle[] } {
  for (const game of variantsOf([quiz, forca])) {
    const puzzles = present(
      ...entries.map((entry) => createDealer({ whole: visible, visible }).deal(game, 1, [entry])),
    );
    if (puzzles.length === entries.length) return { game, puzzles };
  }
  throw new Error('A hangman refused an entry');
}

/** `seen` is a checksum of the words that the editor was shown. If they have changed since, it shows them again. */
export async function proposePractice(
  context: AppContext,
  { seen, isGraded, ...options }: TableOptions & { seen: string; isGraded: boolean },
): Promise<Reply> {
  const { db, request } = context;
  await checkCanPost(context);
  const concealment = await loadConcealment(db, await loadServer(db, request.serverId), request);
  const hardest = options.category === undefined ? hardestOfReport : hardestOfList;
  const { words, roleId, args } = await hardest(context, options, concealment);

  const usable = words.flatMap(({ entry }) => entry ?? []);
  const [entries, others] = [usable.slice(0, MOST_ROUNDS), wordsOf(usable.slice(MOST_ROUNDS))];
  const unusable = wordsOf(words.filter(({ entry }) => !entry));
  const concealed = unusable.filter((word) => concealment.whole.own.has(word));
  const removed = unusable.filter((word) => !concealed.includes(word));
  const leftOut = paragraph(
    removed.length > 0 &&
      rich`Ficam de fora, porque saíram ${term('das listas', 'do dicionário')}: ${list(removed, 300)}.`,
    concealed.length > 0 &&
      rich`Ficam de fora, porque a lista está oculta por algo que vale nota: ${list(concealed, 300)}.`,
    others.length > 0 && rich`Cabem só ${MOST_ROUNDS}, e ficam de fora as menos erradas: ${list(others, 300)}.`,
  );
  if (entries.length === 0)
    throw new Refusal('Não há palavras para revisar. As que estão em jogo só entram no fim do prazo.', leftOut);

  const { game, puzzles } = dealPractice(entries, concealment);
  const checksum = createHash('sha256').update(wordsOf(entries).join()).digest('base64url').slice(0, 4);
  if (seen === checksum) {
    // `words` tells two lists' challenges apart, which would otherwise pass for one that was asked for twice.
    const settings = {
      game,
      title: 'Revisão',
      roleId,
      byEditor: true,
      drawn: false,
      practice: !isGraded,
      words: checksum,
    };
    return publishChallenge(context, settings, puzzles);
  }

  const publish = { acao: 'revisar', ...args, v: checksum };
  return {
    message: {
      blocks: stack(
        heading('Revisão'),
        paragraph(
          rich`${game.variant.label}, com ${count(entries.length, 'palavra')}: ${list(wordsOf(entries), 1200)}.`,
          game.kind === forca && 'Para ser um quiz, todas precisam de uma dica.',
        ),
        leftOut,
      ),
      buttons: [
        { label: 'Publicar como treino', style: 'primary', call: call('relatorio', publish) },
        { label: 'Publicar valendo nota', call: call('relatorio', { ...publish, nota: 1 }) },
      ],
    },
  };
}
