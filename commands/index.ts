import type { Command } from '../src/app/command.js';
import type { GameKind } from '../src/games/kind.js';
import { ajuda } from './ajuda.js';
import { desafio } from './desafio.js';
import { diaria } from './diaria.js';
import { dicionario } from './dicionario.js';
import { disputa } from './disputa.js';
import { gameCommand } from './game.js';
import { imprimir } from './imprimir.js';
import { membro } from './membro.js';
import { preferencias } from './preferencias.js';
import { ranking } from './ranking.js';
import { relatorio } from './relatorio.js';
import { revisar } from './revisar.js';
import { servidor } from './servidor.js';
import { significado } from './significado.js';
import { stats } from './stats.js';
import { telao } from './telao.js';
import { turma } from './turma.js';

export function commandsFor(kinds: readonly GameKind[]): Command[] {
  return [
    diaria(kinds),
    ...kinds.map(gameCommand),
    revisar,
    disputa(kinds),
    desafio(kinds),
    stats(kinds),
    ranking(kinds),
    preferencias,
    significado,
    ajuda,
    dicionario,
    imprimir,
    relatorio,
    membro,
    servidor,
    telao(kinds),
    turma,
  ];
}
