export const LIST = {
  DOG: 'cachorro',
  CAT: 'gato',
  BIRD: 'pássaro',
  FISH: 'peixe',
  HORSE: 'cavalo',
  COW: 'vaca',
  PIG: 'porco',
  DUCK: 'pato',
  FROG: 'sapo',
  BEE: 'abelha',
  ANT: 'formiga',
  OWL: 'coruja',
};

/** As it would be pasted, or saved in a file. */
const LIST_TEXT = ['palavra;dica', ...Object.entries(LIST).map((pair) => pair.join(';'))].join('\n');

/** The word that a board asks for: its question is the one line that is a clue and nothing else. */
export const answerTo = (text) =>
  Object.keys(LIST).find((word) =>
    text.split('\n').some((line) => line.replace('Qual é a palavra? ', '') === LIST[word]),
  );

export const addList = (editor, categoria = 'inglês') =>
  editor.type('/dicionario importar', { arquivo: { bytes: Buffer.from(LIST_TEXT) }, categoria });
