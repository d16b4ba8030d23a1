import { specOf } from '../src/app/command.js';
import * as typed from '../src/app/dispatch.js';
import type { App } from '../src/screen/app.js';
import { recordJoined, recordLeft, serversWithBot } from '../src/store/servers.js';
import type { Db } from '../src/store/store.js';
import { ajuda } from './ajuda.js';
import { createAlarm } from './alarm.js';
import type { Command } from './core/command.js';
import { dispatch, suggest } from './core/dispatch.js';
import { desafio } from './desafio/index.js';
import { dicionario } from './dicionario.js';
import { gameCommand } from './game/command.js';
import { games } from '../src/games/index.js';
import { preferencias } from './preferencias.js';
import { ranking } from './ranking.js';
import { relatorio } from './relatorio.js';
import { servidor } from './servidor.js';
import { significado } from './significado.js';
import { stats } from './stats.js';
import { sweeper } from './sweep.js';

const commands: readonly Command[] = [
  ...games.map(gameCommand),
  desafio,
  stats,
  ranking,
  preferencias,
  ajuda,
  relatorio,
  servidor,
];

const typedCommands = [significado, dicionario];
const isTyped = ({ command }: { command: string }): boolean => typedCommands.some(({ name }) => name === command);
const specs = [...commands.slice(0, -2), ...typedCommands.map(specOf), ...commands.slice(-2)];
export { specs as commands };

export function createApp(db: Db): App {
  const alarm = createAlarm();
  return {
    commands: specs,
    handle: (request) =>
      isTyped(request) ? typed.dispatch(typedCommands, { db, request }) : dispatch(db, commands, request),
    suggest: (request, option) =>
      isTyped(request) ? typed.suggest(typedCommands, { db, request }, option) : suggest(db, commands, request, option),
    sweep: sweeper(db),
    membership: {
      list: (scope) => serversWithBot(db, scope),
      joined: (serverIds) => alarm.after(recordJoined(db, serverIds)),
      left: (serverIds, at) => alarm.after(recordLeft(db, serverIds, at)),
    },
  };
}
