// What only the terminal has.
import type { CommandSpec } from '../../screen/app.js';
import { call } from '../../screen/call.js';
import type { Button, Form } from '../../screen/reply.js';

export const OWN_COMMANDS: readonly CommandSpec[] = [
  { name: 'menu', description: 'Mostra o menu' },
  {
    name: 'jogador',
    description: 'Troca de jogador',
    options: [{ name: 'nome', description: 'Quem vai jogar', type: 'text' }],
  },
  { name: 'navegador', description: 'Liga a página, e mostra o endereço dela' },
  { name: 'sair', description: 'Mostra o resumo e sai' },
];

export const QUIT = call('sair');
export const TO_BROWSER = call('navegador');
export const MENU: Button = { label: 'Menu', call: call('menu') };
export const ASK_NAME: Form = {
  title: 'Jogador',
  call: call('jogador'),
  fields: [{ name: 'nome', label: 'Quem vai jogar?' }],
};

export const OWN_BUTTONS: readonly Button[] = [
  { label: 'Trocar de jogador', call: ASK_NAME.call },
  { label: 'Sair', call: QUIT },
  { label: 'Jogar no navegador', call: TO_BROWSER },
];
