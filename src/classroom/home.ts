// The page's first screen: the teacher's class page, then the cards that everyone sees.
import { isGuest, isPupil, isTeacher } from '../access/rights.js';
import { challengeCall, lengthOf } from '../formats/challenge/card.js';
import { takesMoves, titleOf } from '../formats/challenge/challenge.js';
import { loadOwnProgress } from '../formats/challenge/play.js';
import { nextMidnight } from '../formats/daily/format.js';
import { dailyCards } from '../formats/daily/today.js';
import { freeModes } from '../formats/index.js';
import { matchCall } from '../formats/match/card.js';
import { wallCall } from '../formats/wall.js';
import { AUDIENCES } from '../play/audiences.js';
import { isSetUpAs, loadPlayer } from '../play/load.js';
import type { AppContext, Audience, PlayerContext } from '../play/model.js';
import { call } from '../screen/call.js';
import type { Card, CardGroup, Home } from '../screen/home.js';
import type { Button } from '../screen/reply.js';
import { countdown, joined, present, rich } from '../screen/text.js';
import { pageButton, pageName, WITH_OPTIONS } from '../screen/wording.js';
import { isGraded, loadChallenges } from '../store/challenges.js';
import { loadClassroom } from '../store/classes.js';
import { channelsMatch } from '../store/matches.js';
import { loadServer } from '../store/servers.js';
import { loadClassPage } from './class-page.js';
import { learningCards } from './lists/study.js';

const menuOf = (challenges: string | false): Button[] =>
  present<Button>(
    ...['stats', 'ranking', 'significado'].map((command) => pageButton(command)),
    challenges !== false && { label: challenges, call: call('desafio', { acao: 'listar' }) },
    ...['preferencias', 'ajuda'].map((command) => pageButton(command)),
  );

const MOSAICS = {
  disputa: '.pp.' + '.pp.' + 'bppr' + 'bppr',
  desafio: 'brrr' + 'brr.' + 'b...' + 'b...',
};

const CHALLENGES_SHOWN = 10;
/** Few, since any guest can open challenges, and they would push the day's games down the page. */
const CHALLENGES_FOR_GUESTS = 2;

async function challengeCards(context: AppContext): Promise<Card[]> {
  const { db, kinds, request } = context;
  const shown = isGuest(request) ? CHALLENGES_FOR_GUESTS : CHALLENGES_SHOWN;
  const latest = await loadChallenges(db, request, 0, shown);
  const open = latest.filter((challenge) => takesMoves(challenge, request.at));
  const progressIn = await loadOwnProgress(context, open);
  return open.map((challenge) => {
    const own = challenge.authorId === request.user.id ? undefined : progressIn(challenge);
    return {
      title: titleOf(kinds, challenge),
      text: joined(
        ' ',
        `${lengthOf(challenge)}.`,
        isPupil(request) && isGraded(challenge) && 'Vale nota.',
        rich`Termina ${countdown(challenge.deadline)}.`,
        own?.line,
      ),
      art: MOSAICS.desafio,
      call: challengeCall(isTeacher(request) ? 'resultado' : 'jogar', challenge.id),
      state: own?.state === 'mustWait' || (own?.state === 'new' && !challenge.scored) ? undefined : own?.state,
    };
  });
}

async function nowCards(context: PlayerContext, withChallenges: boolean): Promise<Card[]> {
  const { db, request, games } = context;
  const [matchId, challenges] = await Promise.all([
    channelsMatch(db, request.channelId),
    withChallenges ? challengeCards(context) : [],
  ]);
  return present<Card>(
    matchId !== undefined && {
      title: pageName('disputa'),
      text: isTeacher(request) ? 'Volte ao telão.' : 'Entre: todo mundo na mesma palavra!',
      art: MOSAICS.disputa,
      call: matchCall(isTeacher(request) ? 'cartao' : 'jogar', matchId),
      isLive: true,
    },
    ...challenges,
    ...games
      .filter(({ audience, endedAt }) => audience.isCrowd && !endedAt)
      .map(({ id, kind, variant, audience, starter }) => ({
        title: audience.title(variant.label),
        text: `${starter.name} começou. Dê o seu chute!`,
        art: variant.mosaic,
        call: call(kind.name, { partida: id }),
      })),
  );
}

function freeCards({ kinds, games }: PlayerContext, audience: Audience, text?: string): Card[] {
  return freeModes(kinds)
    .filter((setup) => setup.audience === audience)
    .map(({ modo, ...setup }) => ({
      title: audience.title(setup.variant.label),
      text: text ?? setup.variant.pitch ?? setup.kind.description,
      art: setup.variant.mosaic,
      call: call(setup.kind.name, { modo }),
      options: call(setup.kind.name, { modo, ...WITH_OPTIONS }),
      state: games.some((game) => !game.endedAt && isSetUpAs(game, setup)) ? 'playing' : undefined,
    }));
}

function hostCard(command: keyof typeof MOSAICS, text: string): Card {
  const { label, call } = pageButton(command, WITH_OPTIONS);
  return { title: label, text, art: MOSAICS[command], call };
}

const WALL_CARD: Card = {
  title: 'Jogar sem celulares',
  text: 'Qualquer jogo, no telão: a turma fala, e você digita.',
  art: 'bbbb' + 'bccb' + 'bbbb' + '.aa.',
  call: wallCall(),
};

export async function loadHome(app: AppContext): Promise<Home> {
  const { db, request } = app;
  const context = await loadPlayer(app);
  const classPage = isTeacher(request) ? await loadClassPage(app) : undefined;
  // The three places of a class have no games, and list its challenges themselves.
  const showsGames = (classPage?.tab?.name ?? 'jogos') === 'jogos';
  const [now, daily, server, classroom] = await Promise.all([
    nowCards(context, showsGames),
    showsGames ? dailyCards(context) : [],
    loadServer(db, request.serverId),
    loadClassroom(db, { id: request.serverId }),
  ]);
  const learning = classPage ? [] : await learningCards(app, server);
  // A class's own page has the match and the challenge.
  const hosts = classPage ? !classroom : !server.editorsHostOnly;
  const inGroup = present(
    classPage && WALL_CARD,
    hosts && hostCard('disputa', 'Todos na mesma palavra, contra o relógio.'),
    hosts && hostCard('desafio', 'As mesmas palavras para todos, com prazo.'),
    ...freeCards(context, AUDIENCES.channel, 'Um tabuleiro só, para todo mundo.'),
  );
  // Its teacher has a class's activities in a place of their own.
  const challenges = classroom ? !classPage && 'Atividades' : 'Desafios';
  const groups: CardGroup[] = [
    { name: 'now', title: 'Acontecendo agora', cards: now },
    { name: 'learn', title: 'Para aprender', cards: learning },
    { name: 'daily', title: 'Jogos do dia', cards: daily },
    { name: 'free', title: 'Jogue à vontade', cards: freeCards(context, AUDIENCES.player) },
    { name: 'group', title: 'Em grupo', cards: request.canPost ? inGroup : [] },
  ];
  return {
    className: classroom?.name,
    visual: context.preferences.visual,
    nextDayAt: nextMidnight(context).getTime(),
    groups: groups.filter(({ name, cards }) => cards.length > 0 && (showsGames || name === 'now')),
    menu: showsGames ? menuOf(challenges) : [],
    classPage,
  };
}
