import { expect } from 'chai';
import { describeInBrowser } from '../support/browser.js';
import { pupilOpener } from '../support/pupil-tab.js';
import { useSite } from '../support/use-site.js';

describeInBrowser('a class on the page', (open) => {
  const s = useSite({ shared: true, fakeClock: true });
  const pupilWith = pupilOpener(s, open);

  it('leaves nothing for the next child after Sair, and goes on with the same name and PIN on another device', async () => {
    const { tab, link } = await pupilWith('limão');
    await tab.card('Palavra do dia');
    await tab.guess('mundo');
    await tab.sees('Restam 5');
    await tab.page.keyboard.type('se');
    await tab.press('Início');
    await tab.press('Sair');
    await tab.sees('Entrar na turma');
    await tab.page.goBack();
    await tab.sees('Entrar na turma');
    expect((await tab.page.context().cookies()).map(({ name }) => name)).to.deep.equal(['verbete-aparelho']);
    expect(await tab.page.evaluate(() => JSON.stringify([sessionStorage, localStorage, history.state]))).not.to.match(
      /Ana|MUNDO|aluno/,
    );

    const other = await open('laptop');
    await other.join(link, ' ANA ', '1234');
    await other.sees('Já há alguém na turma como Ana. É você?');
    await other.press('Sou eu, já entrei antes');
    await other.card('Palavra do dia');
    await other.sees('Restam 5');
  });

  it('asks whether a new name is a newcomer’s, once the first lesson is past', async () => {
    const { link, pupil } = await s.site.newClass('Outro dia');
    await pupil('Bia');
    await s.site.process.setClock(2 * 3_600_000);
    const tab = await open('phone');
    await tab.join(link, 'Biaa', '1234');
    await tab.sees('escreva-o como da outra vez');
    await tab.fill('Seu nome', 'Caio');
    await tab.press('É a minha primeira vez');
    await tab.sees('Jogos do dia');
    expect(await tab.text()).to.include('Caio');
  });

  it('imports a file that is dropped on a class, and publishes no challenge twice through Back', async () => {
    await s.site.newClass('Soltar');
    const tab = await open('laptop', s.site.teacherLink);
    await tab.card('Soltar');
    await tab.sees('Nova lista');
    const dataTransfer = await tab.page.evaluateHandle(() => {
      const dragged = new DataTransfer();
      dragged.items.add(new File(['palavra;dica\ncaule;Sustenta.'], 'Plantas.csv'));
      return dragged;
    });
    await tab.page.dispatchEvent('h1', 'drop', { dataTransfer });
    await tab.sees('1 palavra adicionada');
    await tab.press('Voltar à turma');
    await tab.press('Plantas');
    await tab.press('Passar atividade');
    await tab.press('Publicar');
    await tab.sees('Atividade publicada');
    await tab.page.goBack();
    await tab.sees('A lista fica oculta para os alunos');
  });

  it('sends a pupil who is removed back to the door, and shows what people wrote as text', async () => {
    const { tab, teacher } = await pupilWith();
    const markup = '<img src=x onerror=alert(1)> **x**';
    await teacher.call('desafio?jogo=forca&palavras=limão', { titulo: markup, dica: markup });
    await tab.card(markup);
    await tab.sees(`Dica: ${markup}`);
    expect(await tab.page.locator('img').count()).to.equal(0);

    const [[{ call }]] = (await teacher.send('inicio?lugar=alunos')).home.classPage.tab.blocks.at(-1).rows;
    await teacher.call('turma?acao=remover&confirmar=sim', { aluno: call.args.aluno });
    await tab.sees('Entrar na turma');
  });
});
