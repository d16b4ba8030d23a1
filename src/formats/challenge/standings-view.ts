import { LET_ALL_IN } from '../../classes/calls.js';
import type { Grade } from '../../scores/grade.js';
import { ownPlace, placesBlock } from '../../scores/ranking-view.js';
import { heading, paragraph, stack, type Block } from '../../screen/blocks.js';
import { call } from '../../screen/call.js';
import { pageButtons, pageNumber } from '../../screen/paging.js';
import type { Button, Message } from '../../screen/reply.js';
import { countdown, present, rich, strong, type Text } from '../../screen/text.js';
import { list } from '../../screen/wording.js';
import { challengeCall, type Poster, withdrawnLine, wordsButton } from './card.js';
import type { Entrant } from './challenge.js';

export const wordsLine = (words: readonly string[]): Text =>
  rich`${words.length > 1 ? 'Palavras' : 'Palavra'}: ${list(words, 1200)}.`;

type Row = Entrant & { readonly right: number; readonly asked: number };

function progress({ right, asked, finished }: Row, { poster: { isMatch }, isOver }: Standings): string {
  const left = isMatch || isOver ? 0 : asked - finished;
  if (asked === 0) return 'sem rodada que conte';
  return `acertou ${right} de ${asked}${left > 0 ? `; ${left > 1 ? 'faltam' : 'falta'} ${left}` : ''}`;
}

const MISSING = [
  ['waiting', 'Quem espera você liberar'],
  ['pending', 'Quem ainda não começou'],
  ['absent', 'Quem faltou, e fica com zero'],
  ['notDone', 'Quem não fez, e fica sem nota'],
] as const;

function missingLines({ missing }: Standings): Text[] {
  return MISSING.flatMap(([state, label]) => {
    const names = missing.filter((pupil) => pupil.state === state).map(({ name }) => name);
    return names.length > 0 ? [rich`${strong(label)}: ${list(names, 1500)}.`] : [];
  });
}

export interface Standings {
  readonly poster: Poster;
  readonly entrants: readonly Row[];
  readonly own: Entrant | undefined;
  /** Known only of a class on the page. */
  readonly missing: readonly { readonly name: string; readonly state: Grade['state'] | 'waiting' }[];
  readonly withdrawn: number;
  readonly page: number;
  readonly pages: number;
  readonly isOver: boolean;
  readonly takesMoves: boolean;
  /** Empty while they are secret. */
  readonly words: readonly string[];
  readonly canClose: boolean;
  readonly canSeeWords: boolean;
  readonly canVoid: boolean;
  readonly canDelete: boolean;
  readonly offersGradebook: boolean;
  readonly offersFile: boolean;
}

function state({ poster, isOver, takesMoves, words }: Standings): Text {
  if (isOver) return rich`${poster.isMatch ? 'Encerrada' : 'Encerrado'}.${words.length > 0 && [' ', wordsLine(words)]}`;
  if (poster.isMatch) return 'Em andamento.';
  if (takesMoves) return rich`Termina ${countdown(poster.deadline)}.`;
  return 'O prazo acabou. O resultado fecha em até dez minutos, assim que eu tiver certeza da hora.';
}

/** Nobody with no points has a place. */
function scores(standings: Standings): Block[] {
  const { entrants, isOver } = standings;
  if (entrants.length === 0) return [paragraph(isOver ? 'Ninguém jogou.' : 'Ninguém jogou até agora.')];
  const rows = entrants.map((entrant) => ({ ...entrant, remark: progress(entrant, standings) }));
  const scorers = rows.filter(({ points }) => points > 0);
  const others = rows.slice(scorers.length).map(({ name, remark }) => `${name}: sem pontos (${remark})`);
  return stack(scorers.length > 0 && placesBlock(scorers, ''), paragraph(...others));
}

export function challengeStandings(standings: Standings): Message {
  const { poster, own, page, pages, isOver, missing, withdrawn } = standings;
  const { id, voided } = poster;
  return {
    blocks: stack(
      heading(`Resultado: ${poster.title}`),
      paragraph(
        state(standings),
        voided.length > 0 &&
          rich`${voided.length > 1 ? 'Rodadas anuladas' : 'Rodada anulada'}: ${list(voided.toSorted((a, b) => a - b).map(String))}.`,
      ),
      ...scores(standings),
      paragraph(own && (own.points > 0 ? ownPlace(own) : `Você ${isOver ? '' : 'ainda '}não pontuou.`)),
      paragraph(...missingLines(standings), withdrawnLine(withdrawn)),
      pageNumber(page, pages),
    ),
    buttons: present<Button>(
      ...pageButtons(challengeCall('resultado', id), page, page < pages),
      missing.some(({ state }) => state === 'waiting') && LET_ALL_IN,
      !isOver && { label: 'Atualizar', call: call('desafio', { acao: 'resultado', desafio: id, pagina: page }) },
      standings.offersGradebook && { label: 'Boletim', style: 'primary', call: challengeCall('boletim', id) },
      standings.offersFile && { label: 'Baixar planilha', call: challengeCall('planilha', id) },
      standings.canSeeWords && wordsButton(id),
      standings.canVoid && {
        label: voided.length > 0 ? 'Anular ou devolver' : 'Anular rodada',
        call: challengeCall('anular', id),
      },
      standings.canClose && { label: 'Encerrar agora', style: 'danger', call: challengeCall('encerrar', id) },
      standings.canDelete && { label: 'Apagar', style: 'danger', call: challengeCall('apagar', id) },
    ),
  };
}
