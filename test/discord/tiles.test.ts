import { createHash } from 'node:crypto';
import { expect } from 'chai';
import { REST } from 'discord.js';
import sharp from 'sharp';
import { tileSvg } from '../../scripts/tiles/draw.js';
import { loadTileEmoji, TILE_SET } from '../../src/frontends/discord/tiles.js';
import { FakeDiscord } from '../support/discord/fake.js';
import { APPLICATION_ID, TOKEN } from '../support/discord/gateway.js';
import { useShortPauses } from '../support/pauses.js';
import { until } from '../support/until.js';

describe('the lettered tiles', () => {
  let discord;
  const loaders = [];
  const pauses = useShortPauses();
  const requests = (method) => discord.requests.filter(({ route }) => route.startsWith(method));
  const uploaded = () => requests('POST').map(({ json }) => json.name);

  function start(shards = [0]) {
    const rest = new REST({ api: discord.url, globalRequestsPerSecond: Infinity }).setToken(TOKEN);
    const stopping = new AbortController();
    let tiles;
    loadTileEmoji(rest, { botId: APPLICATION_ID, shards }, stopping.signal).then((loaded) => (tiles = loaded));
    loaders.push({ current: () => tiles, stop: () => stopping.abort() });
    return loaders.at(-1);
  }

  beforeEach(async () => {
    discord = await FakeDiscord.start();
    discord.emojis.allowUploads();
  });
  afterEach(async () => {
    for (const loader of loaders.splice(0)) loader.stop();
    await discord.close();
    expect(discord.violations).to.deep.equal([]);
  });

  it('have names of two characters, which never change', () => {
    const names = TILE_SET.map(({ name }) => name);
    expect(new Set(names).size).to.equal(names.length);
    for (const name of names) expect(name).to.match(/^[a-z0-9]{2}$/);
    const released = TILE_SET.slice(0, 260).map(({ name, letter, style }) => `${name} ${letter} ${style}`);
    expect(createHash('sha256').update(released.join()).digest('hex').slice(0, 16)).to.equal('61b7dade8f1b8e73');
  });

  it('are uploaded once each, as the script draws them, and not again after a restart', async () => {
    await until(start().current);
    await until(start().current);
    expect(uploaded()).to.have.members(TILE_SET.map(({ name }) => name));

    const pixels = (image) => sharp(image).flatten().raw().toBuffer();
    for (const tile of TILE_SET) {
      const [sent, drawn] = await Promise.all(
        [discord.emojis.byName.get(tile.name).image, Buffer.from(tileSvg(tile))].map(pixels),
      );
      expect(sent).to.have.length(128 * 128 * 3);
      // The file's palette moves colours a little, and a wrong letter or accent moves them a lot.
      expect(sent.filter((value, index) => Math.abs(value - drawn[index]) > 100).length, tile.name).to.be.below(30);
    }
  });

  it('give the markup of a letter in a status, and none for a letter with no tile', async () => {
    discord.emojis.installTiles();
    const tiles = await until(start().current);
    for (const visual of ['cores', 'contraste']) {
      for (const status of ['correct', 'present', 'absent']) {
        for (const letter of 'AMZÁÀÂÃÉÊÍÓÔÕÚÜÇ')
          expect(discord.emojis.tilesIn(tiles(letter, status, visual))).to.deep.equal([{ letter, status, visual }]);
      }
      expect(discord.emojis.spell(tiles('Q', 'unused', visual))).to.equal('[Q unused]');
    }
    expect(tiles('A', 'correct', 'cores')).to.match(/^<:aa:\d{19}>$/);
    expect([tiles('Ñ', 'correct', 'cores'), tiles('Ç', 'unused', 'cores')]).to.deep.equal([undefined, undefined]);
  });

  it('are left to the process with shard 0, and found by the others once all are there', async () => {
    discord.emojis.installTiles(TILE_SET.slice(1));
    const other = start([1, 2]);
    await until(() => requests('GET').length >= 2);
    expect([other.current(), uploaded()]).to.deep.equal([undefined, []]);
    start([0, 3]);
    await until(other.current);
    expect(uploaded()).to.deep.equal(['aa']);
  });

  it('are completed through a rate limit, a lost response and an outage', async () => {
    discord.emojis.installTiles(TILE_SET.slice(3));
    // discord.js itself tries four times.
    const outage = Array.from({ length: 4 }, () => ({ status: 503 }));
    for (const fault of [{ status: 429 }, { status: 500, landed: true }, {}, ...outage])
      discord.faults.push({ route: /^POST/, ...fault });
    await until(start().current);
    expect(discord.faults).to.deep.equal([]);
  });

  it('are completed by two processes that race to upload them', async () => {
    discord.emojis.installTiles(TILE_SET.slice(10));
    await Promise.all([start(), start()].map(({ current }) => until(current)));
    expect(discord.emojis.byName.size).to.equal(TILE_SET.length);
  });

  for (const refusal of [{ status: 403 }, { status: 400, code: 50035 }]) {
    it(`are not offered again for hours after a refusal with a ${refusal.status}`, async () => {
      discord.faults.push({ route: /^POST/, ...refusal });
      const loader = start();
      expect(await until(() => pauses[0])).to.be.above(3_600_000);
      expect(loader.current()).to.equal(undefined);
      expect(uploaded()).to.have.length(1);
    });
  }

  it('are not uploaded after a stop, but for the one on its way', async () => {
    discord.emojis.installTiles(TILE_SET.slice(20));
    let release;
    discord.faults.push({ route: /^POST/, heldUntil: new Promise((resolve) => (release = resolve)) });
    const stopped = start();
    await until(() => uploaded().length === 1);
    stopped.stop();
    release();
    await until(() => discord.emojis.byName.has(uploaded()[0]));

    // One that had not stopped would now upload the same tiles as this one.
    await until(start().current);
    expect(uploaded()).to.have.length(20);
    expect(stopped.current()).to.equal(undefined);
  });
});
