import { type Command, view } from '../src/app/command.js';
import { showMeaning } from '../src/dictionary/meaning.js';
import { required, text } from '../src/handler/options.js';

export const significado: Command = {
  name: 'significado',
  description: 'A grafia e o significado de uma palavra',
  // No suggestions: they would list the answers.
  typed: view({ word: required(text('palavra', 'A palavra, com ou sem acentos')) }, showMeaning, {
    submit: 'Procurar',
  }),
};
