import type { Period } from '../base/calendar.js';
import type { Level } from '../dictionary/entry.js';
import type { Visual } from '../servers/settings.js';

export const LEVEL_LABELS: Readonly<Record<Level, string>> = { facil: 'fácil', medio: 'médio', dificil: 'difícil' };

export const PERIOD_LABELS: Readonly<Record<Period, string>> = {
  semana: 'esta semana',
  mes: 'este mês',
  sempre: 'desde sempre',
};

export const VISUAL_LABELS: Readonly<Record<Visual, string>> = {
  cores: 'cores',
  contraste: 'contraste (para daltonismo)',
  texto: 'texto (para leitor de tela)',
};
