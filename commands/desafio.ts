import { action, view, type Command } from '../src/app/command.js';
import { CONFIRMED, flag, integer, oneOf, PAGE, reference, required, text, withDetails } from '../src/app/options.js';
import { clueOption, LESSON_CATEGORY } from '../src/dictionary/options.js';
import { DEFAULT_HOURS, DEFAULT_ROUNDS, MOST_ROUNDS } from '../src/formats/challenge/challenge.js';
import { proposeChallenge } from '../src/formats/challenge/create.js';
import { playChallenge } from '../src/formats/challenge/rounds.js';
import { annul, close, downloadGradebook, downloadSheet, showWords } from '../src/formats/challenge/manage.js';
import { listChallenges, showCard, showStandings } from '../src/formats/challenge/standings.js';
import type { GameKind } from '../src/games/kind.js';

const READ_BY_OTHERS = { onPage: { isNotForGuests: true } };

const id = reference('desafio');

export const desafio = (kinds: readonly GameKind[]): Command => ({
  name: 'desafio',
  description: 'As mesmas palavras para todo mundo, com prazo e placar',
  serverOnly: true,
  typed: action(
    {
      kind: required(oneOf('jogo', 'Qual jogo', kinds, ({ variants }) => variants[0].label)),
      words: text('palavras', 'As palavras, separadas por vírgula; sem elas, eu sorteio'),
      clue: withDetails(READ_BY_OTHERS, clueOption('A dica, se for uma palavra só')),
      category: LESSON_CATEGORY,
      rounds: integer('rodadas', `Quantas palavras sortear (padrão: ${DEFAULT_ROUNDS})`, 1, MOST_ROUNDS),
      hours: integer('horas', `Por quantas horas fica aberto (padrão: ${DEFAULT_HOURS})`, 1, 720),
      title: text('titulo', 'O nome do desafio, como “Prova da semana 1”', {
        label: 'título',
        prose: true,
        ...READ_BY_OTHERS,
      }),
      roleId: text('cargo', 'Só para a turma que tem este cargo', { type: 'role' }),
      showsClues: withDetails(
        { onPage: { label: 'Com dicas' } },
        flag('dicas', 'Mostrar a dica de cada palavra desde o começo'),
      ),
      needsAccents: flag('acentos', 'Exigir os acentos certos ao chutar a palavra inteira'),
    },
    proposeChallenge,
    { submit: 'Publicar desafio' },
  ),
  buttons: {
    jogar: action({ id }, playChallenge),
    resultado: view({ id, page: PAGE }, showStandings),
    encerrar: action({ id, confirmed: CONFIRMED }, close),
    palavras: action({ id }, showWords),
    planilha: action({ id }, downloadSheet),
    boletim: action({ id }, downloadGradebook),
    anular: action(
      { id, round: required(integer('rodada', 'O número da rodada a anular', 1, MOST_ROUNDS)), confirmed: CONFIRMED },
      annul,
      { title: 'Anular rodada' },
    ),
    listar: view({ page: PAGE }, listChallenges),
    cartao: view({ id }, showCard),
  },
});
