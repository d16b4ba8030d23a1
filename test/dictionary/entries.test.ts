import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { formsOf, stems } from '../../scripts/vocabulary/vero.js';
import { LEVELS } from '../../src/dictionary/entry.js';
import { fold } from '../../src/base/letters.js';
import { palavraRules } from '../../src/games/palavra/rules.js';
import { builtInEntries } from '../../src/dictionary/built-in.js';
import { CLASSIC_WORDS } from '../../src/games/forca/classic.js';
import { spellingsOf } from '../../src/dictionary/vocabulary.js';

const entries = [...builtInEntries.values()];
const wordsWhere = (test) => entries.filter(test).map(({ word }) => word);

describe('data/entries.tsv', () => {
  it('has its header, four filled columns, and no word twice', () => {
    const [header, ...lines] = readFileSync('data/entries.tsv', 'utf8').trimEnd().split('\n');
    expect(header).to.equal('palavra\tcategoria\tnivel\tdica');
    expect(
      lines.filter((line) => !/^[^\t]{3,}\t[^\t]+\t(facil|medio|dificil)\t\p{Lu}[^\t]{1,97}\.$/u.test(line)),
    ).to.deep.equal([]);
    expect(new Set(entries.map(({ word }) => fold(word))).size).to.equal(lines.length);
  });

  it('is large and varied enough', () => {
    const ofLength = (length) =>
      wordsWhere(({ word }) => word.length === length && palavraRules.suits(word, {})).length;
    const categories = [...new Set(entries.map(({ category }) => category))];
    expect(entries.length).to.be.at.least(3000);
    expect(ofLength(5)).to.be.at.least(1200);
    for (const length of [4, 6, 7, 8]) expect(ofLength(length)).to.be.at.least(150);
    for (const level of LEVELS)
      expect(wordsWhere((entry) => entry.level === level).length).to.be.at.least(entries.length / 5);
    expect(
      categories.filter((name) => wordsWhere(({ category }) => category === name).length >= 40).length,
    ).to.be.at.least(20);
    expect([...builtInEntries.keys()]).to.include.members([...CLASSIC_WORDS, 'GUARDA-CHUVA', 'SÃO PAULO']);
  });

  it('is spelt as the vocabulary, or the speller that it comes from, has it', () => {
    const isKnown = (word) => spellingsOf(word).includes(word);
    const rest = wordsWhere(({ word }) => !isKnown(word));
    // Expanding every stem would take too long, and a word holds the start of its own.
    const pieces = new Set(
      rest.flatMap((word) =>
        [...word].flatMap((_, from) => [2, 3, 4, 5].map((length) => word.slice(from, from + length))),
      ),
    );
    const likely = stems.filter(({ text }) =>
      pieces.has(text.slice(0, Math.min(5, Math.max(2, text.length - 3))).toUpperCase()),
    );
    const spelt = new Set(likely.flatMap(formsOf).map((form) => form.toUpperCase()));
    const unknown = rest.filter(
      (word) => !spelt.has(word) && !word.split(/[ -]/).every((part) => spelt.has(part) || isKnown(part)),
    );
    // The speller lacks this one.
    expect(unknown).to.deep.equal(['JIU-JÍTSU']);
  });

  it('has no clue that holds its word or the word’s stem', () => {
    const givesAway = ({ word, clue }) => {
      const said = fold(clue).split(/[^A-Z]+/);
      const parts = fold(word)
        .split(/[^A-Z]+/)
        .filter((part) => part.length > 2 && !['DOS', 'DAS'].includes(part));
      return parts.some((part) =>
        said.some((other) =>
          part.length === 3
            ? [part, `${part}S`].includes(other)
            : other.includes(part) || other.startsWith(part.slice(0, Math.max(4, part.length - 2))),
        ),
      );
    };
    expect(givesAway({ word: 'PESCADOR', clue: 'Vende o pescado.' })).to.equal(true);
    expect(wordsWhere(givesAway)).to.deep.equal([]);
  });
});
