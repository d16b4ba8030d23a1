import { expect } from 'chai';
import { readyDatabase } from '../support/database.js';
import { run } from '../support/executable.js';
import { freePort } from '../support/ports.js';

describe('the command line', () => {
  it('gives its help in Portuguese, for itself and for a command', async () => {
    for (const args of [['-h'], ['backup', '--help']]) {
      const { code, stdout } = await run(args);
      expect(code).to.equal(0);
      expect(stdout)
        .to.match(/^Uso: verbete /)
        .and.include('mostra esta ajuda');
      expect(stdout).not.to.match(/usage|options|commands?\b|display/i);
    }
  });

  it('answers any misuse with one sentence that points to the help', async () => {
    for (const args of [['nada'], ['bot', 'a'], ['backup', 'a', 'b'], ['--jogador'], ['terminal', '--jogador', ' ']]) {
      expect(await run(args), args.join(' ')).to.include({
        code: 1,
        stderr: 'Não entendi esse comando: veja como usar com "verbete --help".\n',
      });
    }
  });

  it('asks for a missing file', async () => {
    expect(await run(['restore'])).to.include({
      code: 1,
      stderr: 'Falta o arquivo: use "verbete restore ARQUIVO".\n',
    });
  });

  it('takes --jogador before the command, or with none even if there is a token', async () => {
    const database = await readyDatabase();
    for (const args of [
      ['--jogador=Ana', 'terminal'],
      ['--jogador', 'Ana'],
    ]) {
      const env = { DISCORD_TOKEN: 'a.b', DISCORD_API_URL: `http://127.0.0.1:${await freePort()}` };
      expect((await run(args, { database, env })).stdout).to.include('Ana >');
    }
  });
});
