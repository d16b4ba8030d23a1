import { expect } from 'chai';
import { readyDatabase } from '../support/database.js';
import { run, stopAll } from '../support/executable.js';
import { freePort } from '../support/ports.js';
import { Site } from '../support/site.js';

// Each has the arguments and variables that npm passes on when it is given no `--`.
describe('a flag that npm took for its own', () => {
  afterEach(stopAll);

  it('still has its effect, with its value', async () => {
    const database = await readyDatabase();
    for (const [args, value] of [
      [['terminal', 'Ana'], 'true'],
      [['Ana'], 'true'],
      [[], 'Ana'],
    ])
      expect((await run(args, { database, env: { npm_config_jogador: value } })).stdout).to.include('Ana >');

    const port = await freePort();
    const first = await Site.launch(port, { database });
    await first.process.stop();
    const second = await Site.launch(port, {
      database,
      env: { npm_config_rede: 'true', npm_config_novo_link: 'true' },
    });
    expect(second.teacherLink).not.to.equal(first.teacherLink);
    expect((await (await second.teacher()).start()).network.isOpen).to.equal(true);
  });

  it('is refused if it is misspelt, lacks its value or is another command’s', async () => {
    for (const [command, flag] of [
      ['web', 'novolink'],
      ['terminal', 'jogador'],
      ['terminal', 'rede'],
    ]) {
      const { code, stderr } = await run([command], { env: { [`npm_config_${flag}`]: 'true' } });
      expect([code, stderr.slice(0, 11)], flag).to.deep.equal([1, 'Não entendi']);
    }
  });
});
