import { addDays, type Day, showShortDay } from '../../base/calendar.js';
import { categoryToken } from '../../dictionary/dictionary.js';
import type { Format } from '../../play/model.js';
import { paragraph } from '../../screen/blocks.js';
import { type Call, call } from '../../screen/call.js';
import { joined, strong, type Text } from '../../screen/text.js';
import { count } from '../../screen/wording.js';
import { loadServer } from '../../store/servers.js';
import { loadReview, type Review } from './words.js';

export interface ReviewSeries {
  /** The day that its answers count for. */
  readonly day: Day;
  readonly category?: string;
}

export const reviewCall = (acao?: string, category?: string): Call =>
  call('revisar', { acao, categoria: category && categoryToken(category) });

/** How many words are due, or else when the next ones are. */
export function outlook({ due, waiting, today }: Review): Text {
  if (due.length > 0) return strong(`${count(due.length, 'palavra')} para revisar hoje.`);
  const next = waiting[0]?.dueOn;
  if (next === undefined) return 'Nada para revisar hoje.';
  const words = count(waiting.filter(({ dueOn }) => dueOn === next).length, 'palavra volta', 'palavras voltam');
  return `Tudo em dia! ${words} ${next === addDays(today, 1) ? 'amanhã' : `em ${showShortDay(next)}`}.`;
}

/** A short quiz of the words that its player has missed. */
export const review: Format<ReviewSeries> = {
  name: 'review',
  label: 'revisao',
  freesSlot: true,
  leavesNoResult: true,
  costOfGivingUp: 'O que você já respondeu fica guardado.',
  title: () => 'Revisão',
  objection: (options) =>
    Object.keys(options).length > 0 ? 'Uma revisão só tem as palavras que você errou.' : undefined,
  countsAs: ({ variant }) => ({ game: variant.name, ranking: 'never' }),
  whyUnscored: () => 'A revisão não conta para o ranking.',
  // So stopping costs nothing, and does not show the word that was left on the board.
  whyVoid: (_game, outcome) => (outcome === 'won' || outcome === 'lost' ? undefined : 'A pergunta ficou para depois'),
  async after(context, { serverId, series: { category }, revealed }) {
    const now = await loadReview(context, await loadServer(context.db, serverId), category);
    const learnt = now.words
      .filter(({ entry, progress }) => progress.stage === 'learnt' && revealed.some(({ word }) => word === entry.word))
      .map(({ entry }) => strong(entry.word));
    return {
      blocks: [paragraph(learnt.length > 0 && ['Você aprendeu: ', joined(', ', ...learnt), '!'], outlook(now))],
      buttons: [
        now.due.length > 0
          ? { label: 'Continuar a revisão', style: 'primary', call: reviewCall('comecar', category) }
          : { label: 'Ver o meu progresso', style: 'primary', call: reviewCall() },
      ],
    };
  },
};
