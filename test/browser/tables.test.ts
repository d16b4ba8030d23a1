import { expect } from 'chai';
import { describeInBrowser } from '../support/browser.js';
import { until } from '../support/until.js';
import { useSite } from '../support/use-site.js';

describeInBrowser('a teacher’s tables', (open) => {
  const s = useSite({ shared: true });

  it('are edited from the keyboard without waiting, undone after a reload, and lose nothing to a tap elsewhere', async () => {
    const { teacher, pupil } = await s.site.newClass('Tabelas', 'xpqzw', { categoria: 'semana', dica: 'Uma.' });
    for (const name of ['Ana', 'Bia', 'Caio']) await pupil(name);
    const stored = async () =>
      (await teacher.call('dicionario?acao=listar')).text.replaceAll(' (semana)', '').split('\n').slice(1);
    const tab = await open('laptop', s.site.teacherLink);
    const { keyboard } = tab.page;
    await tab.card('Tabelas');
    await tab.press('semana');
    await tab.page.getByLabel('Palavra: nova').click();
    for (const [word, clue] of [
      ['xpqza', 'Duas.'],
      ['xpqzb', 'Três.'],
    ]) {
      await keyboard.type(word);
      await keyboard.press('Tab');
      await keyboard.type(`${clue}\n`);
    }
    await tab.sees('XPQZB entrou');

    await tab.fill('Palavra: XPQZW', 'a+b');
    await keyboard.press('Enter');
    await tab.sees('Não salvei “a+b”');
    await tab.fill('Palavra: XPQZW', 'xpqzy');
    await tab.fill('Dica: XPQZW', 'Outra.');
    await tab.press('Remover XPQZA');
    await tab.sees('XPQZA saiu');
    expect(await stored()).to.deep.equal(['XPQZB: Três.', 'XPQZY: Outra.']);
    await tab.page.reload();
    await tab.press('Desfazer');
    await tab.sees('XPQZW virou XPQZY');
    await tab.press('Desfazer');
    await tab.sees('XPQZB entrou');
    expect(await stored()).to.deep.equal(['XPQZA: Duas.', 'XPQZB: Três.', 'XPQZW: Uma.']);
    await tab.fill('Dica: XPQZA', 'Salva ao voltar.');
    await tab.page.goBack();
    await until(async () => (await stored()).includes('XPQZA: Salva ao voltar.'));

    await tab.press('Atividades');
    await tab.page.reload();
    await tab.press('Lançar notas');
    await tab.fill('Nome da atividade', 'Ditado');
    await tab.press('Digitar as notas');
    await tab.page.getByLabel('Nota: Ana').click();
    await keyboard.type('7,5\n88\n10\n');
    await tab.sees('Caio: 10,0');
    await tab.sees('A nota de Bia não foi salva');
    await tab.audit('paper-marks');
    await tab.fill('Nota: Bia', '8.8');
    await tab.press('Voltar à turma');
    await tab.page.getByRole('row', { name: /Ditado.*3 de 3 média 8,8/ }).waitFor();
    await tab.page.goBack();
    await tab.page.goBack();
    await tab.sees('Lançar notas');
  });
});
