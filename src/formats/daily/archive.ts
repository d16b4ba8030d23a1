// `/diaria dia:` plays a closed day that the server had and this player missed.

import { type Day, dayOf, showDay, showShortDay } from '../../base/calendar.js';
import { loadConcealment } from '../../dictionary/load.js';
import { readDay } from '../../handler/options.js';
import { Refusal } from '../../handler/refusal.js';
import { AUDIENCES } from '../../play/audiences.js';
import { loadPlayer } from '../../play/load.js';
import type { AppContext, Format, PlayerContext } from '../../play/model.js';
import { optionsFor, startDealt, type StartOptions } from '../../play/start.js';
import { aside } from '../../screen/blocks.js';
import { type Call, call } from '../../screen/call.js';
import { type Button, inPlace, notice, type Reply } from '../../screen/reply.js';
import { present } from '../../screen/text.js';
import { type DailyWords, loadMissedDailies } from '../../store/draws.js';
import { loadServer } from '../../store/servers.js';
import {
  DAILIES_BUTTON,
  dailiesOf,
  type Daily,
  dailyDeadline,
  dailyOf,
  type DailySeries,
  dailySlot,
  lastClosedDay,
} from './dailies.js';
import { daily } from './format.js';

const UNCOUNTED = 'Jogo de outro dia: não conta para o ranking nem para a sequência.';

const archiveCall = (day: Day, variant?: string): Call => call('diaria', { jogo: variant, dia: day });

export const archive: Format<DailySeries> = {
  name: 'archive',
  label: 'arquivo',
  leavesNoResult: true,
  costOfGivingUp: 'Você vê a resposta, e não há outra tentativa.',
  title: ({ variant, series }) => `${dailyOf(variant).label} nº ${series.number}, de ${showDay(series.day)}`,
  objection: (options, kind) => daily.objection?.(options, kind),
  countsAs: ({ variant }) => ({ game: dailyOf(variant).name, ranking: 'never' }),
  whyUnscored: () => UNCOUNTED,
  during: () => ({ blocks: [aside(UNCOUNTED)] }),
  after: (_context, { series }) => ({
    buttons: [{ label: 'Outro dia', style: 'primary', call: archiveCall(series.day) }],
  }),
};

/** The nearest to `day` first. A day with a concealed word waits, as its list does. */
async function missedDailies(
  { db, kinds, request }: PlayerContext,
  day: Day,
  chosen: Daily | undefined,
): Promise<DailyWords[]> {
  const server = await loadServer(db, request.serverId);
  const { whole, visible } = await loadConcealment(db, server, request);
  const asked = { serverId: server.id, userId: request.user.id, day, lastDay: lastClosedDay(request, server.timeZone) };
  const missed = await loadMissedDailies(
    db,
    asked,
    (chosen ? [chosen] : dailiesOf(kinds)).map(({ variant }) => variant.name),
  );
  return missed.filter(({ secrets }) =>
    secrets.every(({ word }) => visible.drawable.has(word) || !whole.drawable.has(word)),
  );
}

export async function playPastDay(
  app: AppContext,
  typed: string,
  chosen: Daily | undefined,
  asked: StartOptions,
): Promise<Reply> {
  const context = await loadPlayer(app, {}, asked.guess);
  const { request, timeZone, kinds } = context;
  const day = readDay('dia', typed, dayOf(request.at, timeZone));
  const [nearest] = await missedDailies(context, day, chosen);
  const game = dailiesOf(kinds).find(({ variant }) => variant.name === nearest?.variant);
  if (nearest?.day === day && game) {
    const deal = {
      secrets: nearest.secrets,
      series: { day, number: nearest.number },
      slot: `arquivo:${dailySlot(game.variant, day)}`,
    };
    const setup = { ...game, audience: AUDIENCES.player, format: archive };
    return startDealt(context, { setup, options: optionsFor(context, setup, asked.options), deal }, asked);
  }

  // The day has closed by the host's clock, which is not trusted yet.
  if (day > lastClosedDay(request, timeZone) && dailyDeadline(day, timeZone) < request.at)
    throw new Refusal(`Ainda estou conferindo o relógio. Peça o dia ${showDay(day)} de novo em dez minutos.`);
  const why =
    day > lastClosedDay(request, timeZone)
      ? `O dia ${showDay(day)} ainda não fechou.`
      : `Não há jogo de ${showDay(day)} que você tenha deixado de jogar.`;
  const offer = nearest && game && `O mais próximo é ${game.label} nº ${nearest.number}, de ${showDay(nearest.day)}.`;
  return inPlace({
    ...notice(
      why,
      offer ?? 'E você não perdeu nenhum outro dia por aqui!',
      asked.guess !== undefined && 'O seu chute não foi jogado.',
    ),
    buttons: present<Button>(
      nearest && {
        label: `Jogar o de ${showShortDay(nearest.day)}`,
        style: 'primary',
        call: archiveCall(nearest.day, nearest.variant),
      },
      { ...DAILIES_BUTTON, style: undefined },
    ),
  });
}
