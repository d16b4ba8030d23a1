import type { Context } from '../access/context.js';
import { challengeCall, type OwnProgress, type Poster, posterOf, progressLine } from '../formats/challenge/card.js';
import { takesMoves } from '../formats/challenge/challenge.js';
import { loadOwnProgress } from '../formats/challenge/play.js';
import { nextMidnight } from '../formats/daily/format.js';
import { dailyCards } from '../formats/daily/today.js';
import { matchCall } from '../formats/match/card.js';
import type { GameKind } from '../games/kind.js';
import type { Game } from '../play/game.js';
import { isSetUpAs, type OpenSetup, setupOf, sitDown } from '../play/load.js';
import { call } from '../screen/call.js';
import type { Card, Home, CardGroup } from '../screen/home.js';
import type { Button } from '../screen/reply.js';
import { countdown, joined, present, rich } from '../screen/text.js';
import { count, pageButton, pageName, WITH_OPTIONS } from '../screen/wording.js';
import { loadChallenges } from '../store/challenges.js';
import { loadClassroom } from '../store/classes.js';
import { channelsMatch } from '../store/matches.js';
import { loadServer } from '../store/servers.js';
import { loadClassPage } from './class-page.js';

const TITLES: Readonly<Record<CardGroup['name'], string>> = {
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

export function cardGroups(cards: Readonly<Record<CardGroup['name'], readonly Card[]>>): CardGroup[] {
  return (Object.keys(TITLES) as CardGroup['name'][])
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

const CHALLENGES_SHOWN = 10;
/** Any guest can open some, and they come before the day's games. */
const CHALLENGES_FOR_GUESTS = 2;

export async function loadHome(context: Context): Promise<Home> {
  const { db, kinds, request } = context;
  const { serverId, channelId, at, canPost, manager, web } = request;
  const seat = await sitDown(context, {});
  const [daily, server, classroom, matchId, challenges] = await Promise.all([
    dailyCards(seat),
    loadServer(db, serverId),
    loadClassroom(db, { id: serverId }),
    channelsMatch(db, channelId),
    loadChallenges(db, serverId, 0, web === 'guest' ? CHALLENGES_FOR_GUESTS : CHALLENGES_SHOWN),
  ]);
  const open = seat.games.filter(({ endedAt, format }) => !endedAt && format.isFree);
  const openChallenges = challenges.filter((challenge) => takesMoves(challenge, at));
  const progress = await loadOwnProgress(context, openChallenges);
  const posters = openChallenges.map((challenge, index) => ({
    ...posterOf(kinds, challenge),
    own: challenge.author.id === request.user.id ? undefined : progress[index],
  }));
  const classPage = web === 'teacher' ? await loadClassPage(context, server) : undefined;
  // A teacher's own section has the match and the challenge.
  const hosts = classPage ? !classroom : manager || !server.editorsHostOnly;
  return {
    className: classroom?.name,
    visual: seat.preferences.visual,
    nextDayAt: nextMidnight(seat).getTime(),
    groups: cardGroups({
      now: nowCards({ matchId, posters, open, isTeacher: web === 'teacher' }),
      daily,
      free: freeCards(kinds, open),
      group: canPost ? groupCards(kinds, hosts) : [],
    }),
    menu: MENU,
    classPage,
  };
}
