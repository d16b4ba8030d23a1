// Our layouts beside those of npm's crossword-layout-generator, on the same lists.
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { seededRandom, shuffle } from '../src/base/random.js';
import { dealGrid } from '../src/games/cruzadas/deal.js';
import { layOut, type Placed, squareAt, squaresOf } from '../src/games/cruzadas/layout.js';
import { drawableBuiltIns } from '../src/words/built-in.js';
import { scratchFolder } from '../test/support/database.js';
import { median, ms, report } from './measure.js';

const LISTS = 200;
const WORDS_A_LIST = 15;
/** Nobody notices a move that waits this long. */
const LONGEST_HOLD_MS = 50;

type Generator = (words: readonly string[]) => readonly Placed[];

interface Peer {
  generateLayout(words: { answer: string }[]): {
    result: { answer: string; startx: number; starty: number; orientation: string }[];
  };
}

/** Outside the project, so that it is never one of its dependencies. */
function installPeer(): Generator {
  const folder = scratchFolder();
  execFileSync('npm', [
    'install',
    '--ignore-scripts',
    '--silent',
    '--prefix',
    folder,
    'crossword-layout-generator@0.1.1',
  ]);
  const peer = createRequire(join(folder, 'index.js'))('crossword-layout-generator') as Peer;
  return (words) => {
    // It prints each word that it places.
    const { log } = console;
    console.log = (): void => undefined;
    const { result } = peer.generateLayout(words.map((word) => ({ answer: squaresOf(word) })));
    console.log = log;
    return result
      .filter(({ orientation }) => orientation !== 'none')
      .map((one) => ({
        word: one.answer,
        row: one.starty,
        column: one.startx,
        isAcross: one.orientation === 'across',
      }));
  };
}

function timedEach<Item, Made>(items: readonly Item[], make: (item: Item) => Made): { made: Made; took: number }[] {
  return items.map((item) => {
    const start = performance.now();
    return { made: make(item), took: performance.now() - start };
  });
}

interface Figures {
  readonly whole: number;
  readonly crossings: number;
  readonly area: number;
  readonly slowest: number;
  readonly text: string;
}

function figuresOf(lists: readonly string[][], generate: Generator): Figures {
  const runs = timedEach(lists, generate).map(({ made, took }) => {
    const squares = made.flatMap((word) => Array.from(squaresOf(word.word), (_, index) => squareAt(word, index)));
    const span = (values: number[]): number => Math.max(...values) - Math.min(...values) + 1;
    return {
      took,
      whole: Number(made.length === WORDS_A_LIST),
      crossings: squares.length - new Set(squares.map(({ row, column }) => `${row} ${column}`)).size,
      area: span(squares.map(({ row }) => row)) * span(squares.map(({ column }) => column)),
    };
  });
  const mean = (key: keyof (typeof runs)[0]): number => runs.reduce((sum, run) => sum + run[key], 0) / runs.length;
  const [whole, crossings, area] = [mean('whole'), mean('crossings'), mean('area')];
  const slowest = Math.max(...runs.map(({ took }) => took));
  const text = `every word in ${(100 * whole).toFixed(1)}%, ${crossings.toFixed(1)} crossings, ${area.toFixed(0)} squares, ${ms(mean('took'))} (slowest ${ms(slowest)})`;
  return { whole, crossings, area, slowest, text };
}

export function measureCrossword(): void {
  const random = seededRandom(1);
  const entries = [...drawableBuiltIns.values()];
  const categories = [...new Set(entries.map(({ category }) => category))];
  const lists = Array.from({ length: LISTS }, (_, index) => {
    const words = entries.filter(({ category }) => category === categories[index % categories.length]);
    return shuffle(words, random)
      .slice(0, WORDS_A_LIST)
      .map(({ word }) => word);
  });

  const ours = figuresOf(lists, (words) => layOut(words, random).placed);
  const peer = figuresOf(lists, installPeer());
  const isBetter = ours.whole >= 0.95 && ours.crossings > peer.crossings && ours.area < peer.area;
  report(`a crossword of ${WORDS_A_LIST} words`, ours.text, isBetter && ours.slowest < 200);
  report('the same lists, crossword-layout-generator', peer.text);

  const draws = lists.map(() => shuffle(entries, random));
  const times = timedEach(draws, (drawn) =>
    dealGrid({ seed: Math.floor(random() * 2 ** 31), draw: (count) => drawn.slice(0, count), peersOf: () => [] }),
  ).map(({ took }) => took);
  const figure = `${ms(median(times))} (slowest ${ms(Math.max(...times))})`;
  report('a small grid of built-in words', figure, median(times) < LONGEST_HOLD_MS);
}
