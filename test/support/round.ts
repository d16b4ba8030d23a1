import fc from 'fast-check';

/** Seeded, so that a failure can be repeated. */
export const check = (property, numRuns = 300) => fc.assert(property, { seed: 20261225, numRuns });

/** Few letters, so that they repeat and meet. */
export const wordOf = (length, letters = 'AÃBCÇDE') =>
  fc.string({ unit: fc.constantFrom(...letters), minLength: length, maxLength: length });

export const ANA = { id: '1', name: 'Ana' };

export function roundOf(words, guesses = [], more = {}) {
  const secrets = [words].flat().map((word) => ({ word, category: null, clue: null }));
  return {
    audience: { isCrowd: false },
    secrets,
    options: {},
    seed: 0,
    hints: 0,
    moves: guesses.map((guess) => ({ guess })),
    ...more,
  };
}

/** Offers each text to the rules, as a player would, until the round ends. */
export function play(rules, start, texts) {
  return texts.reduce((round, text) => {
    const verdict = rules.outcome(round) ? {} : rules.judge(round, { text, by: ANA, spelling: text });
    return 'guess' in verdict ? { ...round, moves: [...round.moves, verdict] } : round;
  }, start);
}
