import { challengeCall, type OwnProgress, type Poster, progressLine } from '../formats/challenge/card.js';
import { matchCall } from '../formats/match/buttons.js';
import type { GameKind } from '../games/kind.js';
import type { Game } from '../play/game.js';
import { isSetUpAs, setupOf, type OpenSetup } from '../play/setup.js';
import { call } from '../screen/call.js';
import type { Card, Shelf } from '../screen/home.js';
import { pageButton, pageName, WITH_OPTIONS } from '../screen/mentions.js';
import type { Button } from '../screen/reply.js';
import { countdown, joined, present, rich } from '../screen/text.js';
import { count } from '../screen/wording.js';

const TITLES: Readonly<Record<Shelf['name'], string>> = {
  now: 'Acontecendo agora',
  daily: 'Jogos do dia',
  free: 'Jogue à vontade',
  group: 'Em grupo',
};

export const MENU: readonly Button[] = [
  ...['stats', 'ranking', 'significado'].map((command) => pageButton(command)),
  { label: 'Desafios', call: call('desafio', { acao: 'listar' }) },
  ...['preferencias', 'ajuda'].map((command) => pageButton(command)),
];

export function shelves(cards: Readonly<Record<Shelf['name'], readonly Card[]>>): Shelf[] {
  return (Object.keys(TITLES) as Shelf['name'][])
    .map((name) => ({ name, title: TITLES[name], cards: cards[name] }))
    .filter((shelf) => shelf.cards.length > 0);
}

interface Happening {
  readonly matchId: string | undefined;
  readonly posters: readonly (Poster & { readonly own: OwnProgress | undefined })[];
  /** The free games under way. */
  readonly open: readonly Game[];
  readonly isTeacher: boolean;
}

export function nowCards({ matchId, posters, open, isTeacher }: Happening): Card[] {
  return present<Card>(
    matchId !== undefined && {
      title: pageName('disputa'),
      text: isTeacher ? 'Volte ao telão.' : 'Entre: todo mundo na mesma palavra!',
      art: 'disputa',
      call: matchCall(isTeacher ? 'cartao' : 'jogar', matchId),
      isLive: true,
    },
    ...posters.map(({ own, ...poster }): Card => ({
      title: poster.title,
      text: joined(
        ' ',
        rich`${count(poster.rounds, 'palavra')}. Termina ${countdown(poster.deadline)}.`,
        own && progressLine(poster, own),
      ),
      art: 'desafio',
      call: challengeCall(isTeacher ? 'resultado' : 'jogar', poster.id),
      state: own?.finished === undefined ? undefined : own.finished < poster.rounds ? 'playing' : 'done',
    })),
    ...open
      .filter(({ audience }) => audience.isCrowd)
      .map(({ id, kind, variant, starter }) => ({
        title: `${variant.label} em grupo`,
        text: `${starter.name} começou. Dê o seu chute!`,
        art: variant.name,
        call: call(kind.name, { partida: id }),
      })),
  );
}

function freeModes(kinds: readonly GameKind[], isCrowd: boolean): (OpenSetup & { modo: string })[] {
  return kinds
    .flatMap((kind) => Object.entries(kind.modes).map(([modo, mode]) => ({ ...setupOf(kind, mode), modo })))
    .filter(({ format, audience }) => format.isFree && audience.isCrowd === isCrowd);
}

export function freeCards(kinds: readonly GameKind[], open: readonly Game[]): Card[] {
  return freeModes(kinds, false).map(({ modo, ...setup }) => {
    const { kind, variant } = setup;
    return {
      title: variant.label,
      text: variant.pitch ?? kind.description,
      art: variant.name,
      call: call(kind.name, { modo }),
      options: call(kind.name, { modo, ...WITH_OPTIONS }),
      state: open.some((game) => isSetUpAs(game, setup)) ? 'playing' : undefined,
    };
  });
}

export function groupCards(kinds: readonly GameKind[], hosts: boolean): Card[] {
  const hosted = (command: string, text: string): Card => {
    const { label, call } = pageButton(command, WITH_OPTIONS);
    return { title: label, text, art: command, call };
  };
  return present<Card>(
    hosts && hosted('disputa', 'Todos na mesma palavra, contra o relógio.'),
    hosts && hosted('desafio', 'As mesmas palavras para todos, com prazo.'),
    ...freeModes(kinds, true).map(({ kind, variant, modo }) => ({
      title: `${variant.label} em grupo`,
      text: 'Um tabuleiro só, para todo mundo.',
      art: variant.name,
      call: call(kind.name, { modo }),
      options: call(kind.name, { modo, ...WITH_OPTIONS }),
    })),
  );
}
