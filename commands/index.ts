import { createAlarms } from '../src/app/alarm.js';
import { specOf, type Command } from '../src/app/command.js';
import { delivered, undelivered } from '../src/app/delivery.js';
import { dispatch, suggest } from '../src/app/dispatch.js';
import { sweeper } from '../src/app/sweep.js';
import { GAMES } from '../src/games/index.js';
import type { GameKind } from '../src/games/kind.js';
import type { App } from '../src/screen/app.js';
import { cancelRemoval, recordJoined, recordLeft, serversWithBot } from '../src/store/servers.js';
import type { Db } from '../src/store/store.js';
import { createReception } from '../src/visitors/reception.js';
import { ajuda } from './ajuda.js';
import { desafio } from './desafio.js';
import { diaria } from './diaria.js';
import { dicionario } from './dicionario.js';
import { disputa } from './disputa.js';
import { gameCommand } from './game.js';
import { preferencias } from './preferencias.js';
import { ranking } from './ranking.js';
import { relatorio } from './relatorio.js';
import { servidor } from './servidor.js';
import { significado } from './significado.js';
import { stats } from './stats.js';
import { turma } from './turma.js';

export function commandsFor(kinds: readonly GameKind[]): Command[] {
  return [
    diaria(kinds),
    ...kinds.map(gameCommand),
    disputa(kinds),
    desafio(kinds),
    stats(kinds),
    ranking(kinds),
    preferencias,
    significado,
    ajuda,
    dicionario,
    relatorio,
    servidor,
  ];
}

export function createApp(db: Db, kinds = GAMES, webUrl?: string): App {
  const services = { db, kinds, webUrl };
  const typed = commandsFor(kinds);
  const commands = [...typed, turma];
  const alarms = createAlarms();
  return {
    commands: typed.map(specOf),
    handle: (request) => alarms.after(dispatch(commands, { db, kinds, webUrl, request })),
    suggest: (request, option) => suggest(commands, { db, kinds, webUrl, request }, option),
    delivered: (receipt, ref, clock) => alarms.after(delivered(services, receipt, ref, clock)),
    undelivered: (receipt, failure, clock) => alarms.after(undelivered(services, receipt, failure, clock)),
    sweep: sweeper(services, alarms),
    reception: createReception(services, alarms),
    membership: {
      list: (scope) => serversWithBot(db, scope),
      joined: (botId, serverIds) => alarms.after(recordJoined(db, botId, serverIds)),
      left: (botId, serverIds, at) => alarms.after(recordLeft(db, botId, serverIds, at)),
      usedCommand: (serverId) => alarms.after(cancelRemoval(db, serverId)),
    },
  };
}
