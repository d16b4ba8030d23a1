import type { Entry } from '../dictionary/entry.js';
import type { PlayerData } from './player-data.js';
import type { Preferences } from './settings.js';
import type { File } from '../screen/reply.js';

export interface Download extends PlayerData {
  readonly userId: string;
  readonly preferences: Preferences;
  /** The dictionary of their direct messages. */
  readonly ownWords: readonly Entry[];
}

export function playerDataFile({ userId, preferences, names, games, results, challenges, ownWords }: Download): File {
  const resultOf = new Map(results.map((result) => [result.gameId, result]));
  const data = {
    id: userId,
    preferencias: { visual: preferences.visual, dificil: preferences.hard },
    nomes: names.map(({ serverId, name }) => ({ servidor: serverId, nome: name })),
    partidas: games.map((game) => ({
      servidor: game.serverId,
      jogo: game.kind,
      modo: game.mode,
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
