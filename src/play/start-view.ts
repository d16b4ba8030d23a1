import { writeValues } from '../app/options.js';
import { categoryToken } from '../dictionary/dictionary.js';
import { describeOptions } from '../games/options.js';
import { paragraph, warning, type Block } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import type { Message } from '../screen/reply.js';
import { joined, rich, strong, type Text } from '../screen/text.js';
import { type Game, isFreeToDrop } from './game.js';
import { sceneOf } from './scene.js';
import type { Wish } from './start.js';

const unplayed = ({ guess }: Wish): string => (guess === undefined ? '' : ' O seu chute não foi jogado.');

function currentOptions(game: Game): Text {
  const { kind, options } = sceneOf(game);
  const described = describeOptions(kind, options);
  return described.length > 0 ? rich` (${joined(', ', ...described)})` : '';
}

export function optionsStand(game: Game, wish: Wish): Block {
  return warning(
    rich`Você começou esta partida com outras opções${currentOptions(game)}, e elas valem até o fim.${unplayed(wish)}`,
  );
}

export function offerToSwitch(game: Game, wish: Wish): Message {
  const { kind, format, id: partida } = game;
  const { category } = wish.options;
  const asked = writeValues<object>(kind.options, {
    ...wish.options,
    ...(category && { category: categoryToken(category) }),
  });
  return {
    blocks: [
      paragraph(
        rich`Já há uma partida de ${strong(format.title(game))} aberta${currentOptions(game)}.`,
        rich`Agora você pediu outra (${joined(', ', ...describeOptions(kind, wish.options))}).${unplayed(wish)} O que prefere?`,
        !game.audience.isCrowd && !isFreeToDrop(game) && 'Desistir dela conta como derrota.',
      ),
    ],
    buttons: [
      { label: 'Continuar', style: 'primary', call: call(kind.name, { partida }) },
      {
        label: 'Desistir e começar outra',
        style: 'danger',
        call: call(kind.name, { acao: 'trocar', partida, ...asked }),
      },
    ],
  };
}
