import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { missingSql } from '../../scripts/migration/diff.js';
import { connect } from '../../src/store/database/connection.js';
import { migrate, MIGRATIONS } from '../../src/store/database/migrations.js';
import { openStore } from '../../src/store/store.js';
import { describeOnPostgres, embeddedDatabase, emptyDatabase, postgresDatabase, query } from '../support/database.js';

describe('the migrations', () => {
  it('match the schema, by a comparison that does see a difference', async () => {
    const schema = `${readFileSync('prisma/schema.prisma', 'utf8')}\nmodel Probe {\n  id Int @id\n}\n`;
    const sql = await missingSql(schema, (await embeddedDatabase()).folder);
    expect(sql.match(/^(CREATE|ALTER|DROP) .*/gm)).to.deep.equal(['CREATE TABLE "Probe" (']);
  });

  it('are refused once one differs from what was applied, unless only in its line endings', async () => {
    const database = await emptyDatabase();
    const sql = readFileSync(`prisma/migrations/${MIGRATIONS[0]}/migration.sql`, 'utf8');
    for (const applied of [sql.replaceAll('\n', '\r\n'), `${sql}DROP TABLE "Game";`]) {
      const { pool, close } = await openStore(database);
      const checksum = createHash('sha256').update(applied).digest('hex');
      await pool.query('UPDATE _prisma_migrations SET checksum = $1 WHERE migration_name = $2', [
        checksum,
        MIGRATIONS[0],
      ]);
      await close();
    }
    expect(await openStore(database).catch(({ message }) => message)).to.include(`${MIGRATIONS[0]} não é igual`);
  });

  describe('to rounds that hold their own game', () => {
    const [uva, sol] = ['UVA', 'SOL'].map((word) => ({ word, category: null, clue: `Pista de ${word}.` }));
    let connection;
    const stored = async (table, column) =>
      Object.fromEntries(
        (await connection.pool.query(`SELECT id, ${column} FROM "${table}"`)).rows.map((row) => [row.id, row[column]]),
      );

    before(async () => {
      connection = await connect(await emptyDatabase());
      const client = await connection.pool.connect();
      const insert = (table, row) =>
        client.query(
          `INSERT INTO "${table}" ("${Object.keys(row).join('", "')}") VALUES (${Object.keys(row)
            .map((_, index) => `$${index + 1}`)
            .join()})`,
          Object.values(row).map((value) => (typeof value === 'object' ? JSON.stringify(value) : value)),
        );
      const [serverId, at] = ['1', '2026-12-29T12:00:00Z'];
      await client.query('BEGIN');
      await migrate(client, MIGRATIONS.slice(0, MIGRATIONS.indexOf('20261230080000_rounds')));
      await insert('Server', { id: serverId });

      const challenge = {
        serverId,
        authorId: '2',
        authorName: 'Prof',
        kind: 'forca',
        seed: 1,
        scored: true,
        createdAt: at,
        deadline: at,
      };
      const plan = [
        { kind: 'forca', seconds: 75 },
        { kind: 'destaque', seconds: 45 },
      ];
      const match = { asked: {}, plan, ranking: 'always', phase: 'over', phaseEndsAt: at };
      await insert('Challenge', { ...challenge, id: 'challenge', secrets: [uva, sol] });
      // A match that has ended keeps only the words that were played.
      for (const [id, secrets] of Object.entries({ match: [uva, sol], endedEarly: [uva], neverBegun: [] })) {
        await insert('Challenge', { ...challenge, id, secrets });
        await insert('Match', { ...match, challengeId: id, round: secrets.length });
      }

      const game = {
        ...{
          serverId,
          ownerId: '3',
          starter: {},
          kind: 'destaque',
          variant: 'destaque',
          audience: 'player',
          format: 'free',
        },
        ...{ secrets: [uva], seed: 1, moves: [], visual: 'cores', startedAt: at, touchedAt: at },
      };
      await insert('Game', { ...game, id: 'clueShown', options: { level: 'dificil' } });
      await insert('Game', { ...game, id: 'clueWaits', options: { level: 'dificil', hardClueWaits: true } });
      await insert('Game', { ...game, id: 'ended', options: { level: 'dificil' }, endedAt: at });
      await client.query('COMMIT; BEGIN');
      await migrate(client);
      await client.query('COMMIT');
      client.release();
    });
    after(() => connection.close());

    it('keep each stored challenge’s and match’s words in order, with their games and times', async () => {
      const round = (kind, secret, more) => ({ kind, variant: kind, secrets: [secret], ...more });
      expect(await stored('Challenge', 'rounds')).to.deep.equal({
        challenge: [round('forca', uva), round('forca', sol)],
        match: [round('forca', uva, { seconds: 75 }), round('destaque', sol, { seconds: 45 })],
        endedEarly: [round('forca', uva, { seconds: 75 })],
        neverBegun: [],
      });
    });

    it('do not take its clue from a hard Destaque that is showing it', async () => {
      expect(await stored('Game', 'options')).to.deep.equal({
        clueShown: {},
        clueWaits: { level: 'dificil' },
        ended: { level: 'dificil' },
      });
    });
  });

  describeOnPostgres('on a Postgres server', () => {
    it('are applied once by processes that start together, and a newer database is refused', async () => {
      const database = await postgresDatabase();
      await Promise.all(Array.from({ length: 8 }, () => openStore(database).then(({ close }) => close())));
      expect(await query(database.url, 'SELECT FROM _prisma_migrations')).to.have.length(MIGRATIONS.length);

      await query(
        database.url,
        `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at) VALUES ('', '', '9999', now())`,
      );
      expect(await openStore(database).catch(({ message }) => message)).to.include('Verbete mais novo');
    });
  });
});
