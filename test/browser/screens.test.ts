import { expect } from 'chai';
import { describeInBrowser } from '../support/browser.js';
import { useSite } from '../support/use-site.js';
import { manyWords } from '../support/words.js';

const MISSES = ['serão', 'mundo', 'clima', 'festa', 'bolha', 'prego', 'vinho', 'caqui'];
const LONGEST_CLUE =
  'Processo em que as plantas usam a luz, a água e o gás carbônico para produzir o próprio alimento. '.repeat(2).trim();

describeInBrowser('every screen @slow', (open) => {
  const s = useSite({ shared: true, fakeClock: true, isPublic: true });

  for (const [screen, colorScheme] of [
    ['phone', 'light'],
    ['laptop', 'dark'],
  ]) {
    const tour = async (url) => {
      const tab = await open(screen, url, { colorScheme });
      const audit = (name) => tab.audit(`${screen}-${name}`);
      const fits = async (name) => {
        await audit(name);
        expect((await tab.overflow()).down, name).to.equal(0);
        const table = await tab.boxes('.figure');
        for (const { top, bottom, height } of await tab.boxes('.tile')) {
          expect(height, name).to.be.at.least(15);
          expect([top + 1 > table[0].top, bottom - 1 < table[0].bottom], name).to.deep.equal([true, true]);
        }
      };
      const sideways = async (name) => {
        const { width, height } = tab.page.viewportSize();
        await tab.page.setViewportSize({ width: 667, height: 375 });
        await fits(`${name}-sideways`);
        await tab.page.setViewportSize({ width, height });
      };
      const visit = async (label, text, name) => {
        if (await tab.button('Início').isVisible()) await tab.press('Início');
        await tab.press(label);
        await tab.sees(text);
        await audit(name);
      };
      return { tab, audit, fits, sideways, visit };
    };

    it(`of a player passes axe on a ${screen}, in ${colorScheme}, and each board fits with its keyboard`, async () => {
      const { teacher, link } = await s.site.newClass(`Jogos, ${screen}`, 'limão, torta, pudim, caule');
      await teacher.call('dicionario?acao=add', {
        palavra: 'fotossíntese das árvores-do-cerrado',
        dica: LONGEST_CLUE,
        categoria: 'ciências',
      });
      const { tab, audit, fits, sideways, visit } = await tour(s.site.address);
      await tab.sees('Palavra do dia');
      await audit('home');
      await tab.press('Entrar na turma');
      await audit('code');
      await tab.join(link, 'Ana', '12');
      await tab.sees('O PIN tem 4 números');
      await audit('join');
      await tab.fill('PIN', '1234');
      await tab.press('Entrar');

      await tab.card('Palavra do dia');
      await tab.guess(...MISSES.slice(0, 2), 'xxxxx');
      await tab.sees('Não conheço a palavra');
      await fits('palavra');
      for (let letter = 0; letter < 5; letter++) await tab.press('Apagar');
      await tab.press('Desistir');
      await tab.sees('Desistir?');
      await audit('give-up');
      await tab.press('Confirmar');
      await tab.sees('Você desistiu');
      await audit('lost');
      await tab.press('Compartilhar');
      await tab.sees('Copiar');
      await audit('share');
      await tab.press('Fechar');
      await tab.press('Análise');
      await tab.sees('Qualidade');
      await audit('analysis');

      await tab.press('Início');
      await tab.card('Dueto');
      await tab.guess(...MISSES.slice(0, 3));
      await tab.sees('Restam 4');
      await fits('dueto');
      await tab.press('Início');
      await tab.card('Quarteto');
      await tab.guess(...MISSES.slice(0, 4), 'limao');
      await tab.sees('Restam 4');
      await fits('quarteto');
      if (screen === 'phone') await sideways('quarteto');
      await tab.guess('torta', 'pudim', 'caule');
      await tab.sees('Você acertou');
      await audit('won');

      for (const game of ['Forca', 'Destaque']) {
        await tab.press('Início');
        await tab.press(`Opções de ${game}`);
        await tab.choose('Lista', 'ciências');
        await audit(`options-${game}`);
        await tab.press('Jogar');
        await tab.ready();
        await tab.tap('ozsk');
        if (game === 'Forca') await tab.sees('Vidas: 4 de 6');
        await fits(game.toLowerCase());
        if (screen === 'phone') await sideways(game.toLowerCase());
      }

      await visit('Estatísticas', 'Resumo das rodadas', 'stats');
      await visit('Ranking', 'Ranking:', 'ranking');
      await visit('Como jogar', 'Comece por', 'help');
      await visit('Atividades', 'Ainda não há nenhuma', 'challenges');
      await visit('Significado', 'com ou sem acentos', 'meaning-form');
      await tab.fill('Palavra', 'pais');
      await tab.press('Procurar');
      await tab.sees('Com outra grafia');
      await audit('meaning');
      await visit('Preferências', 'Fica assim', 'preferences');
      await tab.press('Visual: contraste');
      await tab.sees('foram salvas');
      await tab.press('Início');
      await tab.sees('Continuar');
      await audit('home-pupil');
      await tab.card('Dueto');
      await tab.ready();
      await fits('contrast');
      await visit('Preferências', 'Fica assim', 'preferences-contrast');
      await tab.press('Visual: texto');
      await tab.sees('foram salvas');
      await tab.press('Início');
      await tab.card('Dueto');
      await tab.sees('Tentativa 3 de 7');
      await audit('text');
    });

    it(`of a teacher passes axe on a ${screen}, in ${colorScheme}`, async () => {
      const { tab, audit, visit } = await tour(s.site.teacherLink);
      await tab.sees('Suas turmas');
      await audit('classes');
      await tab.press('Nova turma');
      await tab.fill('Nome', `6º A, ${screen}`);
      await audit('new-class');
      await tab.press('Criar turma');
      await tab.press('Nova lista');
      await tab.fill(
        'Ou cole a lista',
        'Bom dia, turma!\n\nnúcleo;Guarda o DNA.\ncélula;Menor unidade dos seres vivos.\ntecido;Conjunto de células.',
      );
      await tab.fill('Nome da lista', 'semana 1');
      await audit('import');
      await tab.press('Criar lista');
      await tab.sees('Nada foi importado ainda');
      await audit('import-preview');
      await tab.press('Ajustar');
      await tab.sees('Em quais linhas');
      await audit('import-adjust');
      await tab.fill('Em quais linhas está a lista', '3-');
      await tab.press('Continuar');
      await tab.press('Importar');
      await tab.sees('3 palavras adicionadas');
      await audit('imported');

      await tab.press('Voltar à turma');
      const code = await tab.page.locator('.code').innerText();
      for (const name of ['Ana', 'Bia', 'Caio']) await s.site.caller().post('entrar', { code, name, pin: '1234' });
      await tab.sees('semana 1');
      await audit('class');
      await visit('Ajustes', 'Fuso horário', 'settings');
      await visit('semana 1', '3 palavras', 'list');
      await tab.press('Jogar ao vivo');
      await tab.sees('Segundos por rodada');
      await audit('match-form');
      await tab.page.goBack();
      await tab.press('Passar atividade');
      await tab.sees('Prazo');
      await audit('activity-form');
      await tab.press('Publicar');
      await tab.press('Resultado');
      await tab.sees('Ainda não começou');
      await audit('activity');
      await tab.press('Início');
      await tab.press('Atividades');
      await tab.sees('0 de 3');
      await audit('activities');
      await visit('Boletim', 'em aberto', 'gradebook');
      await visit('Alunos', 'Caio', 'pupils');
      await visit('Bia', 'Novo PIN', 'pupil');
    });
  }

  it('of a match fits a small projector, with a large class, long names and long meanings', async () => {
    const words = ['fotossíntese das árvores-do-cerrado', ...manyWords(4)];
    const { teacher, pupil } = await s.site.newClass('Auditório', words.join(), { dica: LONGEST_CLUE });
    const card = await teacher.call('disputa?jogo=forca&tempo=600');
    const seat = (caller) => caller.call('disputa', card.screen.projector.playerScreen.args);
    const pupils = await Promise.all(
      Array.from({ length: 50 }, (_, index) => pupil(`Maria Eduarda Wanderley Mota ${index}`)),
    );
    await Promise.all(pupils.map(seat));

    const tab = await open('laptop', s.site.teacherLink, { viewport: { width: 1024, height: 768 } });
    async function fits(text, name) {
      await tab.sees(text);
      await tab.audit(`crowded-${name}`);
      expect((await tab.overflow()).down, name).to.equal(0);
    }
    await tab.card('Auditório');
    await tab.sees('Volte ao telão');
    await tab.card('Disputa ao vivo');
    await fits('Na sala: 50', 'lobby');
    await tab.press('Começar');
    for (let round = 1; round <= words.length; round++) {
      await tab.sees(`rodada ${round} de 5`);
      const boards = await Promise.all(pupils.map(seat));
      const isLong = boards[0].screen.blocks.some(({ mask }) => mask?.length > 10);
      await Promise.all(
        pupils.slice(0, 9).map(async (one, index) => {
          for (const word of isLong ? words : words.slice(1)) await one.guess(boards[index], word);
        }),
      );
      await Promise.all(pupils.slice(9).map((one, index) => one.giveUp(boards[9 + index])));
      await tab.sees('A palavra era');
      if (isLong) {
        // A match waits for a clock that is in doubt, so the break outlasts a slow look at it.
        await s.site.process.setClock(3_600_000);
        await fits('A palavra era', 'break');
        await s.site.process.setClock(s.site.process.passedMs);
      }
      await s.site.runUntil(async () => !(await tab.text()).includes(`rodada ${round} de 5`));
    }
    await fits('As palavras', 'podium');
  });
});
