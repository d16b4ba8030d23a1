import { expect } from 'chai';
import { describeInBrowser } from '../support/browser.js';
import { pupilOpener } from '../support/pupil-tab.js';
import { onlyWords } from '../support/site.js';
import { until } from '../support/until.js';
import { useSite } from '../support/use-site.js';

const MOST_BYTES = 50_000;

describeInBrowser('playing on the page', (open) => {
  const s = useSite({ shared: true });
  const pupilWith = pupilOpener(s, open);

  before(async () => onlyWords(await s.site.teacher(), 'limão', { dica: 'Azedo.' }));

  it('starts the daily word in one tap, with no sign-up and under 50 KB of script and style', async () => {
    const tab = await open('phone');
    const code = [];
    tab.page.on(
      'requestfinished',
      (request) => ['script', 'stylesheet'].includes(request.resourceType()) && code.push(request.sizes()),
    );
    await tab.page.goto(s.site.address);
    await tab.sees('Palavra do dia');
    expect(await tab.page.context().cookies()).to.deep.equal([]);
    await tab.page.getByRole('button', { name: /^Palavra do dia/ }).tap();
    await tab.ready();
    const bytes = (await Promise.all(code)).map(({ responseBodySize }) => responseBodySize);
    expect(bytes).to.have.length(2);
    expect(bytes[0] + bytes[1]).to.be.within(1000, MOST_BYTES);

    await tab.tap('seraz');
    expect((await tab.rows())[0]).to.equal('SERAZ');
    await tab.press('Apagar');
    await tab.tap('o');
    await tab.press('Chutar');
    await tab.sees('Restam 5');
    expect((await tab.rows())[0]).to.equal('SERÃO');
    expect(await tab.announced()).to.equal('SERÃO: S ausente, E ausente, R ausente, A correta, O correta.');
    await tab.guess('limao');
    await tab.sees('Sequência: 1 dia');
    expect(await tab.announced()).to.include('Você acertou em 2 tentativas! LIMÃO: Azedo.');

    await tab.press('Compartilhar');
    expect(await tab.page.getByLabel('O seu resultado').inputValue()).to.include(
      'acertei em 2 tentativas.\n\n⬛⬛⬛🟩🟩\n🟩🟩🟩🟩🟩',
    );
    await tab.press('Copiar');
    await tab.sees('Copiado!');
  });

  it('flips a row, shakes a refused word and keeps it, and moves nothing for whoever asks for no motion', async () => {
    const tab = await open('laptop', s.site.address, { reducedMotion: 'no-preference' });
    await tab.page.evaluate(() => {
      globalThis.moved = new Set();
      addEventListener('animationstart', ({ animationName }) => globalThis.moved.add(animationName));
    });
    const moved = (name) => tab.page.waitForFunction((wanted) => globalThis.moved.has(wanted), name);
    await tab.card('Palavra');
    await tab.guess('mundx');
    await moved('shake');
    expect(await tab.announced()).to.equal('Não conheço a palavra MUNDX. Tente outra.');
    await tab.page.keyboard.press('Backspace');
    await tab.guess('o');
    await moved('flip');
    expect(await tab.rows()).to.deep.equal(['MUNDO', '', '', '', '', '']);

    await tab.page.emulateMedia({ reducedMotion: 'reduce' });
    await tab.page.evaluate(() => globalThis.moved.clear());
    await tab.guess('limao');
    await tab.sees('Você acertou');
    expect(await tab.page.evaluate(() => [...globalThis.moved])).to.deep.equal([]);
  });

  it('shows on each key its mark on every board', async () => {
    const { tab } = await pupilWith('limão, torta');
    await tab.card('Dueto');
    await tab.guess('mundo');
    await tab.sees('Restam 6');
    const key = tab.button(/^O, /);
    expect(await key.getAttribute('aria-label')).to.match(
      /^O, palavra 1: (no lugar certo|em outro lugar), palavra 2: (?!\1)/,
    );
    expect(await key.locator('.pip').evaluateAll((pips) => pips.map(({ className }) => className))).to.have.members([
      'pip correct',
      'pip present',
    ]);
  });

  it('loses nothing to a reload, to Back or to a dropped connection', async () => {
    const { tab } = await pupilWith('limão');
    const { page } = tab;
    await tab.card('Palavra');
    await tab.guess('mundo');
    await tab.sees('Restam 5');
    await page.keyboard.type('se');
    await page.reload();
    await tab.ready();
    expect((await tab.rows()).slice(0, 2)).to.deep.equal(['MUNDO', 'SE']);
    await page.goBack();
    await tab.sees('Continuar');
    await page.goForward();
    await tab.ready();

    await page.context().setOffline(true);
    await tab.guess('rao');
    await tab.sees('Sem conexão');
    await page.context().setOffline(false);
    await tab.sees('Restam 4');

    // The guess arrives, and a refresh brings the board before the guess's answer, which is then lost.
    let held;
    await page.route('**/api/chamada*', async (route) => {
      if (!held && route.request().postData().includes('CLIMA')) held = await route.fetch().then(() => route);
      else await route.continue();
    });
    await tab.guess('clima');
    await until(() => held);
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    await tab.sees('Restam 3');
    expect(await tab.rows()).to.deep.equal(['MUNDO', 'SERÃO', 'CLIMA', '', '', '']);
    await held.abort();
    await tab.guess('aulas');
    await tab.sees('Restam 2');
    expect(await tab.rows()).to.deep.equal(['MUNDO', 'SERÃO', 'CLIMA', 'AULAS', '', '']);
    expect(await tab.text()).not.to.include('já tentou');

    await tab.press('Início');
    await tab.press('Significado');
    await tab.fill('Palavra', 'gambiarra');
    await page.reload();
    await tab.press('Procurar');
    await tab.sees('GAMBIARRA');
  });

  it('plays a hangman and a Destaque with the keyboard alone', async () => {
    const { tab } = await pupilWith('guarda-chuva', 'laptop');
    const { keyboard } = tab.page;
    async function reach(name) {
      const focused = () => tab.page.evaluate(() => document.activeElement.closest('button')?.textContent ?? '');
      for (let tabs = 0; tabs < 60 && !name.test(await focused()); tabs++) await keyboard.press('Tab');
      await keyboard.press('Enter');
    }
    await reach(/^Forca /);
    await tab.ready();
    await keyboard.type('azg');
    await tab.sees('Tem a letra G');
    expect(await tab.announced()).to.include('1 erro de 6');
    await reach(/^Arriscar/);
    await tab.sees('Voltar às letras');
    await tab.guess('guardachuva');
    await tab.sees('Palavra encontrada!');

    await tab.page.goBack();
    await tab.sees('Jogos do dia');
    await reach(/^Destaque /);
    await tab.ready();
    await tab.guess('guardachuva');
    await tab.sees('Você acertou em 1 tentativa');
  });

  it('takes a stray Enter for a guess or for Cancelar, never for giving up', async () => {
    const { tab } = await pupilWith('limão', 'laptop');
    await tab.card('Forca');
    await tab.ready();
    await tab.page.keyboard.type('z');
    await tab.sees('Não tem a letra Z');
    await tab.press('Desistir');
    await tab.sees('Conta como derrota');
    await tab.page.keyboard.press('Enter');
    await tab.press('Arriscar a palavra');
    await tab.page.keyboard.press('Enter');
    await tab.sees('Voltar às letras');

    await tab.press('Desistir');
    await tab.press('Confirmar');
    await tab.sees('Palavra oculta');
    expect(await tab.page.locator('.slots').textContent()).to.equal('LIMÃO');
    await tab.page.keyboard.press('Tab');
    expect(await tab.page.locator(':focus').textContent()).to.equal('Jogar outra');
  });

  it('lets two guests play a match that one of them opens', async () => {
    await (await s.site.teacher()).call('dicionario?acao=add&palavra=limonada');
    const [host, friend] = [await open('laptop', s.site.address), await open('phone', s.site.address)];
    await host.card('Disputa ao vivo');
    await host.choose('Jogo', 'Forca');
    await host.press('Abrir a sala');
    await host.sees('(você)');
    await friend.page.reload();
    await friend.card('Disputa ao vivo');
    await friend.sees('Na sala: 2');
    expect(await friend.text()).not.to.include('Começar');
    await host.press('Começar');
    for (const tab of [host, friend]) await tab.guess('limaond');
    await friend.sees('A palavra era');
  });

  it('has a key for accents when a challenge counts them', async () => {
    const { tab, teacher } = await pupilWith();
    await teacher.call('desafio?jogo=palavra&palavras=maçã&acentos=sim&titulo=Ditado');
    await tab.card('Ditado');
    await tab.guess('maca');
    await tab.sees('os acentos não');
    await tab.tap('mac');
    await tab.press('Acentuar a última letra');
    await tab.tap('a');
    for (const accent of ['Á', 'Ã']) {
      await tab.press('Acentuar a última letra');
      expect((await tab.rows())[1]).to.equal(`MAÇ${accent}`);
    }
    await tab.press('Chutar');
    await tab.sees('Você acertou em 2 tentativas');
  });

  it('goes on with a lesson where no event stream gets through', async () => {
    const { tab, teacher } = await pupilWith('limão');
    await tab.page.route('**/api/eventos*', (route) => route.abort());
    await tab.page.reload();
    const card = await teacher.call('disputa?jogo=forca');
    await tab.card('Disputa ao vivo');
    await tab.sees('Você está na disputa');
    await teacher.press(card, 'Começar');
    await tab.sees('rodada 1 de 1');
  });

  it('shows everyone the moves on a shared board', async () => {
    const { tab, pupil } = await pupilWith('limão');
    const bia = await pupil('Bia');
    const board = await bia.call('forca?modo=canal');
    await tab.sees('Bia começou');
    await tab.card('Forca em grupo');
    await tab.ready();
    await bia.guess(board, 'l');
    await tab.sees('Bia jogou. Tem a letra L!');
  });
});
