import { choice, orElse, withDetails } from '../app/options.js';
import type { Period } from '../base/calendar.js';

export const PERIOD_LABELS: Readonly<Record<Period, string>> = {
  hoje: 'hoje',
  semana: 'esta semana',
  mes: 'este mês',
  sempre: 'desde sempre',
};

export const USUAL_PERIOD: Period = 'mes';
export const PERIOD_CHOICE = withDetails(
  { label: 'período', onPage: { blank: 'Padrão' } },
  choice('periodo', 'O período (padrão: este mês)', PERIOD_LABELS),
);
export const PERIOD_OPTION = orElse(USUAL_PERIOD, PERIOD_CHOICE);
