// Marks each sheet of a worksheet by its key, as a teacher would, knowing only the PDF and the list.
import { expect } from 'chai';
import { foldPhrase } from '../../src/base/letters.js';
import { PAGE_SIZE, readPdf } from './pdf.js';

const squash = (text) => text.replace(/\s/g, '');
const joined = (texts) => squash(texts.map(({ text }) => text).join(''));
const isLabel = ({ text }) => /^\d+\.$/.test(text);
const isInside = ({ x, y }, box) => x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;

/** Cuts a list before each item that passes the test, and drops what comes before the first. */
function cutAt(items, isStart) {
  const starts = [...items.keys()].filter((index) => isStart(items[index]));
  return starts.map((start, index) => items.slice(start, starts[index + 1]));
}

const numbered = (texts) =>
  cutAt(texts, isLabel).map(([label, ...rest]) => ({ number: parseInt(label.text), rest, text: joined(rest) }));

/** A crossword's squares, by row and column, with the number and the letter in each. */
function squaresOn({ texts, shapes }) {
  const boxes = shapes.filter(({ width, height }) => Math.abs(width - height) < 0.01 && width <= 35);
  const [top, left] = ['y', 'x'].map((axis) => Math.min(...boxes.map((box) => box[axis])));
  return boxes.map((box) => {
    const inside = texts.filter((text) => isInside(text, box));
    const [number, letter] = [true, false].map(
      (isNumber) => inside.find(({ size }) => size < box.width * 0.4 === isNumber)?.text,
    );
    return {
      row: Math.round((box.y - top) / box.width),
      column: Math.round((box.x - left) / box.width),
      number,
      letter,
    };
  });
}

/** A word search's rows, which are drawn a letter at a time. */
function rowsOf(texts) {
  const rows = new Map();
  for (const { text, y } of texts.filter(({ text }) => /^[A-Z\d]$/.test(text))) rows.set(y, (rows.get(y) ?? '') + text);
  return [...rows.values()];
}

const STEPS = { '→': [0, 1], '↓': [1, 0], '↘': [1, 1] };
const EIGHT_WAYS = [...Object.values(STEPS), [1, -1]].flatMap(([down, right]) => [
  [down, right],
  [-down, -right],
]);

/** The ones that chance would spell: CU is in nearly every grid of random letters. */
const SHORT_AND_CRUDE = 'CU CUS FDP PQP VSF PUTA PUTO PICA FODA CAGA MERDA BOSTA PORRA'.split(' ');

/** Every run of letters in a straight line, with its squares. */
function* runsIn(rows) {
  for (const [row, line] of rows.entries()) {
    for (const column of [...line].keys()) {
      for (const [down, right] of EIGHT_WAYS) {
        let [text, squares] = ['', []];
        for (let at = 0, letter; (letter = rows[row + at * down]?.[column + at * right]); at++) {
          [text, squares] = [text + letter, [...squares, `${row + at * down},${column + at * right}`]];
          yield { text, squares };
        }
      }
    }
  }
}

/** Each returns the pairs that the key makes of the sheet: a word, and the text that the pupil was given for it. */
const MARKERS = {
  cruzadas(sheet, key) {
    const [blank, solved] = [squaresOn(sheet), squaresOn(key)];
    expect(blank).to.deep.equal(solved.map((square) => ({ ...square, letter: undefined })));
    const at = (row, column) => solved.find((square) => square.row === row && square.column === column);
    const read = ({ row, column }, [down, right]) =>
      at(row, column) ? at(row, column).letter + read({ row: row + down, column: column + right }, [down, right]) : '';
    const clues = cutAt(
      sheet.texts.filter(({ text }) => !/^\d+$/.test(text)),
      ({ text }) => /^(Horizontais|Verticais)$/.test(text),
    ).flatMap(([title, ...rest]) =>
      numbered(rest).map((clue) => ({ arrow: title.text === 'Horizontais' ? '→' : '↓', ...clue })),
    );
    return numbered(key.texts).map(({ number, text }) => {
      const [arrow, word] = [text[0], text.slice(1)];
      const start = solved.find((square) => square.number === String(number));
      expect(read(start, STEPS[arrow])).to.equal(foldPhrase(word));
      return { word, clue: clues.find((clue) => clue.number === number && clue.arrow === arrow).text };
    });
  },

  'caca-palavras'(sheet, key) {
    const rows = rowsOf(sheet.texts);
    const grid = key.texts.slice(0, key.texts.findIndex(isLabel));
    expect(rowsOf(grid)).to.deep.equal(rows);
    const runs = [...runsIn(rows)];
    const clues = numbered(sheet.texts);
    const found = numbered(key.texts).map(({ number, text }) => {
      const [, word, arrow, row, column] = /^(.+)([→↓↘])linha(\d+),coluna(\d+)/.exec(text);
      const [down, right] = STEPS[arrow];
      const squares = [...foldPhrase(word)].map((_, at) => `${row - 1 + at * down},${column - 1 + at * right}`);
      // A palindrome is read twice in the same squares.
      const places = runs.filter((run) => run.text === foldPhrase(word)).map((run) => run.squares.toSorted().join());
      expect([...new Set(places)], word).to.deep.equal([squares.toSorted().join()]);
      return { word, squares, clue: clues[number - 1].text };
    });
    const byChance = runs.filter(
      (run) => !found.some(({ squares }) => run.squares.every((one) => squares.includes(one))),
    );
    expect(byChance.filter(({ text }) => SHORT_AND_CRUDE.includes(text))).to.deep.equal([]);
    return found;
  },

  ligar(sheet, key) {
    const rows = numbered(sheet.texts).map(({ text }) => /^(.+?)([A-O])\)(.+)$/.exec(text));
    return numbered(key.texts).map(({ number, text }) => {
      const [letter, word] = text.split('–');
      expect(rows[number - 1][1]).to.equal(word);
      if (rows.length > 2) expect(rows[number - 1][2], 'the meaning beside its word').not.to.equal(letter);
      return { word, clue: rows.find((row) => row[2] === letter)[3] };
    });
  },

  lacunas(sheet, key) {
    const rows = numbered(sheet.texts);
    return numbered(key.texts).map(({ number, text }) => {
      const [, word, pieces] = /^(.+)\((.+)\)$/.exec(text);
      const missing = pieces.split(',');
      const [clue, gapped] = [true, false].map((isLeft) =>
        joined(rows[number - 1].rest.filter(({ x }) => x < 340 === isLeft)),
      );
      expect(gapped.replace(/_+/g, () => missing.shift())).to.equal(word);
      expect(missing).to.deep.equal([]);
      return { word, clue };
    });
  },

  cartoes(sheet, key) {
    const cards = sheet.shapes
      .filter(({ height }) => height > 50)
      .map((box) => sheet.texts.filter((text) => isInside(text, box)));
    const answers = numbered(key.texts);
    expect(cards).to.have.length(2 * answers.length);
    return answers.map(({ number, text: word }) => {
      expect(cards.map(joined)).to.include(word);
      return { word, clue: joined(cards.find(([first]) => first.text === String(number)).slice(1)) };
    });
  },
};

export const KINDS = Object.keys(MARKERS);

const overlap = (a, b) =>
  a.x + 0.5 < b.x + b.width && b.x + 0.5 < a.x + a.width && a.y - a.size * 0.65 < b.y && b.y - b.size * 0.65 < a.y;

function checkLayout({ size, texts }) {
  expect(size).to.deep.equal([PAGE_SIZE.width, PAGE_SIZE.height]);
  const isOutside = ({ x, y, width }) => x < 41 || x + width > PAGE_SIZE.width - 41 || y < 30 || y > 810;
  expect(texts.filter(isOutside), 'past the margins').to.deep.equal([]);
  const isClear = (one, index) => !texts.slice(0, index).some((other) => other.size > 6 && overlap(one, other));
  expect(
    texts.filter((one, index) => !isClear(one, index)),
    'written over other text',
  ).to.deep.equal([]);
}

/** A page without its footer, or the notes that end the last one. */
function bodyOf(page) {
  const end = page.texts.findIndex(({ text, y }) => y > 795 || text.startsWith('De fora'));
  return { ...page, texts: page.texts.slice(0, end) };
}

function keysOn(page) {
  const { texts, shapes } = bodyOf(page);
  const captions = texts.filter(({ text, size }) => size === 12 && /^(Versão|Parte) /.test(text));
  const tops = captions.length > 0 ? captions.map(({ y }) => y) : [90];
  return tops.map((top, index) => {
    const isIts = ({ y }) => y > top && y < (tops[index + 1] ?? Infinity) - 1;
    return { caption: captions[index]?.text ?? '', texts: texts.filter(isIts), shapes: shapes.filter(isIts) };
  });
}

/** Fails unless every key solves its sheet. Each sheet comes back with its words and clues, without their spaces. */
export async function markWorksheet(kind, bytes) {
  const { pages, info } = await readPdf(bytes);
  pages.forEach(checkLayout);
  const firstKey = pages.findIndex(({ texts }) => texts.some(({ text }) => text === 'Gabarito'));
  const keys = pages
    .slice(firstKey)
    .flatMap(keysOn)
    .filter(({ texts }) => texts.length > 0);
  expect(keys).to.have.length(firstKey);
  const sheets = pages.slice(0, firstKey).map((page, index) => {
    expect(page.text).to.match(/Nome: Turma: Data: \S.+/);
    const version = /Versão ([A-D])/.exec(page.text)?.[1];
    const part = /Parte \d+ de \d+/.exec(page.text)?.[0];
    expect(keys[index].caption).to.equal([version && `Versão ${version}`, part].filter(Boolean).join('  ·  '));
    const { texts, shapes } = bodyOf(page);
    const exercise = { texts: texts.filter(({ y }) => y > 150), shapes: shapes.filter(({ y }) => y > 150) };
    return { version, text: page.text, body: JSON.stringify(exercise), pairs: MARKERS[kind](exercise, keys[index]) };
  });
  return { sheets, info, lastPage: pages.at(-1).text };
}

/** Each version has each word of the list once, with the start of its own clue. */
export function expectWholeList(sheets, list) {
  for (const version of new Set(sheets.map((sheet) => sheet.version))) {
    const pairs = sheets.filter((sheet) => sheet.version === version).flatMap((sheet) => sheet.pairs);
    expect(pairs.map(({ word }) => word)).to.have.members(list.map(({ word }) => squash(word)));
    for (const { word, clue } of list) {
      const printed = pairs.find((pair) => pair.word === squash(word)).clue;
      const pieces = printed.split(/\[.+?\]|…|\(\d+(?:palavras|letras).*/);
      expect(pieces.join(''), word).not.to.equal('');
      for (const piece of pieces) expect(squash(clue), word).to.include(piece);
    }
  }
}
