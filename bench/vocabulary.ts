import { readdirSync, statSync } from 'node:fs';
import { inflectionsLike, spellingsOf } from '../src/words/built-in.js';
import { ms, report } from './measure.js';

export function measureVocabulary(): void {
  const disk =
    readdirSync('data/vocabulary').reduce((sum, name) => sum + statSync(`data/vocabulary/${name}`).size, 0) / 2 ** 20;
  const [start, before] = [performance.now(), process.memoryUsage.rss()];
  const found =
    ['casa', 'casas', 'casado', 'casados', 'casarias'].flatMap(spellingsOf).length + inflectionsLike('zumbiu').length;
  const [took, memory] = [performance.now() - start, (process.memoryUsage.rss() - before) / 2 ** 20];
  const figure = `${disk.toFixed(1)} MB on disk, ${ms(took)} to load, ${memory.toFixed(0)} MB of memory`;
  report(
    'vocabulary, all five lengths and the inflections',
    figure,
    found >= 6 && disk < 3 && took < 100 && memory < 20,
  );
}
