import type { App } from '../src/screen/app.js';
import { recordJoined, recordLeft, serversWithBot } from '../src/store/servers.js';
import type { Db } from '../src/store/store.js';
import { ajuda } from './ajuda.js';
import { createAlarm } from './alarm.js';
import type { Command } from './core/command.js';
import { dispatch, suggest } from './core/dispatch.js';
import { desafio } from './desafio/index.js';
import { dicionario } from './dicionario/index.js';
import { gameCommand } from './game/command.js';
import { games } from '../src/games/index.js';
import { preferencias } from './preferencias.js';
import { ranking } from './ranking.js';
import { relatorio } from './relatorio.js';
import { servidor } from './servidor.js';
import { significado } from './significado.js';
import { stats } from './stats.js';
import { sweeper } from './sweep.js';

export const commands: readonly Command[] = [
  ...games.map(gameCommand),
  desafio,
  stats,
  ranking,
  preferencias,
  significado,
  ajuda,
  dicionario,
  relatorio,
  servidor,
];

export function createApp(db: Db): App {
  const alarm = createAlarm();
  return {
    commands,
    handle: (request) => alarm.after(dispatch(db, commands, request)),
    suggest: (request, option) => suggest(db, commands, request, option),
    sweep: sweeper(db, alarm),
    membership: {
      list: (scope) => serversWithBot(db, scope),
      joined: (serverIds) => alarm.after(recordJoined(db, serverIds)),
      left: (serverIds, at) => alarm.after(recordLeft(db, serverIds, at)),
    },
  };
}
