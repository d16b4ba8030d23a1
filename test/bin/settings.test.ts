import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { parseSettings, readEnvFile } from '../../bin/settings.js';
import { scratchFolder } from '../support/database.js';

function read(bytes, name = '.env') {
  const folder = scratchFolder();
  writeFileSync(join(folder, name), bytes);
  return readEnvFile(join(folder, '.env'));
}

describe('the settings', () => {
  it('are read from a .env however Windows saved it', () => {
    const text = 'DISCORD_TOKEN=a.b\r\nVERBETE_DATA_DIR=lição\r\n';
    const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le');
    for (const bytes of [
      `\ufeff${text}`,
      utf16,
      utf16.subarray(2),
      Buffer.from(utf16).swap16(),
      Buffer.from(text, 'latin1'),
    ]) {
      expect(read(bytes)).to.deep.equal({ DISCORD_TOKEN: 'a.b', VERBETE_DATA_DIR: 'lição' });
    }
  });

  it('are not skipped in silence', () => {
    expect(() => read('DATABASE_URL postgresql://a:segredo@b/c')).to.throw('DATABASE_URL=valor');
    expect(() => read('DISCORD_TOKEN=a', '.env.txt')).to.throw('renomeie-o para .env');
  });

  it('take blanks for absent, and shards as discord.js does', () => {
    const { discord, database } = parseSettings({
      DISCORD_TOKEN: 'a.b',
      DATABASE_URL: ' ',
      SHARD_COUNT: '4',
      SHARDS: '[1, 3]',
    });
    expect(discord).to.deep.include({ shardCount: 4, shards: [1, 3] });
    expect(database).to.have.keys('folder');
  });

  it('keep a database address as it was written, a Unix socket’s too', () => {
    for (const url of [
      'postgres://ana:s%40@db/jogo?schema=public',
      'postgresql://ana@/jogo?host=/run/postgresql',
      'postgresql:///jogo',
    ])
      expect(parseSettings({ DATABASE_URL: url }).database).to.deep.equal({ url });
  });

  it('name the malformed one without quoting it', () => {
    for (const [name, value] of [
      ['DATABASE_URL', 'mysql://segredo'],
      ['DATABASE_URL', 'postgresql://a:segredo@b/c?schema=outro'],
      ['DISCORD_TOKEN', 'um segredo'],
      ['DISCORD_GUILD_ID', 'segredo'],
      ['DISCORD_API_URL', 'segredo'],
      ['HEALTH_PORT', '70000'],
      ['HEALTH_PORT', '80.5'],
      ['WEB_PORT', '0'],
      ['WEB_URL', 'segredo.example'],
      ['WEB_URL', 'https://a.example/segredo'],
      ['SHARD_COUNT', '0'],
      ['SHARDS', 'segredo'],
      ['SHARDS', '[2]'],
    ]) {
      expect(() => parseSettings({ SHARD_COUNT: '2', [name]: value })).to.throw(
        new RegExp(`^(?!.*segredo)O valor de ${name} não é válido: use (o|uma?) .*$`),
      );
    }
  });
});
