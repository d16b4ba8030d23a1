import { expect } from 'chai';
import { until } from '../support/until.js';
import { ownWorld, useWorld } from '../support/world.js';

describe('the recap', () => {
  const w = useWorld(ownWorld({ sweepFollowsDiscord: true }));

  beforeEach(async () => {
    w.at('2041-03-04T06:00:00Z');
    await w.guild.onlyWords('carro');
    await w.admin.type('/servidor', { canal: w.guild.channelId });
    await w.ana.type('/palavra', { modo: 'diaria', chute: 'carro' });
  });

  async function isSentAt(moment) {
    const before = w.sweeps.withNews;
    w.at(moment);
    // The bot learns Discord's time from a request.
    await w.bia.type('/ajuda');
    await w.sweeps.run();
    return w.sweeps.withNews > before;
  }

  it('waits for the morning after a long stop, since yesterday’s word is in play until six', async () => {
    expect(await isSentAt('2041-03-05T05:00:00Z')).to.equal(false);
    expect(await isSentAt('2041-03-05T11:00:30Z')).to.equal(true);
    expect((await until(() => w.guild.posts[0])).text).to.include('CARRO');
  });

  it('is posted once, though a new time zone brings the morning round again', async () => {
    expect(await isSentAt('2041-03-05T11:00:30Z')).to.equal(true);
    expect((await w.admin.type('/servidor', { fuso: 'America/Manaus' })).text).to.include('Manaus');
    expect(await isSentAt('2041-03-05T12:00:30Z')).to.equal(false);
  });
});
