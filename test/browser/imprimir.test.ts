import { expect } from 'chai';
import { describeInBrowser } from '../support/browser.js';
import { useSite } from '../support/use-site.js';
import { markWorksheet } from '../support/worksheet.js';

describeInBrowser('printing from the page @slow', (open) => {
  const s = useSite();

  it('downloads a worksheet of the list that is on screen, though a built-in category has its name', async () => {
    await s.site.newClass('6º A', 'abacate, limão, melancia, zuzu', { categoria: 'Frutas' });
    const tab = await open('laptop', s.site.teacherLink);
    await tab.card('6º A');
    await tab.press('Frutas');
    await tab.press('Imprimir');
    await tab.choose('Tipo', 'Caça-palavras');
    await tab.fill('Versões', '2');
    await tab.audit('print-form');
    const { sheets } = await markWorksheet('caca-palavras', await tab.download('Baixar PDF'));
    await tab.sees('por falta de dica: ZUZU');
    await tab.audit('print-done');
    expect(sheets.map(({ version }) => version)).to.deep.equal(['A', 'B']);
    expect(sheets[0].text).to.include('Frutas');
    expect(sheets[0].pairs.map(({ word }) => word)).to.have.members(['ABACATE', 'LIMÃO', 'MELANCIA']);
  });
});
