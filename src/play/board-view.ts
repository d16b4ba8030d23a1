// What the boards of all games have in common: the title, the deadline, the ending and the buttons.
import { isFree } from './game.js';
import type { Finale, Scene } from './scene.js';
import type { Visual } from '../servers/settings.js';
import { call } from '../screen/call.js';
import type { Button, Form, Message } from '../screen/reply.js';
import { confirmation } from '../views/confirmation.js';
import { ending, type Afterword } from './ending-view.js';
import type { GameView } from '../games/view.js';
import { LEVEL_LABELS } from '../views/labels.js';
import { countdown, lines, plain, present } from '../views/text.js';

export interface Extras {
  readonly visual: Visual;
  /** News about the request being answered. */
  readonly note?: string;
  readonly afterword?: Afterword;
  readonly isPublic?: boolean;
  /** The player has not started today's daily word. */
  readonly dailyWaiting?: boolean;
}

export const TODAYS_WORD = call('palavra', { acao: 'hoje' });

export function title(view: GameView, { mode, series }: Pick<Scene, 'mode' | 'series'>): string {
  if (series?.type === 'challenge') return `Desafio de ${view.name}, rodada ${series.round} de ${series.rounds}`;
  const name = view.modes.find(([known]) => known === mode)?.[1] ?? view.name;
  return series ? `${name} nº ${series.number}` : name;
}

export function describeOptions({ hard, letters, category, level, classic, seconds }: Scene['options']): string[] {
  return present(
    letters !== undefined && `${letters} letras`,
    hard !== undefined && (hard ? 'modo difícil' : 'modo normal'),
    category !== undefined && `categoria ${plain(category)}`,
    level && `nível ${LEVEL_LABELS[level]}`,
    classic !== undefined && `palavra ${classic} da lista clássica`,
    seconds !== undefined && `${seconds} segundos`,
  );
}

function heading(view: GameView, scene: Scene): string {
  const { hard, letters, category, level, classic, hint } = scene.options;
  // The other games show the secret's own category on the board.
  const chosen = describeOptions({
    hard: hard ? true : undefined,
    category: letters ? category : undefined,
    level,
    classic,
  });
  return lines(
    `### ${title(view, scene)}`,
    chosen.length > 0 && `-# ${chosen.join(', ')}`,
    hint !== undefined && !scene.finale && `Dica: ${plain(hint)}`,
  );
}

function timeLeft({ deadline, options, mode }: Scene): string | false {
  if (!deadline) return false;
  if (options.seconds !== undefined) return `O tempo acaba ${countdown(deadline)}.`;
  return mode === 'desafio' && `-# O desafio termina ${countdown(deadline)}.`;
}

function playingButtons(view: GameView, { kind, id: partida, version, board }: Scene, visual: Visual): Button[] {
  const keys = view.keyboard?.(board, visual) ?? [];
  return [
    ...keys.map(({ guess, label, style, disabled }) => ({
      label,
      style,
      disabled,
      key: true,
      call: call(kind, { partida, chute: guess }),
    })),
    // Phones remember a form's text by its id, so the id changes with each move.
    { label: 'Chutar', style: 'primary', call: call(kind, { acao: 'chutar', partida, v: version }) },
    { label: 'Desistir', call: call(kind, { acao: 'desistir', partida }) },
  ];
}

function nextButton({ kind, id: partida, series }: Scene): Button {
  if (series?.type !== 'challenge')
    return { label: 'Jogar outra', style: 'primary', call: call(kind, { acao: 'outra', partida }) };
  const [label, acao] = series.round < series.rounds ? ['Próxima palavra', 'jogar'] : ['Resultado', 'resultado'];
  return { label, style: 'primary', call: call('desafio', { acao, desafio: series.challengeId }) };
}

function endedButtons(view: GameView, scene: Scene, { secrets, tries }: Finale): Button[] {
  const { kind, id: partida, mode } = scene;
  return present<Button>(
    nextButton(scene),
    mode !== 'canal' &&
      secrets.length > 0 && { label: 'Compartilhar', call: call(kind, { acao: 'compartilhar', partida }) },
    view.analysable && tries > 0 && { label: 'Análise', call: call(kind, { acao: 'analise', partida }) },
  );
}

function offersDaily({ mode, finale }: Scene): boolean {
  // Yesterday's game, finished after midnight, leads on to today's.
  return mode === 'diaria' ? finale !== undefined : isFree(mode) && mode !== 'canal';
}

export function boardMessage(view: GameView, scene: Scene, extras: Extras): Message {
  const { kind, id, version, finale } = scene;
  const { visual, note, dailyWaiting, isPublic = false } = extras;
  const board = view.draw(scene, visual);
  const outcome = finale ? ending(view, scene, finale, extras) : timeLeft(scene);
  // A screen reader starts at the top, so there the news comes first.
  const body = visual === 'texto' ? [note, finale && outcome, ...board, !finale && outcome] : [...board, outcome, note];
  return {
    blocks: present(heading(view, scene), ...body),
    buttons: present<Button>(
      ...(finale ? endedButtons(view, scene, finale) : playingButtons(view, scene, visual)),
      dailyWaiting && offersDaily(scene) && { label: 'Palavra do dia', style: 'success', call: TODAYS_WORD },
    ),
    tone: finale && (finale.ending === 'won' ? 'good' : 'bad'),
    board: { id, version, isPublic, guess: call(kind, { partida: id }) },
  };
}

export function confirmGivingUp(kind: string, partida: string): Message {
  return confirmation(
    'Desistir da palavra do dia? Conta como derrota, zera a sua sequência, e não há outra tentativa.',
    call(kind, { acao: 'desistir', partida, confirmar: 'sim' }),
    call(kind, { partida }),
  );
}

export function guessForm(view: GameView, kind: string, partida?: string, version?: string): Form {
  return {
    title: view.name,
    call: call(kind, { partida, v: version }),
    fields: [{ name: 'chute', label: view.prompt }],
  };
}
