import { Refusal } from '../app/refusal.js';
import { addDays, periodStart, type Day, type Period } from '../base/calendar.js';
import { parseDay, showDay } from '../base/typed-dates.js';
import type { Args } from '../screen/call.js';
import { code, rich } from '../screen/text.js';
import { quote } from '../screen/wording.js';
import { PERIOD_LABELS, USUAL_PERIOD } from './period.js';
import type { Totals } from './results.js';

const HALF_A_YEAR = 182;

export interface ReportOptions {
  readonly period?: Period;
  readonly from?: string;
  readonly to?: string;
  readonly roleId?: string;
}

export interface ReportFilter {
  readonly from: Day;
  readonly to: Day;
  readonly roleId: string | undefined;
  readonly label: string;
  /** For a button to ask for the same report. */
  readonly args: Args;
}

export interface MemberReport extends Totals {
  readonly userId: string;
  readonly name: string;
  /** Once for each time. */
  readonly missed: readonly string[];
}

function dayTyped(option: string, text: string, today: Day, notBefore?: Day): Day {
  const day = parseDay(text, today, notBefore);
  if (day) return day;
  throw new Refusal(
    rich`Não entendi a data ${quote(text)} em ${code(option)}. Escreva dia e mês, como 5/3 ou 05/03/2026.`,
  );
}

export function filterOf({ period, roleId, ...typed }: ReportOptions, today: Day): ReportFilter {
  if (typed.from === undefined && typed.to === undefined) {
    const periodo = period ?? USUAL_PERIOD;
    return {
      from: periodStart(periodo, today),
      to: today,
      roleId,
      label: PERIOD_LABELS[periodo],
      args: { periodo, cargo: roleId },
    };
  }
  if (period)
    throw new Refusal(rich`Use ${code('periodo')}, ou então ${code('de')} e ${code('ate')}: só um dos jeitos.`);

  // With no year, a range starts on the last such day, and ends on the first one after that, or else the nearest.
  const from = typed.from === undefined ? undefined : dayTyped('de', typed.from, today);
  const to = typed.to === undefined ? today : dayTyped('ate', typed.to, today, from ?? addDays(today, -HALF_A_YEAR));
  if (from !== undefined && from > to) {
    throw new Refusal(
      rich`A data de ${code('de')} (${showDay(from)}) vem depois da de ${code('ate')} (${showDay(to)}). Troque as duas.`,
    );
  }
  const label = from === undefined ? `até ${showDay(to)}` : `de ${showDay(from)} a ${showDay(to)}`;
  return { from: from ?? periodStart('sempre', today), to, roleId, label, args: { de: from, ate: to, cargo: roleId } };
}
