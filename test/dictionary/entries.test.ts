import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { knownWords, loanWords } from '../../scripts/vocabulary/sources.js';
import { stems } from '../../scripts/vocabulary/vero.js';
import { fold } from '../../src/base/letters.js';
import { CLASSIC_WORDS } from '../../src/games/forca/classic.js';
import { palavraRules } from '../../src/games/palavra/rules.js';
import { builtInEntries, drawableBuiltIns, everydayWords } from '../../src/words/built-in.js';
import { LEVELS } from '../../src/words/entry.js';

const entries = [...builtInEntries.values()];
const wordsWhere = (test) => entries.filter(test).map(({ word }) => word);
const drawable = [...drawableBuiltIns.values()];

/** Whether `text` holds the word or its stem. */
function givesAway(word, text) {
  const said = fold(text).split(/[^A-Z]+/);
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
}

describe('data/entries.tsv', () => {
  it('has its header, five filled columns, and no word twice', () => {
    const [header, ...lines] = readFileSync('data/entries.tsv', 'utf8').trimEnd().split('\n');
    const shape =
      /^\p{L}+([ '-]\p{L}+)*\t[^\t]+\t(substantivo|verbo|adjetivo|advérbio|pronome|preposição|conjunção|artigo|numeral|interjeição)\t(nunca|(nunca\/)?(facil|medio|dificil))\t\p{Lu}[^\t]{1,97}\.$/u;
    expect(header).to.equal('palavra\tcategoria\tclasse\tnivel\tdica');
    expect(lines.filter((line) => !shape.test(line))).to.deep.equal([]);
    expect(entries.length).to.equal(lines.length);
  });

  it('draws only words of three letters or more, and never two that differ only in accents', () => {
    expect(drawable.filter(({ word }) => word.length < 3)).to.deep.equal([]);
    expect(new Set(drawable.map(({ word }) => fold(word))).size).to.equal(drawable.length);
  });

  it('is large and varied enough', () => {
    const ofLength = (letters) => drawable.filter((entry) => palavraRules.suits(entry, { letters })).length;
    expect(entries.length).to.be.at.least(9000);
    expect(ofLength(5)).to.be.at.least(1500);
    for (const length of [4, 6, 7, 8]) expect(ofLength(length)).to.be.at.least(300);
    for (const level of LEVELS) expect(drawable.filter((entry) => entry.level === level).length).to.be.at.least(600);
    expect([...drawableBuiltIns.keys()]).to.include.members([...CLASSIC_WORDS, 'GUARDA-CHUVA', 'SÃO PAULO']);
  });

  it('has categories small enough to be hints and large enough to play, none of which names its entry', () => {
    const sizeOf = (name) => drawable.filter(({ category }) => category === name).length;
    const names = [...new Set(drawable.map(({ category }) => category))];
    expect(names.filter((name) => sizeOf(name) < 20 || sizeOf(name) > drawable.length / 20)).to.deep.equal([]);
    expect(drawable.filter(({ word, category }) => givesAway(word, category))).to.deep.equal([]);
  });

  it('is spelt as the speller or the list of loan words has it', () => {
    const partsOf = (word) => word.split(/[ -]/);
    const wanted = new Set(entries.flatMap(({ word }) => [word, ...partsOf(word)]).map((word) => word.toLowerCase()));
    // The speller has names and compounds as whole stems.
    const whole = [...stems.map(({ text }) => text), ...loanWords, ...knownWords((word) => wanted.has(word))];
    const spelt = new Set(whole.map((word) => word.toUpperCase()));
    const unknown = wordsWhere(({ word }) => !spelt.has(word) && !partsOf(word).every((part) => spelt.has(part)));
    // The speller lacks the first, and leaves the accent off the second.
    expect(unknown).to.deep.equal(['AMÉRICA', 'JIU-JÍTSU']);
  });

  it('has no clue that holds its word or the word’s stem', () => {
    expect(givesAway('PESCADOR', 'Vende o pescado.')).to.equal(true);
    expect(wordsWhere(({ word, clue }) => givesAway(word, clue))).to.deep.equal([]);
  });

  it('gives no two words the same clue', () => {
    expect(new Set(drawable.map(({ clue }) => clue)).size).to.equal(drawable.length);
  });
});

describe('data/everyday-words.txt', () => {
  const words = [...everydayWords];

  it('holds only entries that Palavra can draw', () => {
    const suits = (word) => drawableBuiltIns.has(word) && palavraRules.suits({ word }, {});
    expect(words.filter((word) => !suits(word))).to.deep.equal([]);
  });

  it('has enough words of each length', () => {
    const ofLength = (letters) => words.filter(({ length }) => length === letters).length;
    expect(ofLength(5)).to.be.at.least(1200);
    for (const length of [4, 6, 7, 8]) expect(ofLength(length)).to.be.at.least(300);
  });
});
