import { expect } from 'chai';
import { Guild } from '../support/discord/people.js';
import { manyWords } from '../support/words.js';
import { useWorld } from '../support/world.js';

describe('a server’s lists', () => {
  const w = useWorld();
  const add = (palavra, categoria, dica) =>
    w.admin.type('/dicionario add', { palavra, ...(categoria && { categoria }), ...(dica && { dica }) });
  const edit = (palavra, changes) => w.admin.type('/dicionario editar', { palavra, ...changes });
  const remove = (palavra, more) => w.admin.type('/dicionario remover', { palavra, ...more });
  const clear = (options) => w.admin.type('/dicionario limpar', options);
  const importText = (text) => w.admin.type('/dicionario importar', { arquivo: { bytes: Buffer.from(text) } });
  const meaning = async (palavra) => (await w.ana.type('/significado', { palavra })).text;
  const listed = async (options, admin = w.admin) =>
    (await admin.type('/dicionario listar', options)).text.match(/^\p{Lu}[\p{Lu}\d.].*/gmu) ?? [];
  const isDrawn = async (word) => (await w.admin.suggestions('/dicionario remover', 'palavra', word)).includes(word);

  const BOTH = ['XANGA (pomar): Fruta doce.', 'XANGA (vestuário): Cobre o braço.'];
  async function addToBoth() {
    await add('xanga', 'pomar', 'Fruta doce.');
    return add('xanga', 'vestuário', 'Cobre o braço.');
  }

  describe('with a word in several categories', () => {
    it('leave the first alone when it is added to a second, or when that is undone', async () => {
      const report = await addToBoth();
      expect(report.text).to.include('1 palavra adicionada').and.include('em mais de uma categoria');
      expect(await listed()).to.deep.equal(BOTH);
      expect(await listed({ categoria: 'VESTUARIO' })).to.deep.equal([BOTH[1]]);
      expect(await meaning('xanga')).to.equal(BOTH.join('\n'));
      await w.admin.press(report, 'Desfazer');
      expect(await listed()).to.deep.equal([BOTH[0]]);
    });

    it('leave a built-in word in its own category too', async () => {
      await add('abacaxi', 'gírias', 'Problema difícil.');
      expect(await meaning('abacaxi')).to.match(/^ABACAXI \(gírias.*Problema difícil\.\nABACAXI \(frutas.*Fruta/);
    });

    it('give a draw the clue of the category asked for', async () => {
      await addToBoth();
      expect((await w.ana.type('/destaque', { categoria: 'pomar' })).text).to.include('Dica: Fruta doce.');
      expect((await w.bia.type('/destaque', { categoria: 'vestuario' })).text).to.include('Dica: Cobre o braço.');
    });

    it('never deal it twice', async () => {
      await addToBoth();
      const { text } = await w.admin.type('/desafio', { jogo: 'forca', categoria: 'servidor', rodadas: 2 });
      expect(text).to.include('só há 1 palavra para este jogo');
    });

    it('update only the category named, however it is spelt', async () => {
      await addToBoth();
      await w.admin.press(await add('xanga', 'Vestuario', 'Parte da camisa.'), 'Atualizar');
      expect(await listed()).to.deep.equal([BOTH[0], 'XANGA (Vestuario): Parte da camisa.']);
    });

    it('do not turn an update on another category once its own is gone', async () => {
      await addToBoth();
      const offer = await add('xanga', 'pomar', 'Outra.');
      await remove('xanga', { categoria: 'pomar' });
      expect((await w.admin.press(offer, 'Atualizar')).text).to.include('0 palavras atualizadas');
      expect(await listed()).to.deep.equal([BOTH[1]]);
    });

    it('ask which one a clue with no category is for', async () => {
      await addToBoth();
      const report = await add('xanga', undefined, 'Outra.');
      expect(report.text).to.include('1 já estava').and.include('diga qual: XANGA');
      expect(report.labels).not.to.include('Atualizar');
      expect((await edit('xanga', { dica: 'Outra.' })).text)
        .to.include('“pomar” e “vestuário”')
        .and.include('lista');
      expect(await listed()).to.deep.equal(BOTH);
    });

    it('edit the one that `lista` names, or that `categoria` already is', async () => {
      await addToBoth();
      await edit('xanga', { categoria: 'pomar', dica: 'Dá no pé.' });
      await edit('xanga', { lista: 'vestuario', categoria: 'costura' });
      expect(await listed()).to.deep.equal(['XANGA (costura): Cobre o braço.', 'XANGA (pomar): Dá no pé.']);
      expect((await edit('xanga', { lista: 'costura', categoria: 'Pomar' })).text).to.include('XANGA já está em');
      expect((await edit('xanga', { lista: 'frutas', dica: 'x' })).text).to.include('não está nessa categoria');
    });

    it('offer to file a word that had no category, instead of doubling it', async () => {
      await add('xanga', undefined, 'Fruta doce.');
      await w.admin.press(await add('xanga', 'pomar'), 'Atualizar');
      expect(await listed()).to.deep.equal([BOTH[0]]);
    });

    it('name a word that was given twice in one category', async () => {
      expect((await add('xanga, xis, XANGA', 'pomar')).text).to.include('1 repetição foi ignorada: XANGA.');
    });

    it('export a file that imports back to the same thing, and adds nothing where it came from', async () => {
      await addToBoth();
      await add('xanga', 'solta', 'Sem lugar.');
      await edit('xanga', { lista: 'solta', categoria: '-' });
      await add('H2O, D. Pedro II, uva');
      await edit('abacaxi', { dica: '-', categoria: '-' });
      const exported = async (admin) => (await admin.type('/dicionario exportar')).files['dicionario.csv'];
      const bytes = await exported(w.admin);

      const { admin } = new Guild(w.discord);
      await admin.type('/dicionario importar', { arquivo: { bytes } });
      expect(await listed({}, admin))
        .to.deep.equal(await listed())
        .and.include.members(['ABACAXI (fácil)', 'XANGA: Sem lugar.', 'H2O', ...BOTH]);
      expect(await exported(admin)).to.deep.equal(bytes);
      const again = await importText(bytes);
      expect(again.text).to.include('Nenhuma palavra adicionada');
      expect(again.labels).not.to.include('Atualizar');
    });
  });

  describe('under /dicionario editar', () => {
    it('correct a spelling in every category, and the new one is a valid guess', async () => {
      await addToBoth();
      await edit('xanga', { grafia: 'xangá' });
      await edit('xanga', { grafia: 'xpqzé' });
      expect(await listed()).to.deep.equal(BOTH.map((line) => line.replace('XANGA', 'XPQZÉ')));
      expect((await w.ana.type('/palavra', { chute: 'xpqze' })).text).to.include('XPQZÉ');
    });

    it('refuse a spelling that is no word, or that the category already has', async () => {
      await add('xanga, xis', 'pomar');
      expect((await edit('xanga', { grafia: 'x+' })).text).to.include('Nada foi alterado: use letras');
      expect((await edit('xanga', { grafia: 'xis' })).text).to.include('XIS já está em “pomar”');
      expect(await listed()).to.deep.equal(['XANGA (pomar)', 'XIS (pomar)']);
    });

    it('respell a built-in word with all that it had, and stop drawing the old spelling', async () => {
      const before = await meaning('abacaxi');
      await edit('abacaxi', { grafia: 'abacachi' });
      expect(await listed()).to.deep.equal([before.replace('ABACAXI', 'ABACACHI')]);
      expect(await isDrawn('ABACAXI')).to.equal(false);
    });

    it('move a built-in word out of its category', async () => {
      await edit('abacaxi', { categoria: 'gírias', dica: 'Problema.' });
      expect(await meaning('abacaxi')).to.equal('ABACAXI (gírias, fácil): Problema.');
    });

    it('clear a built-in word’s clue and category, in games too, until they are given again', async () => {
      expect((await edit('abacaxi', { dica: '-' })).text).to.match(/ABACAXI \(frutas, fácil\)$/);
      expect((await edit('abacaxi', { categoria: '-' })).text).to.match(/ABACAXI \(fácil\)$/);
      expect((await w.ana.type('/destaque', { categoria: 'servidor' })).text).not.to.match(/Dica:|Categoria:/);
      await edit('abacaxi', { categoria: 'gírias', dica: 'Problema.' });
      expect(await listed()).to.deep.equal(['ABACAXI (gírias, fácil): Problema.']);
    });
  });

  describe('under /dicionario remover', () => {
    it('lose several words from all their categories, name those not found, and get them back', async () => {
      await addToBoth();
      const report = await remove('xanga, uva; zzzz, XANGA');
      expect(report.text).to.include('Estas 2 palavras não serão mais').and.include('“zzzz” não está entre');
      expect([await isDrawn('XANGA'), await isDrawn('UVA')]).to.deep.equal([false, false]);
      expect((await w.admin.press(report, 'Desfazer')).text).to.include('3 palavras voltaram');
      expect(await listed()).to.deep.equal(BOTH);
      expect(await isDrawn('UVA')).to.equal(true);
    });

    it('keep a built-in word that leaves only the server’s category', async () => {
      await add('uva', 'semana 1');
      await remove('uva', { categoria: 'semana 1' });
      expect(await listed()).to.deep.equal([]);
      expect(await isDrawn('UVA')).to.equal(true);
    });

    it('answer a long list within Discord’s limits', async () => {
      const words = manyWords(400);
      await add(words.slice(200).join(), '*'.repeat(40), '*'.repeat(200));
      expect((await remove(words.join())).text)
        .to.include('Estas 200 palavras')
        .and.include('mais 195 palavras');
    });
  });

  describe('under /dicionario limpar', () => {
    it('lose a category only after Confirmar', async () => {
      await addToBoth();
      const question = await clear({ categoria: 'POMAR' });
      expect(question.text).to.include('Remover 1 palavra da categoria “pomar”?').and.include('XANGA');
      expect((await w.admin.press(question, 'Cancelar')).text).to.include('nada foi removido');
      expect(await listed()).to.deep.equal(BOTH);
      await w.admin.press(await clear({ categoria: 'pomar' }), 'Confirmar');
      expect(await listed()).to.deep.equal([BOTH[1]]);
    });

    it('ask again if words came in meanwhile', async () => {
      await add('xanga');
      const question = await clear();
      await add('xis');
      expect((await w.admin.press(question, 'Confirmar')).text).to.include('Remover 2 palavras do dicionário');
      expect(await listed()).to.have.length(2);
    });

    it('lose everything and get it back, except what was added again, with the old Desfazer still working', async () => {
      const second = await addToBoth();
      const done = await w.admin.press(await clear(), 'Confirmar');
      expect(await listed()).to.deep.equal([]);
      await add('xanga', 'Pomar', 'Nova.');
      expect((await w.ana.press(done, 'Desfazer')).text).to.include('só para editores');
      expect((await w.admin.press(done, 'Desfazer')).text)
        .to.include('1 palavra voltou')
        .and.include('1 já tinha');
      expect(await listed()).to.deep.equal(['XANGA (Pomar): Nova.', BOTH[1]]);
      await w.admin.press(second, 'Desfazer');
      expect(await listed()).to.deep.equal(['XANGA (Pomar): Nova.']);
    });

    it('refuse a category that has none of the server’s words', async () => {
      expect((await clear({ categoria: 'frutas' })).text).to.include('Não há o que limpar');
      expect((await clear({ categoria: 'zzzz' })).text).to.include('Não há nenhuma palavra na categoria');
    });

    it('clear and restore a full dictionary, but never past its limit', async () => {
      await importText(manyWords(20_000).join('\n'));
      const done = await w.admin.press(await clear(), 'Confirmar');
      const extra = await add('xanga');
      expect((await w.admin.press(done, 'Desfazer')).text).to.include('há espaço para 19.999');
      await w.admin.press(extra, 'Desfazer');
      expect((await w.admin.press(done, 'Desfazer')).text).to.include('20.000 palavras voltaram');
    });
  });
});
