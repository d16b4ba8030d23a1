// What the boards of all games have in common: the title, the deadline, the ending and the buttons.
import { type Day, SECOND_MS } from '../base/calendar.js';
import { DEFAULT_PREFERENCES } from '../games/kind.js';
import { describeOptions } from '../games/options.js';
import { aside, type Block, heading, paragraph, stack } from '../screen/blocks.js';
import { call, type Call } from '../screen/call.js';
import type { Board, Button, Message, Receipt } from '../screen/reply.js';
import { countdown, joined, present, rich } from '../screen/text.js';
import { loadResults, loadResultsOfGame } from '../store/results.js';
import { ending } from './ending.js';
import type { Extras } from './format.js';
import { type Finale, type Game, type Scene, sceneOf } from './game.js';
import type { Table } from './load.js';

/** What a post was, for when the front end says how it went. */
export type Posted =
  | { readonly about: 'board'; readonly gameId: string; readonly version: number; readonly sentAt: number }
  | { readonly about: 'share'; readonly gameId: string }
  /** A challenge's first card, or any later change to it. */
  | { readonly about: 'challenge' | 'card'; readonly challengeId: string }
  | { readonly about: 'recap'; readonly serverId: string; readonly day: Day };

export const receiptOf = (posted: Posted): Receipt => posted;

/** What to say of the request being answered. */
export interface Remark {
  readonly note?: Block;
  /** A refused guess, for the form to open with. */
  readonly draft?: string;
}

function top(scene: Scene): Block[] {
  const { kind, format, options, finale } = scene;
  const usual = describeOptions(kind, { ...kind.defaults?.(scene, DEFAULT_PREFERENCES), seconds: options.seconds });
  const chosen = describeOptions(kind, options).filter((option) => !usual.includes(option));
  return stack(
    heading(format.title(scene)),
    chosen.length > 0 && aside(joined(', ', ...chosen)),
    options.hint !== undefined && !finale && paragraph(`Dica: ${options.hint}`),
  );
}

export function guessButton({ kind, id, version }: Pick<Scene, 'kind' | 'id' | 'version'>, draft?: string): Button {
  // Phones remember a form's text by its id, so the id changes with each move.
  const opening = call(kind.name, { acao: 'chutar', partida: id, v: version, rascunho: draft });
  return { label: 'Chutar', style: 'primary', use: 'guess', call: opening };
}

function inPlay(table: Table, scene: Scene, draft?: string): Required<Extras> {
  const { kind, audience, format, id: partida, board, options, deadline } = scene;
  const { blocks = [], buttons = [] } = format.during(table, scene);
  const keys = (kind.view.keys?.(board) ?? []).map(({ guess, status }) => ({
    label: guess,
    key: status,
    call: call(kind.name, { partida, chute: guess }),
  }));
  return {
    blocks: stack(
      options.seconds !== undefined && deadline && paragraph(rich`O tempo acaba ${countdown(deadline)}.`),
      ...blocks,
    ),
    buttons: present<Button>(
      ...keys,
      guessButton(scene, draft),
      { label: 'Desistir', use: 'giveUp', call: call(kind.name, { acao: 'desistir', partida }) },
      ...buttons,
      table.webUrl !== undefined &&
        !audience.isCrowd && {
          label: 'Abrir no navegador',
          use: 'browser',
          call: call(kind.name, { acao: 'navegador', partida }),
        },
    ),
  };
}

async function over(table: Table, scene: Scene, finale: Finale): Promise<Required<Extras>> {
  const { kind, audience, format, id: partida } = scene;
  const history = await (audience.isCrowd
    ? loadResultsOfGame(table.db, partida)
    : loadResults(table.db, scene.serverId, scene.ownerId));
  const { blocks = [], buttons = [] } = await format.after(table, scene, history);
  const button = (label: string, acao: string, use?: Button['use']): Button => ({
    label,
    use,
    call: call(kind.name, { acao, partida }),
  });
  // A crowd's game is public already.
  const shareable = !audience.isCrowd && !finale.isVoid;
  return {
    blocks: [...ending(scene, finale, history, await format.total?.(table, scene)), ...blocks],
    buttons: present(
      ...buttons,
      shareable && button('Compartilhar', 'compartilhar', 'post'),
      shareable && button('Copiar', 'copiar', 'copy'),
      kind.analyse && finale.tries > 0 && finale.secrets.length > 0 && button('Análise', 'analise'),
    ),
  };
}

export function addressOf({ kind, format, id, series }: Game): Call {
  return format.address?.(series) ?? call(kind.name, { partida: id });
}

function boardOf(game: Game, finale: Finale | undefined, isPublic: boolean): Board {
  const {
    id,
    version,
    kind,
    audience,
    moves,
    deadline,
    options: { accents, seconds },
  } = game;
  return {
    id,
    version,
    isPublic,
    guess: call(kind.name, { partida: id }),
    guesses: audience.isCrowd ? undefined : moves.length,
    needsAccents: accents,
    timer: seconds && deadline && !finale ? { endsAt: deadline.getTime(), lastsMs: seconds * SECOND_MS } : undefined,
    solution: finale?.secrets[0]?.word,
  };
}

async function board(table: Table, game: Game, { note, draft }: Remark, isPublic: boolean): Promise<Message> {
  const scene = sceneOf(game);
  const { kind, finale } = scene;
  const { blocks, buttons } = finale ? await over(table, scene, finale) : inPlay(table, scene, draft);
  return {
    blocks: stack(...top(scene), ...kind.view.draw(scene.board, finale !== undefined), ...blocks, note),
    buttons,
    visual: isPublic ? game.visual : table.preferences.visual,
    tone: finale && (finale.ending === 'won' ? 'good' : 'bad'),
    board: boardOf(game, finale, isPublic),
    address: addressOf(game),
  };
}

/** A player's own board, or their copy of a crowd's, in their own visual. */
export const privateBoard = (table: Table, game: Game, remark: Remark = {}): Promise<Message> =>
  board(table, game, remark, false);

export const publicBoard = (table: Table, game: Game, note?: Block): Promise<Message> =>
  board(table, game, { note }, true);
