import { action, type Command, view } from '../src/app/command.js';
import { showHelp, showMenu } from '../src/community/help.js';

export const ajuda: Command = {
  name: 'ajuda',
  description: 'Como jogar, e tudo o que o Verbete faz',
  typed: view({}, showHelp),
  buttons: { menu: action({}, showMenu) },
};
