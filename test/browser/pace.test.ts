import { describeInBrowser } from '../support/browser.js';
import { pupilOpener } from '../support/pupil-tab.js';
import { until } from '../support/until.js';
import { useSite } from '../support/use-site.js';

describeInBrowser('a match at the teacher’s pace @slow', (open) => {
  const s = useSite({ shared: true, fakeClock: true });
  const pupilWith = pupilOpener(s, open);

  it('is paused, continued and moved on from the projector', async () => {
    const { teacher, tab } = await pupilWith('caule,folha');
    await teacher.call('disputa?jogo=palavra&rodadas=2&ritmo=manual');
    await tab.press('Jogar');
    const projector = await open('laptop');
    await projector.page.goto(s.site.teacherLink);
    await projector.card('Turma 1');
    await projector.card('Disputa ao vivo');
    await projector.sees('Na sala: 1');
    await projector.clicker('PageDown');
    await Promise.all([tab.sees('rodada 1'), projector.sees('Descubra a palavra de 5 letras')]);

    await projector.clicker('PageUp');
    await projector.sees('Disputa pausada');
    await projector.audit('projector-paused');
    await tab.sees('pausada');
    await tab.audit('board-paused');
    await projector.clicker('ArrowLeft');
    await until(async () => !(await tab.text()).includes('pausada'));
    await tab.press('Desistir');
    await tab.press('Confirmar');

    await projector.sees('clicar em Próxima');
    await projector.sees('Não acertaram');
    await projector.page.getByRole('button', { name: 'Próxima' }).dblclick({ delay: 150 });
    await tab.sees('rodada 2');
    await projector.sees('0 de 1');
    await projector.sees('Pular rodada');
    await projector.clicker('ArrowRight');
    await projector.sees('Aperte de novo para pular');
    await projector.page.keyboard.press('ArrowRight');
    await projector.sees('Rodada pulada');
    await s.site.runUntil(async () => (await tab.text()).includes('Fim da disputa'));
    await projector.sees('Fim da disputa');
    await projector.press('Resultado');
    await projector.sees('1 rodada foi pulada, e não conta.');
  });
});
