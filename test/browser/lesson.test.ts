import { expect } from 'chai';
import { describeInBrowser } from '../support/browser.js';
import { gradebookIn } from '../support/gradebook.js';
import { useSite } from '../support/use-site.js';

// One of each length, so that a board tells which it is.
const WORDS = { 5: 'CAULE', 6: 'NÚCLEO', 7: 'SEMENTE' };
const CLUES = { CAULE: 'Sustenta as folhas.', NÚCLEO: 'Guarda o DNA.', SEMENTE: 'Dá origem a outra planta.' };
const LIST = ['Palavra;Dica', ...Object.entries(CLUES).map((row) => row.join(';'))].join('\r\n');

describeInBrowser('a live lesson @slow', (open) => {
  const s = useSite({ fakeClock: true, isPublic: true });

  it('takes a teacher from a list to the right gradebook, with three pupils on phones and a kill -9', async () => {
    const teacher = await open('laptop', s.site.teacherLink);
    await teacher.press('Nova turma');
    await teacher.fill('Nome', '6º A');
    await teacher.press('Criar turma');
    await teacher.press('Nova lista');
    await teacher.page
      .locator('[type=file]')
      .setInputFiles({ name: 'lista.csv', mimeType: 'text/csv', buffer: Buffer.from(LIST, 'latin1') });
    await teacher.press('Criar lista');
    await teacher.sees('3 palavras adicionadas');
    await teacher.press('Abrir a lista');
    await teacher.press('Jogar ao vivo');
    await teacher.page.getByRole('radio', { name: /^Palavra/ }).check();
    await teacher.fill('Tempo', '600');
    await teacher.choose('Ritmo', 'Automático');
    await teacher.press('Abrir a sala');
    await teacher.sees('Esperando a primeira pessoa');
    expect(teacher.page.url()).to.equal(`${s.site.address}/`);

    const code = await teacher.page.locator('.code').innerText();
    const pupils = [];
    for (const name of ['Ana', 'Bia', 'Caio']) {
      const pupil = await open('phone');
      await pupil.join(`${s.site.address}/t/${code}`, name, '2468');
      await pupil.sees('Você está na disputa');
      pupils.push(pupil);
    }
    const [ana, bia, caio] = pupils;
    await teacher.sees('Na sala: 3');
    await Promise.all([teacher.audit('projector-lobby'), caio.sees('Na sala: 3')]);
    expect(
      await teacher.page.getByRole('img', { name: 'QR code' }).evaluate((image) => image.naturalWidth),
    ).to.be.above(0);
    await caio.audit('phone-waiting');
    await teacher.press('Começar');

    const played = [];
    for (let round = 1; round <= 3; round++) {
      await Promise.all([teacher, ...pupils].map((tab) => tab.sees(`rodada ${round} de 3`)));
      await ana.ready();
      expect(await ana.announced()).to.match(/rodada \d de 3.*O tempo acaba em \d+/);
      const word = WORDS[await ana.page.locator('.row').first().locator('.tile').count()];
      played.push(word);
      await ana.guess(word.normalize('NFD').replace(/\p{M}/gu, ''));
      await teacher.sees('1 de 3 acertou');
      expect(await teacher.page.content()).not.to.include(word);
      expect((await teacher.overflow()).down).to.equal(0);
      if (round === 1)
        await Promise.all([teacher.audit('projector-round'), bia.audit('phone-round'), ana.audit('phone-solved')]);

      if (round === 2) {
        await bia.tap(word[0]);
        const { passedMs } = s.site.process;
        await s.site.process.stop();
        await bia.sees('Sem conexão');
        await bia.guess(word.slice(1).replace('Ú', 'U'));
        await s.restart();
        await s.site.process.passTime(passedMs);
      } else await bia.guess(word.replace('Ú', 'U'));
      await bia.sees('Você acertou');
      if (round === 3) await caio.guess(word.replace('Ú', 'U'));
      else {
        await caio.press('Desistir');
        await caio.press('Confirmar');
      }

      await Promise.all([teacher.sees(CLUES[word]), caio.sees(CLUES[word])]);
      if (round === 1) {
        // A match waits for a clock that is in doubt, so the break outlasts a slow look at it.
        await s.site.process.setClock(3_600_000);
        await Promise.all([teacher.audit('projector-break'), caio.audit('phone-break')]);
        await s.site.process.setClock(0);
      }
      await s.site.runUntil(async () => !(await teacher.text()).includes(`rodada ${round} de 3`));
    }

    await teacher.sees('As palavras');
    expect(await teacher.page.locator('.podium .who').allTextContents()).to.deep.equal(['Ana', 'Bia', 'Caio']);
    await caio.sees('Você ficou em 3º lugar entre 3 pessoas');
    await caio.page.reload();
    await caio.sees('Pódio');
    await Promise.all([teacher.audit('projector-podium'), caio.audit('phone-podium')]);

    await s.site.caller().post('entrar', { code, name: 'Davi', pin: '1357' });
    await teacher.press('Resultado');
    const rows = await gradebookIn({ files: { 'boletim.xlsx': await teacher.download('Baixar notas') } });
    expect(rows.map(([name, ...grades]) => [name, ...grades.slice(0, -1)])).to.deep.equal([
      ['Aluno', ...played, 'Acertos', 'Palavras', 'Nota'],
      ['Ana', 1, 1, 1, 3, 3, 10],
      ['Bia', 1, 1, 1, 3, 3, 10],
      ['Caio', 0, 0, 1, 1, 3, 3.3],
      ['Davi', null, null, null, 0, 0, null],
    ]);
  });
});
