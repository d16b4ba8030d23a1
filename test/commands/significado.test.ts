import { expect } from 'chai';
import { useWorld } from '../support/world.js';

describe('/significado', () => {
  const w = useWorld();
  const meaning = async (palavra) => (await w.ana.type('/significado', { palavra })).text;

  it('explains words that are never drawn', async () => {
    expect(await meaning('porém')).to.match(/^PORÉM \(.*\): /);
  });

  it('leads an inflection to its entry, and says so', async () => {
    expect(await meaning('fizemos')).to.match(/^FIZEMOS é uma forma de FAZER \(.*\): /);
    expect(await meaning('sabiamos')).to.match(/^SABÍAMOS é uma forma de SABER /);
    expect(await meaning('como')).to.match(/^COMO \(.*\nTambém é uma forma de COMER\./);
  });

  it('gives the spelling typed first, and sets its twins apart', async () => {
    expect(await meaning('pais')).to.match(/^PAIS .*Com outra grafia:\nPAÍS /s);
    expect(await meaning('faça')).to.match(/^FAÇA é uma forma de FAZER .*Com outra grafia:\nFACA /s);
    expect(await meaning('avô')).to.match(/^AVÔ .*Com outra grafia:\nAVÓ /s);
    expect(await meaning('acai')).to.match(/^ACAI é uma palavra válida.*Com outra grafia:\nAÇAÍ /s);
  });

  it('puts missing accents in, and warns of wrong ones', async () => {
    expect(await meaning('fogao')).to.match(/^FOGÃO /);
    expect(await meaning('cafê')).to.match(/^Não encontrei “cafê”\. Com outra grafia:\nCAFÉ /);
  });

  it('suggests near words, but never the server’s own', async () => {
    await w.admin.type('/dicionario add', { palavra: 'xilofonix' });
    expect(await meaning('escloa')).to.include('A mais parecida é ESCOLA.');
    expect(await meaning('xilofoniz'))
      .to.include('Não encontrei')
      .and.not.include('XILOFONIX');
  });

  it('suggests a near word for a slip that lands on a rare one', async () => {
    expect(await meaning('gambiara')).to.match(/^GAMBIARA é uma palavra válida.*A mais parecida é GAMBIARRA\.$/s);
  });

  it('suggests first a word that sounds the same', async () => {
    for (const [typed, meant] of Object.entries({ excessão: 'EXCEÇÃO', mecher: 'MEXER', xuva: 'CHUVA' }))
      expect(await meaning(typed)).to.include(`A mais parecida é ${meant}.`);
  });

  it('gives the server’s clue for a form of a word that it has edited', async () => {
    await w.admin.type('/dicionario editar', { palavra: 'abacaxi', dica: 'Problema difícil.' });
    expect(await meaning('abacaxis')).to.equal('ABACAXIS é uma forma de ABACAXI (frutas, fácil): Problema difícil.');
  });
});
