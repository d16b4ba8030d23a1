import { action, type Command, view } from '../src/app/command.js';
import { close, downloadSheet, removeChallenge, showWords, voidRound } from '../src/classroom/activities/manage.js';
import { showStandings } from '../src/classroom/activities/results.js';
import { fitToList } from '../src/classroom/lists/forms.js';
import { downloadChallengeGradebook } from '../src/classroom/reports/gradebook-file.js';
import { clueOption, PRACTICE } from '../src/dictionary/asked.js';
import { listChallenges } from '../src/formats/challenge/card.js';
import { DEFAULT_HOURS, DEFAULT_ROUNDS, mostWordsIn } from '../src/formats/challenge/challenge.js';
import { proposeChallenge } from '../src/formats/challenge/create.js';
import { playChallenge, showCard, showMistakes } from '../src/formats/challenge/play.js';
import type { GameKind } from '../src/games/kind.js';
import { challengeGames, LESSON_CATEGORY } from '../src/games/options.js';
import {
  CONFIRMED,
  flag,
  hidden,
  integer,
  oneOf,
  PAGE,
  reference,
  required,
  text,
  withDetails,
} from '../src/handler/options.js';

const READ_BY_OTHERS = { onPage: { isNotForGuests: true } };

const id = reference('desafio');

export const desafio = (kinds: readonly GameKind[]): Command => ({
  name: 'desafio',
  description: 'As mesmas palavras para todo mundo, com prazo e placar',
  serverOnly: true,
  typed: action(
    {
      game: required(oneOf('jogo', 'Qual jogo', challengeGames(kinds))),
      words: text('palavras', 'As palavras, separadas por vírgula; sem elas, eu sorteio'),
      clue: withDetails(READ_BY_OTHERS, clueOption('A dica, se for uma palavra só')),
      category: LESSON_CATEGORY,
      rounds: integer(
        'rodadas',
        `Quantas palavras sortear (padrão: ${DEFAULT_ROUNDS})`,
        1,
        Math.max(...kinds.map(mostWordsIn)),
      ),
      hours: integer('horas', `Por quantas horas fica aberto (padrão: ${DEFAULT_HOURS})`, 1, 720),
      title: text('titulo', 'O nome do desafio, como “Desafio da semana”', {
        label: 'título',
        prose: true,
        ...READ_BY_OTHERS,
      }),
      roleId: text('cargo', 'Só para quem tem este cargo', { type: 'role' }),
      showsClues: withDetails(
        { onPage: { label: 'Com dicas' } },
        flag('dicas', 'Mostrar a dica de cada palavra desde o começo'),
      ),
      needsAccents: flag('acentos', 'Exigir os acentos certos ao chutar a palavra inteira'),
      practice: PRACTICE,
    },
    proposeChallenge,
    { submit: 'Publicar desafio', adjust: fitToList },
  ),
  buttons: {
    jogar: action({ id }, playChallenge),
    resultado: view({ id, page: PAGE }, showStandings),
    encerrar: action({ id, confirmed: CONFIRMED }, close),
    palavras: action({ id, page: PAGE }, showWords),
    erros: view({ id, page: PAGE }, showMistakes),
    planilha: action({ id }, downloadSheet),
    boletim: action({ id }, downloadChallengeGradebook),
    anular: action({ id, round: hidden('rodada', (round) => Number(round ?? 0)) }, voidRound),
    apagar: action({ id, confirmed: CONFIRMED }, removeChallenge),
    listar: view({ page: PAGE }, listChallenges),
    cartao: view({ id }, showCard),
  },
});
