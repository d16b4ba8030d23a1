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

  it('gives the likely word before a rare one that the slip lands on', async () => {
    expect(await meaning('gambiara')).to.match(/^Você quis dizer:\nGAMBIARRA \(.*GAMBIARA também existe/s);
  });

  it('knows the mistakes that come from spelling by ear', async () => {
    const mistakes = {
      ...{
        excessão: 'EXCEÇÃO',
        caza: 'CASA',
        pasaro: 'PÁSSARO',
        nacer: 'NASCER',
        ezemplo: 'EXEMPLO',
        esplicar: 'EXPLICAR',
      },
      ...{
        mecher: 'MEXER',
        xuva: 'CHUVA',
        jirafa: 'GIRAFA',
        aumoço: 'ALMOÇO',
        chapel: 'CHAPÉU',
        oje: 'HOJE',
        hontem: 'ONTEM',
      },
      ...{ cachoro: 'CACHORRO', tanbor: 'TAMBOR', fiseram: 'FIZERAM', xegamos: 'CHEGAMOS', ouveram: 'HOUVERAM' },
    };
    for (const [typed, meant] of Object.entries(mistakes))
      expect(await meaning(typed), typed).to.include(`Você quis dizer:\n${meant} `);
  });

  it('offers an editor, and nobody else, a form that adds a missing word', async () => {
    const label = 'Adicionar palavra';
    const labels = async (who, palavra) => (await who.type('/significado', { palavra })).labels;
    expect(await labels(w.ana, 'blorfação')).to.not.include(label);
    expect(await labels(w.admin, 'casa')).to.not.include(label);
    expect(await labels(w.admin, 'gambiara')).to.include(label);

    const missing = await w.admin.type('/significado', { palavra: 'blorfação' });
    const form = await w.admin.openForm(missing, label);
    expect(JSON.stringify(form)).to.include('"value":"blorfação"');
    await w.admin.submit(missing, form, { palavra: 'blorfação', dica: 'Palavra inventada.' });
    expect(await meaning('blorfação')).to.equal('BLORFAÇÃO: Palavra inventada.');
  });

  it('gives the server’s clue for a form of a word that it has edited', async () => {
    await w.admin.type('/dicionario editar', { palavra: 'abacaxi', dica: 'Problema difícil.' });
    expect(await meaning('abacaxis')).to.equal('ABACAXIS é uma forma de ABACAXI (frutas, fácil): Problema difícil.');
  });
});
