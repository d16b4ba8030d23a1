import type { Finale, Scene } from './scene.js';
import type { Visual } from '../servers/settings.js';
import type { Message } from '../screen/reply.js';
import { title, TODAYS_WORD } from './board-view.js';
import { effort, type GameView } from '../games/view.js';
import { count, plain, present } from '../views/text.js';

export interface Sharer {
  readonly name: string;
  readonly visual: Visual;
  readonly dailyStreak: number;
}

/** Holds no letter of the game, so that it spoils nothing. */
export function sharedResult(
  view: GameView,
  scene: Scene,
  finale: Finale,
  { name, visual, dailyStreak }: Sharer,
): Message {
  const won = finale.ending === 'won';
  const daily = scene.mode === 'diaria';
  const sentence = present(
    `**${plain(name)}** jogou ${daily ? 'a ' : ''}**${title(view, scene)}**`,
    scene.options.hard && 'no modo difícil',
    won
      ? `e acertou ${effort(finale, view.measure)}.`
      : `e não acertou${finale.tries > 0 ? ` em ${count(finale.tries, 'tentativa')}` : ''}.`,
    daily && dailyStreak > 0 && `Sequência: ${count(dailyStreak, 'dia')}.`,
  );
  return {
    blocks: present(sentence.join(' '), ...view.grid(scene.board, visual)),
    buttons: daily ? [{ label: 'Jogar', style: 'primary', call: TODAYS_WORD }] : [],
    tone: won ? 'good' : 'bad',
  };
}
