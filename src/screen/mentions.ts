// A command is typed in Discord and the terminal. On the page it is a button, which has a name of its own.
import { call, type Call } from './call.js';
import { code, either, strong, type Text } from './text.js';

/** The argument with which a button asks for all of a command's options. */
export const ASK_OPTIONS = 'formulario';

const PAGE_NAMES: Readonly<Record<string, string>> = {
  ajuda: 'Como jogar',
  desafio: 'Criar desafio',
  diaria: 'Jogos do dia',
  'dicionario add': 'Adicionar palavras',
  'dicionario colar': 'Importar lista',
  'dicionario editar': 'Corrigir palavra',
  'dicionario exportar': 'Exportar',
  'dicionario importar': 'Importar lista',
  'dicionario limpar': 'Apagar lista',
  'dicionario listar': 'Ver palavras',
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

export const mention = (typed: string): Text => either(code(`/${typed}`), strong(pageName(typed)));

export function pageButton(typed: string, args: Call['args'] = {}): { label: string; call: Call } {
  const [command = '', acao] = typed.split(' ');
  return { label: pageName(typed), call: call(command, { acao, ...args }) };
}

export const WITH_OPTIONS = { [ASK_OPTIONS]: 'sim' } as const;
