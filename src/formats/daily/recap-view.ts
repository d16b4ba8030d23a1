import type { Recap } from '../../scores/results.js';
import type { Message } from '../../screen/reply.js';
import { TODAYS_WORD } from '../../play/board-view.js';
import { meaning } from '../../play/ending-view.js';
import { count, lines, list, plain } from '../../views/text.js';

export function recapMessage({ number, secret, results, streak }: Recap): Message {
  const groups = new Map<string, string[]>();
  for (const { name, won, tries } of results.toSorted((a, b) => Number(b.won) - Number(a.won))) {
    const label = won ? `Em ${count(tries, 'tentativa')}` : 'Sem acerto';
    const names = groups.get(label) ?? [];
    names.push(plain(name));
    groups.set(label, names);
  }
  return {
    blocks: [
      lines(`### Bom dia! A palavra de ontem (nº ${number})`, meaning(secret)),
      lines(...Array.from(groups, ([label, names]) => `${label}: ${list(names)}`)),
      streak > 0
        ? `Sequência do servidor: ${count(streak, 'dia')}.`
        : 'Ninguém acertou. Hoje pode começar uma nova sequência!',
    ],
    buttons: [{ label: 'Jogar', style: 'primary', call: TODAYS_WORD }],
  };
}
