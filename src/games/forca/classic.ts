/** The fifty words of the hangman assignment of MC102, Unicamp's first programming course, in its order. */
export const CLASSIC_WORDS: readonly string[] = `
  perfeitamente liberdade enfermidade significado outono chuva ilha infinito solidariedade ameixa
  felicidade arte paternidade criatividade virtude guerra democracia teatro saudade adeus
  paz honestidade horizonte sabedoria sossego maternidade esperteza primavera coragem igualdade
  navio montanha queijo gentileza tempestade joalheria paralelogramo melancolia trem inverno
  amizade atriz computador borboleta aeroporto nascimento uva oceano orquestra melancia`
  .trim()
  .toUpperCase()
  .split(/\s+/);
