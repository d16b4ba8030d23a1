import { bullets, paragraph, stack, type Block } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import { confirmation } from '../screen/confirmation.js';
import type { Message } from '../screen/reply.js';
import { countdown, either, rich, strong, type Text } from '../screen/text.js';
import { count, list, quote } from '../screen/wording.js';
import { categoryToken } from './dictionary.js';
import { entryLine } from './entries-view.js';
import type { Batch, Entry } from './entry.js';

const PROBLEMS_SHOWN = 5;

const wordsIn = (entries: readonly Entry[]): string[] => [...new Set(entries.map(({ word }) => word))];

const whose = (category: string | undefined): Text =>
  category === undefined
    ? rich`${either('do servidor', 'da turma')}, de todas as categorias`
    : `da categoria ${quote(category)}`;

export function problemList(problems: readonly Text[]): Block[] {
  const others = problems.length - PROBLEMS_SHOWN;
  return stack(
    bullets(problems.slice(0, PROBLEMS_SHOWN)),
    others > 0 && paragraph(`Também não achei mais ${count(others, 'palavra')}.`),
  );
}

function undoable({ batchId: lote, expiresAt }: Batch, blocks: readonly Block[]): Message {
  return {
    blocks: [...blocks, paragraph(rich`Se foi engano, use ${strong('Desfazer')}, que expira ${countdown(expiresAt)}.`)],
    buttons: [{ label: 'Desfazer', call: call('dicionario', { acao: 'restaurar', lote }) }],
  };
}

export function removedMessage(
  batch: Batch,
  entries: readonly Entry[],
  problems: readonly Text[],
  fromOneCategory: boolean,
): Message {
  const { length } = wordsIn(entries);
  const subject =
    length === 1 ? 'Esta palavra não será mais sorteada' : `Estas ${count(length, 'palavra')} não serão mais sorteadas`;
  const removed = entries.map((entry) => entryLine(entries.length > 1 ? { ...entry, level: null, clue: null } : entry));
  return undoable(batch, [
    paragraph(`${subject} ${fromOneCategory ? 'nessa categoria' : 'aqui'}:`, list(removed)),
    ...problemList(problems),
  ]);
}

export function clearingQuestion(entries: readonly Entry[], category: string | undefined): Message {
  return confirmation(
    [
      paragraph(
        rich`Remover ${strong(count(entries.length, 'palavra'))} ${whose(category)}?`,
        rich`${list(wordsIn(entries))}.`,
        'As que vêm com o Verbete ficam, e as partidas e os desafios abertos não mudam. Dá para desfazer.',
      ),
    ],
    call('dicionario', { acao: 'limpar', categoria: category && categoryToken(category), confirmar: entries.length }),
    call('dicionario', { acao: 'manter' }),
  );
}

export function clearedMessage(batch: Batch, entries: readonly Entry[], category: string | undefined): Message {
  return undoable(batch, [paragraph(rich`Pronto: removi ${count(entries.length, 'palavra')} ${whose(category)}.`)]);
}
