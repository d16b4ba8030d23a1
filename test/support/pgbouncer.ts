import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './database.js';
import { freePort } from './ports.js';
import { until } from './until.js';

/** Gives a suite a way to put pgbouncer, in transaction mode, in front of a database. */
export function usePgbouncer() {
  const running = [];
  afterEach(() => running.splice(0).forEach((child) => child.kill('SIGKILL')));

  /** With `tls`, it takes only encrypted connections, with a certificate that it signed itself. */
  return async (database, { tls = false } = {}) => {
    const url = new URL(database.url);
    const [settings, key, certificate] = ['pgbouncer.ini', 'key.pem', 'certificate.pem'].map((name) =>
      join(scratchFolder(), name),
    );
    const port = await freePort();
    const lines = [
      '[databases]',
      `${url.pathname.slice(1)} = host=${url.hostname} port=${url.port || 5432} user=${url.username} password=${url.password}`,
      '[pgbouncer]',
      'listen_addr = 127.0.0.1',
      `listen_port = ${port}`,
      'unix_socket_dir =',
      'auth_type = any',
      'pool_mode = transaction',
      'default_pool_size = 3',
      'server_round_robin = 1',
    ];
    if (tls) {
      const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost';
      execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', certificate], { stdio: 'ignore' });
      lines.push(
        'client_tls_sslmode = require',
        `client_tls_key_file = ${key}`,
        `client_tls_cert_file = ${certificate}`,
      );
    }
    writeFileSync(settings, lines.join('\n'));

    const child = spawn('pgbouncer', [...(process.getuid() === 0 ? ['--user', 'nobody'] : []), settings]);
    running.push(child);
    await once(child, 'spawn');
    let output = '';
    child.stderr.on('data', (text) => (output += text));
    await until(() => output.includes('process up') || child.exitCode !== null);
    if (child.exitCode !== null) throw new Error(output);

    url.host = `localhost:${port}`;
    return { url: url.href, certificate };
  };
}
