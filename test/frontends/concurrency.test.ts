import { expect } from 'chai';
import { limitConcurrency } from '../../src/frontends/discord/interactions.js';

describe('the limit on interactions handled at once', () => {
  it('lets 64 in at once, and the rest even when those never finish', async () => {
    const started = [];
    const handle = limitConcurrency((turn) => {
      started.push(turn);
      return turn < 64 ? new Promise(() => undefined) : Promise.resolve(turn);
    });
    const answers = Array.from({ length: 66 }, (_, turn) => handle(turn));
    await new Promise(setImmediate);
    expect(started).to.have.length(64);
    expect(await Promise.all(answers.slice(64))).to.deep.equal([64, 65]);
  });
});
