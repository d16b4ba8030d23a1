// The day's post: yesterday's winners and words, and who has played today.

import { addDays, type Day, showShortDay } from '../base/calendar.js';
import type { Moment } from '../base/clock.js';
import { dailiesOf, type Daily, lastClosedDay, othersButton, PLAY_BUTTON } from '../formats/daily/dailies.js';
import { liveDailyWords } from '../formats/pool.js';
import { wordsOf } from '../games/rules.js';
import { effort } from '../games/view.js';
import type { Services } from '../play/model.js';
import { dayStreaks } from '../play/points.js';
import { aside, heading, paragraph, stack } from '../screen/blocks.js';
import type { Message } from '../screen/reply.js';
import { joined, present, rich, strong, type Text } from '../screen/text.js';
import { count, list } from '../screen/wording.js';
import { loadDailyWords, loadDaysSolved } from '../store/draws.js';
import { type DayOutcome, loadOutcomes } from '../store/results.js';
import type { ServerSettings } from '../store/servers.js';

const ROOM_A_LINE = 120;

async function yesterdaysLines(
  { db, kinds }: Services,
  server: ServerSettings,
  day: Day,
  moment: Moment,
): Promise<Text[]> {
  const dailies = dailiesOf(kinds);
  const games = dailies.map(({ name }) => name);
  const [outcomes, drawn, live, solved] = await Promise.all([
    loadOutcomes(db, { server: server.id, on: day, games }),
    loadDailyWords(db, server.id, day),
    liveDailyWords(db, server, moment),
    loadDaysSolved(db, server.id, games, day),
  ]);
  const lines = dailies.flatMap(({ name, kind, variant }) => {
    const best = outcomes.find(({ game }) => game === name);
    const words = wordsOf(drawn.find((one) => one.variant === variant.name)?.secrets ?? []).filter(
      (word) => !live.includes(word),
    );
    if (!best) return [];
    const winners = best.won
      ? rich`👑 ${list(
          best.names.map((winner) => strong(winner)),
          ROOM_A_LINE,
          best.players,
        )}, ${effort(kind.view, best)}`
      : 'ninguém acertou';
    // Covered, since whoever missed the day can still play it for fun.
    return [
      rich`${variant.label}${words.length > 0 && rich` (${{ type: 'spoiler', text: words.join(', ') }})`}: ${winners}.`,
    ];
  });
  const { current } = dayStreaks(
    solved.map((solvedOn) => ({ day: solvedOn, won: true })),
    addDays(day, 1),
  );
  return present(...lines, current > 0 && `Sequência do servidor: ${count(current, 'dia')}.`);
}

/** “Palavra: Ana e Bia em 3 tentativas; Caio em 5; Duda não acertou.” */
function todaysLine({ name, kind: { view }, variant }: Daily, all: readonly DayOutcome[]): Text | false {
  const outcomes = all.filter(({ game }) => game === name);
  const groups = outcomes.map((outcome, index) => {
    const { won, tries, names, players } = outcome;
    const howWell = index > 0 && view.measure === 'tries' ? `em ${tries}` : effort(view, outcome);
    const how = won ? howWell : `não ${players > 1 ? 'acertaram' : 'acertou'}`;
    return rich`${list(names, ROOM_A_LINE / outcomes.length, players)} ${how}`;
  });
  return groups.length > 0 && rich`${variant.label}: ${joined('; ', ...groups)}.`;
}

export async function drawDayPost(
  services: Services,
  server: ServerSettings,
  day: Day,
  moment: Moment,
): Promise<Message> {
  const { db, kinds } = services;
  const [dailies, yesterday] = [dailiesOf(kinds), addDays(day, -1)];
  const outcomes = await loadOutcomes(db, { server: server.id, on: day, games: dailies.map(({ name }) => name) });
  const past =
    yesterday <= lastClosedDay(moment, server.timeZone)
      ? await yesterdaysLines(services, server, yesterday, moment)
      : [];
  const today = present(...dailies.map((daily) => todaysLine(daily, outcomes)));
  return {
    blocks: stack(
      heading(`Jogos do dia, ${showShortDay(day)}`),
      past.length > 0 && paragraph(strong('Ontem'), ...past),
      paragraph(strong('Hoje'), ...today, today.length === 0 && 'Ninguém jogou ainda. Quem começa?'),
      server.ownWordsOnly && aside('As palavras saem do dicionário deste servidor, enquanto houver.'),
    ),
    buttons: [PLAY_BUTTON, othersButton(day)],
  };
}
