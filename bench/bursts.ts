import type { Location } from '../src/store/database/pool.js';
import { manyWords } from '../test/support/words.js';
import { type Arena, beside, withBot } from './arena.js';
import { expectText, ms, report } from './measure.js';

async function dailyRush({ guild }: Arena, name: string): Promise<void> {
  const start = performance.now();
  const sent = guild.members(1000).map((member) => member.send(2, member.commandData('/palavra', { modo: 'diaria' })));
  // One that misses its three seconds is never answered.
  const giveUp = new Promise<undefined>((resolve) => setTimeout(resolve, 60_000, undefined).unref());
  const answers = await Promise.all(sent.map(({ outcome }) => Promise.race([outcome, giveUp])));
  const boards = answers.filter((answer) => answer?.message?.text.includes('Palavra do dia nº 1')).length;
  const slowest = Math.max(...sent.map(({ acknowledged }) => acknowledged?.ms ?? Infinity));
  const figure = `last acknowledged after ${ms(slowest)}; ${boards} boards within ${ms(performance.now() - start)}`;
  report(`1,000 open the daily word at once (${name})`, figure, slowest < 3000 && boards === 1000);
}

async function analysis(arena: Arena, name: string): Promise<void> {
  const member = arena.guild.member();
  // Guesses that rule out little leave the most to weigh.
  const board = await member.guess(
    await member.type('/palavra'),
    'urubu',
    'xixis',
    'pipis',
    'kiwis',
    'zunzum',
    'fugiu',
  );
  if (board.labels.includes('Desistir')) await member.giveUp(board);
  const { took, held } = await beside(arena, async () => {
    expectText(await member.press(board, 'Análise'), 'Qualidade');
  });
  report(`analysis (${name})`, `${ms(took)}; others' slowest move ${ms(held)}`, took < 300 && held <= 50);
}

async function bigImport(arena: Arena, name: string): Promise<void> {
  const lines = manyWords(20_000).map(
    (word, index) => `${word};tema ${index % 40};medio;Uma dica de tamanho comum, para a palavra ${index}.`,
  );
  const bytes = Buffer.from(['palavra;categoria;nivel;dica', ...lines].join('\n'));
  const { took, held } = await beside(arena, async () => {
    expectText(
      await arena.guild.admin.type('/dicionario importar', { arquivo: { bytes } }),
      '20.000 palavras adicionadas',
    );
  });
  report(
    `import of 20,000 lines (${name})`,
    `${ms(took)}; others' slowest move ${ms(held)}`,
    took < 5000 && held <= 250,
  );
}

export async function measureBursts(database: Location): Promise<void> {
  const name = 'url' in database ? 'Postgres' : 'embedded';
  await withBot(database, async (arena) => {
    for (const measure of [dailyRush, analysis, bigImport]) await measure(arena, name);
  });
}
