// The page's first screen: the teacher's class page, then the cards that everyone sees.
import type { Context } from '../access/context.js';
import { isGuest, isTeacher } from '../access/rights.js';
import { byName } from '../base/letters.js';
import { type Dictionary, ownCategories, ownEntries } from '../dictionary/dictionary.js';
import { loadDictionary } from '../dictionary/load.js';
import { challengeCall, lengthOf } from '../formats/challenge/card.js';
import { takesMoves, titleOf } from '../formats/challenge/challenge.js';
import { loadOwnProgress } from '../formats/challenge/play.js';
import { nextMidnight } from '../formats/daily/format.js';
import { dailyCards } from '../formats/daily/today.js';
import { freeModes } from '../formats/index.js';
import { matchCall } from '../formats/match/card.js';
import type { Player } from '../games/rules.js';
import { AUDIENCES } from '../play/audiences.js';
import { isSetUpAs, loadPlayer } from '../play/load.js';
import type { AppContext, Audience, PlayerContext } from '../play/model.js';
import { call } from '../screen/call.js';
import type { Card, CardGroup, ClassPage, Home, Section } from '../screen/home.js';
import type { Button } from '../screen/reply.js';
import { countdown, joined, present, rich } from '../screen/text.js';
import { count, number, pageButton, pageName, WITH_OPTIONS } from '../screen/wording.js';
import { loadChallenges } from '../store/challenges.js';
import { type Classroom, loadClassroom, loadClassrooms, loadRoster } from '../store/classes.js';
import { channelsMatch } from '../store/matches.js';
import { loadServer, type ServerSettings } from '../store/servers.js';
import { classCall, LET_ALL_IN, pupilCall } from './classes.js';
import { loadLatePupils } from './pupils.js';

const LISTS_SHOWN = 40;

function wordsSection(dictionary: Dictionary): Section {
  const words = ownEntries(dictionary).length;
  const upkeep = [
    pageButton('dicionario listar', WITH_OPTIONS),
    pageButton('dicionario editar'),
    pageButton('dicionario limpar', WITH_OPTIONS),
    { label: 'Copiar para outra turma', call: classCall('copiar') },
    pageButton('dicionario exportar'),
  ];
  return {
    title: 'Palavras',
    text:
      words > 0
        ? `A turma tem ${count(words, 'palavra própria', 'palavras próprias')}.`
        : 'Traga a sua lista, ou jogue com as palavras que vêm no Verbete.',
    items: [...ownCategories(dictionary)].slice(0, LISTS_SHOWN).map(([categoria, size]) => ({
      label: `${categoria} (${number(size)})`,
      call: call('dicionario', { acao: 'listar', categoria }),
    })),
    buttons: [
      { ...pageButton('dicionario importar'), style: 'primary' },
      pageButton('dicionario add'),
      pageButton('dicionario remover'),
      ...(words > 0 ? upkeep : []),
    ],
  };
}

const LESSON: Section = {
  title: 'Aula',
  text: 'A disputa é ao vivo, com telão e pódio. O desafio é uma prova que cada um faz no seu tempo.',
  buttons: [
    { ...pageButton('disputa', WITH_OPTIONS), style: 'primary' },
    pageButton('desafio'),
    { label: 'Ver desafios', call: call('desafio', { acao: 'listar' }) },
  ],
};

function pupilsSection(pupils: readonly Player[], { isOpen }: Classroom): Section {
  const who = isOpen ? 'Quem tem o código pode entrar.' : 'A turma está fechada a novos alunos.';
  return {
    title: 'Alunos',
    text: `${pupils.length > 0 ? `${count(pupils.length, 'pessoa')} na turma.` : 'Ninguém entrou ainda.'} ${who}`,
    items: pupils.map(({ id, name }) => ({ label: name, call: pupilCall(id) })),
    buttons: [{ label: isOpen ? 'Fechar a turma' : 'Abrir a turma', call: classCall(isOpen ? 'fechar' : 'abrir') }],
  };
}

const GRADES: Section = {
  title: 'Notas',
  text: 'O boletim é uma planilha com os acertos de cada aluno. O relatório mostra o que a turma mais errou.',
  buttons: [
    { label: 'Boletim', style: 'primary', call: call('relatorio', { acao: 'boletim', ...WITH_OPTIONS }) },
    pageButton('relatorio', WITH_OPTIONS),
  ],
};

const SETTINGS: Section = {
  title: 'Turma',
  text: 'O que é sorteado, quem abre desafios, o nome e o fim da turma.',
  buttons: [pageButton('servidor')],
};

function lateSection(late: readonly Player[]): Section {
  return {
    title: 'Esperando para fazer o desafio',
    text: 'Estes nomes entraram depois que ele foi publicado. Libere quem você reconhece.',
    items: late.map(({ id, name }) => ({ label: `Liberar ${name}`, call: classCall('liberar', { aluno: id }) })),
    buttons: late.length > 1 ? [LET_ALL_IN] : [],
    isUrgent: true,
  };
}

async function loadClassPage(context: Context, server: ServerSettings): Promise<ClassPage> {
  const { db } = context;
  const classes = await loadClassrooms(db);
  const newClass: Button = { label: 'Nova turma', style: 'primary', call: classCall('criar') };
  const classroom = classes.find(({ id }) => id === server.id);
  if (!classroom) return { classes, newClass, sections: [] };

  const [dictionary, roster] = await Promise.all([loadDictionary(db, server), loadRoster(db, server.id)]);
  roster.sort((a, b) => byName(a.name, b.name));
  const late = await loadLatePupils(context, roster);
  const sections = present(
    late.length > 0 && lateSection(late),
    wordsSection(dictionary),
    LESSON,
    GRADES,
    SETTINGS,
    pupilsSection(roster, classroom),
  );
  return { classes, newClass, sections, takesFile: call('dicionario', { acao: 'importar', arquivo: 'enviado' }) };
}

const MENU: readonly Button[] = [
  ...['stats', 'ranking', 'significado'].map((command) => pageButton(command)),
  { label: 'Desafios', call: call('desafio', { acao: 'listar' }) },
  ...['preferencias', 'ajuda'].map((command) => pageButton(command)),
];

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
  const latest = await loadChallenges(db, request.serverId, 0, shown);
  const open = latest.filter((challenge) => takesMoves(challenge, request.at));
  const progressIn = await loadOwnProgress(context, open);
  return open.map((challenge) => {
    const own = challenge.authorId === request.user.id ? undefined : progressIn(challenge);
    return {
      title: titleOf(kinds, challenge),
      text: joined(' ', rich`${lengthOf(challenge)}. Termina ${countdown(challenge.deadline)}.`, own?.line),
      art: MOSAICS.desafio,
      call: challengeCall(isTeacher(request) ? 'resultado' : 'jogar', challenge.id),
      state: own?.state === 'playing' || own?.state === 'done' ? own.state : undefined,
    };
  });
}

async function nowCards(context: PlayerContext): Promise<Card[]> {
  const { db, request, games } = context;
  const [matchId, challenges] = await Promise.all([channelsMatch(db, request.channelId), challengeCards(context)]);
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

export async function loadHome(app: AppContext): Promise<Home> {
  const { db, request } = app;
  const context = await loadPlayer(app);
  const [now, daily, server, classroom] = await Promise.all([
    nowCards(context),
    dailyCards(context),
    loadServer(db, request.serverId),
    loadClassroom(db, { id: request.serverId }),
  ]);
  const classPage = isTeacher(request) ? await loadClassPage(context, server) : undefined;
  // A class's own page has the match and the challenge.
  const hosts = classPage ? !classroom : !server.editorsHostOnly;
  const inGroup = present(
    hosts && hostCard('disputa', 'Todos na mesma palavra, contra o relógio.'),
    hosts && hostCard('desafio', 'As mesmas palavras para todos, com prazo.'),
    ...freeCards(context, AUDIENCES.channel, 'Um tabuleiro só, para todo mundo.'),
  );
  const groups: CardGroup[] = [
    { name: 'now', title: 'Acontecendo agora', cards: now },
    { name: 'daily', title: 'Jogos do dia', cards: daily },
    { name: 'free', title: 'Jogue à vontade', cards: freeCards(context, AUDIENCES.player) },
    { name: 'group', title: 'Em grupo', cards: request.canPost ? inGroup : [] },
  ];
  return {
    className: classroom?.name,
    visual: context.preferences.visual,
    nextDayAt: nextMidnight(context).getTime(),
    groups: groups.filter(({ cards }) => cards.length > 0),
    menu: MENU,
    classPage,
  };
}
