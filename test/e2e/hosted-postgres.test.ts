import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from 'chai';
import { connect } from '../../src/store/database/connection.js';
import { describeOnPostgres, query } from '../support/database.js';
import { travel } from '../support/executable.js';
import { healthAt, postgresRelay } from '../support/network.js';
import { usePgbouncer } from '../support/pgbouncer.js';
import { freePort } from '../support/ports.js';
import { useStage } from '../support/stage.js';
import { until } from '../support/until.js';

const attempt = (url) =>
  connect({ url }).then(
    ({ close }) => close().then(() => 'connected'),
    ({ message }) => message,
  );

describeOnPostgres('hosted Postgres', () => {
  const s = useStage();
  const startPgbouncer = usePgbouncer();

  for (const flag of ['?pgbouncer=true', '']) {
    it(`plays through a pooler in transaction mode, ${flag ? 'with' : 'without'} pgbouncer=true`, async () => {
      const { url } = await startPgbouncer(s.database);
      const port = await freePort();
      const bot = await s.start({ database: { url: url + flag }, env: { HEALTH_PORT: String(port) } });
      await s.guild.onlyWords('uva');
      const answers = await Promise.all(
        s.guild.members(40).map(async (member) => member.guess(await member.type('/forca'), 'u', 'uva')),
      );
      for (const answer of answers) expect(answer.text).to.include('Palavra encontrada!');
      expect(await healthAt(port)).to.include({ database: true });
      expect(bot.stderr).not.to.include('"level":50');
    });
  }

  it('names TLS, and then the certificate, with settings that do mend each', async () => {
    const { url, certificate } = await startPgbouncer(s.database, { tls: true });
    expect(await attempt(url)).to.include('sslmode=verify-full');
    expect(await attempt(`${url}?sslmode=verify-full`))
      .to.include('sslrootcert=ARQUIVO')
      .and.include('sslmode=no-verify');
    expect(await attempt(`${url}?sslmode=no-verify`)).to.equal('connected');
    expect(await attempt(`${url}?sslmode=verify-full&sslrootcert=${certificate}`)).to.equal('connected');
    expect(await attempt(`${url}?sslrootcert=${certificate}.nada`)).to.include('confira o caminho');
  });

  it('names a server without TLS, and a database that does not exist', async () => {
    const { url } = await startPgbouncer(s.database);
    expect(await attempt(`${url}?sslmode=verify-full`)).to.include('sslmode=disable');
    expect(await attempt(`${s.database.url}_nada`)).to.include('não existe');
  });

  it('is unhealthy while it reads but will not write, and healthy again once it does', async () => {
    const port = await freePort();
    const relay = await postgresRelay(s.database.url);
    const bot = await s.start({ database: relay, fakeClock: true, env: { HEALTH_PORT: String(port) } });
    async function setReadOnly(value) {
      const name = new URL(s.database.url).pathname.slice(1);
      await query(
        s.database.url,
        `BEGIN READ WRITE; ALTER DATABASE ${name} SET default_transaction_read_only = ${value}; COMMIT`,
      );
      relay.become('stopped');
      relay.become('up');
    }

    await setReadOnly(true);
    await until(async () => (await s.guild.member().type('/forca')) && bot.stderr.includes('"sqlState":"25006"'));
    expect(await healthAt(port)).to.include({ status: 503, database: false });
    await travel(s.discord, s.discord.now() + 120_000, bot);
    expect(await healthAt(port)).to.include({ status: 503, database: false });

    await setReadOnly(false);
    await travel(s.discord, s.discord.now() + 120_000, bot);
    await until(async () => (await healthAt(port)).database);
  });
});

describe('a refusal at login', () => {
  /** A server that answers every login with this error, in the words of Postgres 15. */
  async function refusedWith(code, message) {
    const fields = Buffer.from(`SFATAL\0C${code}\0M${message}\0\0`);
    const header = Buffer.from('E0000');
    header.writeInt32BE(fields.length + 4, 1);
    const server = createServer((socket) => socket.once('data', () => socket.end(Buffer.concat([header, fields]))));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return attempt(`postgresql://ana:segredo@127.0.0.1:${server.address().port}/verbete`).finally(() => server.close());
  }

  it('blames the password only when the password is wrong', async () => {
    const noEntry = 'no pg_hba.conf entry for host "127.0.0.1", user "ana", database "verbete"';
    expect(await refusedWith('28P01', 'password authentication failed for user "ana"')).to.include('senha');
    expect(await refusedWith('28000', `${noEntry}, no encryption`))
      .to.include('sslmode=verify-full')
      .and.not.include('senha');
    expect(await refusedWith('28000', `${noEntry}, SSL encryption`))
      .to.include('endereços que o servidor aceita')
      .and.not.include('senha');
  });
});
