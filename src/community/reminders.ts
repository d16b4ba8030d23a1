// One direct message a day, for a player who asked for it and has not played.

import type { Context } from '../access/context.js';
import { addDays, dayOf, HOUR_MS, later, MINUTE_MS, momentOf, nextHour } from '../base/calendar.js';
import { dailiesOf, type Daily, dailySlot } from '../formats/daily/dailies.js';
import { Refusal } from '../handler/refusal.js';
import { receiptOf, type Services } from '../play/model.js';
import type { Scope } from '../screen/app.js';
import { call } from '../screen/call.js';
import { type Announcement, type Button, type Message, notice, type PostFailure } from '../screen/reply.js';
import { present, rich, strong } from '../screen/text.js';
import { mention } from '../screen/wording.js';
import { loadGamesInSlots } from '../store/games.js';
import { deleteReminder, remindersDue, saveReminder, updateReminder } from '../store/reminders.js';
import { lastDayPlayed } from '../store/results.js';
import { loadServer } from '../store/servers.js';
import type { Db } from '../store/store.js';

const DAYS_UNHEEDED = 14;
/** Discord refuses a bot that opens many conversations quickly. */
const REMINDERS_AT_ONCE = 2;

export const STOP_REMINDER: Button = {
  label: 'Parar o lembrete',
  call: call('preferencias', { acao: 'sem-lembrete' }),
};

export async function setReminder({ db, request }: Context, hour: number): Promise<void> {
  const { user, serverId, at, discord } = request;
  if (!discord) throw new Refusal('O lembrete é uma mensagem direta do Discord, e só pode ser pedido por lá.');
  const { timeZone } = await loadServer(db, serverId);
  const when = { hour, setOn: dayOf(at, timeZone), dueAt: nextHour(hour, at, timeZone) };
  await saveReminder(db, { userId: user.id, serverId, link: discord.link, ...when });
}

function reminderMessage({ label }: Daily, link: string, isLast: boolean): Message {
  return {
    ...notice(
      rich`A ${strong(label)} está esperando você!`,
      isLast &&
        rich`Faz duas semanas que você não joga, então este é o último lembrete. Para voltar a recebê-lo, use ${mention('preferencias')}.`,
    ),
    buttons: present<Button>({ label: 'Ir jogar', url: link, call: call('diaria') }, !isLast && STOP_REMINDER),
  };
}

export async function* dueReminders({ db, kinds }: Services, scope: Scope, now: Date): AsyncGenerator<Announcement> {
  const [first] = dailiesOf(kinds);
  for (const { userId, serverId, link, hour, setOn, sentOn, ref, dueAt, timeZone } of await remindersDue(
    db,
    now,
    scope,
    REMINDERS_AT_ONCE,
  )) {
    const today = dayOf(now, timeZone);
    const start = momentOf(today, hour, timeZone);
    // After a stop, or a change of time zone, it may be another hour.
    const isTime = now >= start && now < later(start, HOUR_MS) && sentOn !== today;
    const next = { dueAt: nextHour(hour, now, timeZone), ...(isTime && { sentOn: today }) };
    if (!(await updateReminder(db, { userId, dueAt }, next)) || !isTime || !first) continue;

    const [game] = await loadGamesInSlots(db, serverId, [userId], [dailySlot(first.variant, today)]);
    if (game && (game.endedAt ?? game.moves.length > 0)) continue;
    const heededOn = present(setOn, await lastDayPlayed(db, { serverId, userId, game: first.name }));
    const isLast = heededOn.every((day) => day <= addDays(today, -DAYS_UNHEEDED));
    if (isLast) await deleteReminder(db, userId);
    const receipt = receiptOf({ about: 'reminder', userId });
    yield {
      to: { userId, lastRef: ref },
      key: `${userId} ${today}`,
      message: reminderMessage(first, link, isLast),
      receipt,
    };
  }
}

export async function reminderFailed(db: Db, userId: string, failure: PostFailure, now: Date): Promise<void> {
  if (failure === 'unsent') await updateReminder(db, { userId }, { sentOn: null, dueAt: later(now, MINUTE_MS) });
  else if (failure !== 'temporary') await deleteReminder(db, userId);
}
