import { expect } from 'chai';
import { describeInBrowser } from '../support/browser.js';
import { joinFromRoll, pasteRoll } from '../support/roll.js';
import { useSite } from '../support/use-site.js';

const PASTED = `Nº\tNOME DO ALUNO\tSITUAÇÃO
1\tANA CLARA SOUZA\tAtivo
2\tANA LUÍSA REIS\tAtivo
3\tBERNARDO DOS SANTOS\tAtivo
4\tCAIO D'ÁVILA\tAtivo
5\tJOÃO PEDRO LIMA\tAtivo
6\tJOÃO PEDRO MELO\tAtivo
7\tMARIA EDUARDA ALBUQUERQUE DE OLIVEIRA SANTOS\tAtivo`;

describeInBrowser('the roll in a browser @slow', (open) => {
  const s = useSite();

  it('goes from a spreadsheet to a pupil’s phone, and joins a name that was there before', async () => {
    const { link, pupil } = await s.site.newClass('6º A');
    await pupil('Caio', '4321');
    const teacher = await open('laptop', s.site.teacherLink);
    await teacher.card('6º A');
    const slips = await pasteRoll(teacher, PASTED);
    expect(Object.keys(slips)).to.have.length(7);

    const phone = await open('phone', link);
    await phone.sees('Escolha o seu nome');
    await phone.audit('roll-pick');
    await phone.press('Ana L.');
    await phone.fill('PIN', '12');
    await phone.press('Entrar');
    await phone.sees('O PIN tem 4 números');
    await phone.audit('roll-pin');
    await phone.press('Não sou eu');
    await phone.sees('Escolha o seu nome');
    await joinFromRoll(phone, link, slips['Ana C.']);
    await phone.sees('Ana Clara Souza');

    await teacher.sees('Já entrou');
    await teacher.audit('roll');
    await teacher.press('Juntar: Caio');
    await teacher.sees("Fica o nome Caio D'Ávila, com o PIN de Caio.");
    await teacher.audit('roll-merge');
    await teacher.press('Confirmar');
    await teacher.sees('agora entra como');
    await joinFromRoll(phone, link, { name: 'Caio', pin: '4321' });
    await phone.sees("Caio D'Ávila");

    await teacher.press('Lista de chamada');
    await teacher.fill('Nomes', `${PASTED}\n8\tZOÉ PAZ\tAtivo\n9\tZOE PAZ\tAtivo`);
    await teacher.press('Continuar');
    await teacher.sees('Li 8 nomes. 7 já estão na turma.');
    await teacher.sees('Mais de uma vez na lista: Zoé Paz.');
    await teacher.audit('roll-check');
  });
});
