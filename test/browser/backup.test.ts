import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect } from 'chai';
import { describeInBrowser } from '../support/browser.js';
import { emptyDatabase } from '../support/database.js';
import { run } from '../support/executable.js';
import { freePort } from '../support/ports.js';
import { Site } from '../support/site.js';
import { useSite } from '../support/use-site.js';

const DISCORD = fileURLToPath(new URL('../fixtures/format-2.discord.backup.gz', import.meta.url));

describeInBrowser('backups on the teacher’s page @slow', (open) => {
  const s = useSite();

  async function choose(tab, buffer) {
    const [chooser] = await Promise.all([tab.page.waitForEvent('filechooser'), tab.press('Restaurar cópia')]);
    await chooser.setFiles({ name: 'copia.gz', mimeType: 'application/gzip', buffer });
  }

  it('move a school to another computer with two buttons, and keep what was there', async () => {
    const { pupil, code } = await s.site.newClass('6º A', 'limão');
    const ana = await pupil('Ana');
    await ana.guess(await ana.call('forca'), 'limao');
    const copy = await (await open('laptop', s.site.teacherLink)).download('Baixar cópia');

    const other = await Site.launch(await freePort(), { database: await emptyDatabase() });
    await other.newClass('Turma de teste');
    const tab = await open('laptop', other.teacherLink);
    await choose(tab, copy.subarray(0, -30));
    await tab.sees('está danificado');
    await choose(tab, readFileSync(DISCORD));
    await tab.sees('tem servidores do Discord');
    await choose(tab, copy);
    await tab.sees('1 turma (6º A), 1 aluno, 1 palavra própria e 1 partida');
    await tab.audit('restore');
    await tab.press('Restaurar');
    await tab.sees('Cópia restaurada');
    await tab.audit('restored');
    expect(await tab.text())
      .to.include('6º A')
      .and.not.include('Turma de teste');

    const again = other.caller();
    await again.post('entrar', { isReturning: true, code, name: 'Ana', pin: '1234' });
    expect((await again.call('stats')).text).to.include('60 pontos');
    await choose(tab, readFileSync(/ficaram em (.*gz)\./.exec(await tab.text())[1]));
    await tab.sees('1 turma (Turma de teste)');
  });

  it('are only for a teacher, at the computer itself, of a database with no Discord server', async () => {
    const isRefused = async (caller) => {
      const statuses = [];
      for (const step of ['baixar', 'enviar', 'restaurar'])
        statuses.push((await caller.post(`copia/${step}`, { id: '' })).status);
      return statuses.every((status) => status === 403) && !(await caller.start()).offersBackups;
    };
    const { teacher, pupil } = await s.site.newClass('6º A');
    expect((await teacher.start()).offersBackups).to.equal(true);
    expect(await isRefused(await pupil('Ana'))).to.equal(true);
    expect(await isRefused(Object.assign(await s.site.teacher(), { from: '127.0.0.2' }))).to.equal(true);

    await s.site.process.stop();
    s.site = await Site.launch(s.port, { database: s.database, env: { WEB_URL: 'http://escola.example' } });
    expect(await isRefused(teacher)).to.equal(true);

    await s.site.process.stop();
    await run(['restore', DISCORD], { database: s.database }, ['sim']);
    await s.restart();
    expect(await isRefused(await s.site.teacher())).to.equal(true);
  });
});
