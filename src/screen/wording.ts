// Numbers, lists and quotations, as Brazilians write them.
import { call, type Call } from './call.js';
import { joined, plain, type Text } from './text.js';

const numberFormat = new Intl.NumberFormat('pt-BR');

export const number = (value: number): string => numberFormat.format(value);

export function count(value: number, one: string, many = `${one}s`): string {
  return `${number(value)} ${value === 1 ? one : many}`;
}

export function percent(part: number, whole = 1): string {
  return `${whole === 0 ? 0 : Math.round((100 * part) / whole)}%`;
}

const UNITS = { day: 86_400, hour: 3600, minute: 60 };

/** “em 3 horas”, or “há 2 dias”. */
export function inTime(seconds: number): string {
  const [unit, size] = Object.entries(UNITS).find(([, length]) => Math.abs(seconds) >= 2 * length) ?? ['second', 1];
  return new Intl.RelativeTimeFormat('pt-BR').format(Math.round(seconds / size), unit as keyof typeof UNITS);
}

/** “40 s”, “2 min 5 s” or “3 h 10 min”. */
export function duration(milliseconds: number): string {
  const seconds = Math.max(1, Math.round(milliseconds / 1000));
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60) return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  return minutes > 0 ? `${minutes} min ${seconds % 60} s` : `${seconds} s`;
}

export function shortened(text: string, longest: number): string {
  return text.length > longest ? `${text.slice(0, longest).replace(/\p{Surrogate}/u, '')}…` : text;
}

/** Input quoted back to whoever typed it, which can be of any length. */
export const quote = (text: string, longest = 50): string => `“${shortened(text, longest)}”`;

/** “A, B e C”, or “A, B e mais 7” when they would pass `room` characters or are only the first of `total`. */
export function list(items: readonly Text[], room = 400, total = items.length): Text {
  let used = 0;
  const fitting = items.filter((item, index) => (used += plain(item).length + 2) <= room || index === 0);
  const shown = fitting.length < total ? [...fitting, `mais ${number(total - fitting.length)}`] : fitting;
  return joined(' e ', shown.length > 1 && joined(', ', ...shown.slice(0, -1)), shown.at(-1));
}

/** The argument with which a button asks for all of a command's options. */
export const ASK_OPTIONS = 'formulario';

/** A command is typed in Discord and the terminal. On the page it is a button, which has a name of its own. */
const PAGE_NAMES: Readonly<Record<string, string>> = {
  ajuda: 'Como jogar',
  desafio: 'Criar desafio',
  diaria: 'Jogos do dia',
  'dicionario add': 'Adicionar palavras',
  'dicionario colar': 'Nova lista',
  'dicionario editar': 'Corrigir palavra',
  'dicionario exportar': 'Exportar',
  'dicionario importar': 'Nova lista',
  'dicionario limpar': 'Apagar lista',
  'dicionario listar': 'Listas',
  'dicionario remover': 'Remover palavra',
  disputa: 'Disputa ao vivo',
  preferencias: 'Preferências',
  relatorio: 'Relatório',
  servidor: 'Ajustes',
  stats: 'Estatísticas',
};

export const capitalised = (text: string): string => text.replace(/^./, (initial) => initial.toUpperCase());

/** Takes a command as it is typed, without its slash. */
export const pageName = (typed: string): string => PAGE_NAMES[typed] ?? capitalised(typed);

export const mention = (name: string): Text => ({ type: 'command', name, text: pageName(name) });

export function pageButton(typed: string, args: Call['args'] = {}): { label: string; call: Call } {
  const [command = '', acao] = typed.split(' ');
  return { label: pageName(typed), call: call(command, { acao, ...args }) };
}

export const WITH_OPTIONS = { [ASK_OPTIONS]: 'sim' } as const;
