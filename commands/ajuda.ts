import { action, type Command, view } from '../src/app/command.js';
import {
  showEditorsHelp,
  showGameHelp,
  showGroupHelp,
  showHelp,
  showMenu,
  showPointsHelp,
} from '../src/community/help.js';
import { reference } from '../src/handler/options.js';

export const ajuda: Command = {
  name: 'ajuda',
  description: 'Como jogar, e tudo o que o Verbete faz',
  typed: view({}, showHelp),
  buttons: {
    jogo: view({ name: reference('jogo') }, showGameHelp),
    grupo: view({}, showGroupHelp),
    pontos: view({}, showPointsHelp),
    editores: view({}, showEditorsHelp),
    menu: action({}, showMenu),
  },
};
