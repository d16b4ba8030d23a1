import type { Entry } from '../dictionary/entry.js';
import { FORMATS } from '../formats/index.js';
import { kindNamed, type GameKind } from '../games/kind.js';
import { setupOf } from '../play/setup.js';
import type { OwnPart, PlayerData } from './player-data.js';
import type { Preferences } from './settings.js';
import type { File } from '../screen/reply.js';

export interface Download extends PlayerData {
  readonly userId: string;
  readonly preferences: Preferences;
  /** The dictionary of their direct messages. */
  readonly ownWords: readonly Entry[];
}

/** As `modo` spells it, if it does. */
function modeOf(kinds: readonly GameKind[], game: OwnPart): string {
  const kind = kindNamed(kinds, game.kind);
  const spelling = Object.entries(kind.modes).find(([, mode]) => {
    const { variant, audience, format } = setupOf(kind, mode);
    return variant.name === game.variant && audience.name === game.audience && format.name === game.format;
  });
  return spelling?.[0] ?? FORMATS[game.format as keyof typeof FORMATS].label;
}

export function playerDataFile(
  kinds: readonly GameKind[],
  { userId, preferences, names, games, results, challenges, ownWords, enrolment, visits }: Download,
): File {
  const resultOf = new Map(results.map((result) => [result.gameId, result]));
  const data = {
    id: userId,
    preferencias: { visual: preferences.visual, dificil: preferences.hard, rigoroso: preferences.strict },
    nomes: names.map(({ serverId, name, handle, roleIds }) => ({
      servidor: serverId,
      nome: name,
      usuario: handle,
      cargos: roleIds,
    })),
    turma: enrolment
      ? { nome: enrolment.classroom.name, aluno: enrolment.name, entrada: enrolment.joinedAt }
      : undefined,
    acessosPeloNavegador: visits.map(({ serverId, name, expiresAt }) => ({
      servidor: serverId,
      nome: name,
      validade: expiresAt,
    })),
    partidas: games.map((game) => ({
      servidor: game.serverId,
      jogo: game.kind,
      variante: game.variant,
      modo: modeOf(kinds, game),
      inicio: game.startedAt,
      fim: game.endedAt,
      palavras: game.words,
      chutes: game.guesses,
      venceu: resultOf.get(game.id)?.won,
      pontos: resultOf.get(game.id)?.points,
    })),
    desafiosCriados: challenges.map(({ serverId, kind, deadline }) => ({
      servidor: serverId,
      jogo: kind,
      prazo: deadline,
    })),
    dicionarioPessoal: ownWords.map(({ word, category, level, clue }) => ({
      palavra: word,
      categoria: category,
      nivel: level,
      dica: clue,
    })),
  };
  return { name: 'meus-dados.json', bytes: new TextEncoder().encode(JSON.stringify(data, null, 1)) };
}
