import { spawn } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { expect } from 'chai';
import { queued } from '../../../src/dictionary/import.js';
import { readList } from '../../../src/dictionary/lists/read.js';
import { Refusal } from '../../../src/handler/refusal.js';
import { until } from '../../support/until.js';
import { manyWords } from '../../support/words.js';
import { exhaustingFile, workbook } from '../../support/workbook.js';

const onLinux = existsSync('/proc/self/environ') ? it : it.skip;

/** Starts a reading, and returns it with its process. */
function start(file) {
  let child;
  const seen = ({ process }) => (child = process);
  subscribe('child_process', seen);
  const result = readList({ bytes: Buffer.from(file), adjustments: {} });
  unsubscribe('child_process', seen);
  return { child, result };
}

describe('the process that reads a file', () => {
  it('is stopped at its cap on memory, and the next file is read', async () => {
    expect(exhaustingFile().length).to.be.below(1024);
    expect(await start(exhaustingFile()).result).to.eql({ failure: 'tooMuchMemory' });
    expect((await start('sol').result).list.entries).to.have.length(1);
  });

  it('may send back only so much', async () => {
    // Each refused line carries the name of its tab.
    const file = workbook({ ['a'.repeat(100_000)]: manyWords(150).map((word) => [`${word}+`]), Outra: [['sol']] });
    expect(await start(file).result).to.eql({ failure: 'tooMuchText' });
  });

  onLinux('has none of the bot’s settings, and is killed when its time is up @slow', async () => {
    process.env.A_SECRET = 'segredo';
    const { child, result } = start('sol');
    delete process.env.A_SECRET;
    child.kill('SIGSTOP');
    // Or the signal above would pass for the one that the time limit sends.
    child.killed = false;
    expect(readFileSync(`/proc/${child.pid}/environ`, 'utf8')).not.to.include('segredo');
    expect(await result).to.eql({ failure: 'tooSlow' });
    expect(child.signalCode).to.equal('SIGKILL');
  });

  onLinux('does not outlive a bot that is killed', async () => {
    // The reader shares this test's pipes, so it waits for a file that never comes, and they close only when it ends.
    const code = `const { pid } = require('child_process').spawn(process.execPath, ['dist/src/dictionary/lists/reader.js', process.pid], { stdio: [3, 1, 2] }); console.log(pid)`;
    const bot = spawn(process.execPath, ['-e', code], { stdio: ['ignore', 'pipe', 'inherit', 'pipe'] });
    const [pid] = await once(bot.stdout, 'data');
    expect(existsSync(`/proc/${Number(pid)}`)).to.equal(true);
    bot.kill('SIGKILL');
    await until(() => bot.stdout.resume().closed);
  });
});

describe('the queue of imports', () => {
  it('runs one at a time, keeps places for other servers, and frees the place of one that fails', async () => {
    const finishers = [];
    const join = (serverId) => queued({ request: { serverId } }, () => new Promise((_, fail) => finishers.push(fail)));
    const turns = ['a', 'a', 'a'].map(join);
    expect(() => join('a')).to.throw(Refusal);
    turns.push(...['b', 'c', 'd'].map(join));
    expect(() => join('e')).to.throw(Refusal);

    for (const turn of turns) {
      await until(() => finishers.length > 0);
      expect(finishers).to.have.length(1);
      finishers.pop()(new Error('failed'));
      await turn.catch(() => undefined);
    }
    expect(await queued({ request: { serverId: 'a' } }, async () => 'read')).to.equal('read');
  });
});
