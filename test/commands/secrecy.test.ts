import { expect } from 'chai';
import { until } from '../support/until.js';
import { useWorld } from '../support/world.js';

const LIST = ['xpqza', 'xpqzb', 'xpqzc', 'xpqzd', 'xpqze', 'xpqzf'];
const wordsIn = (text) => text.toUpperCase().match(/XPQZ[A-Z]/g) ?? [];

describe('an editor’s open challenge', () => {
  const w = useWorld();
  let card, created, secrets;

  beforeEach(async () => {
    for (const palavra of LIST)
      await w.guild.onlyWords(palavra, { categoria: 'semana 1', dica: `Pista número ${LIST.indexOf(palavra)}.` });
    created = await w.admin.type('/desafio', { jogo: 'forca', categoria: 'semana 1', rodadas: 3 });
    secrets = wordsIn((await w.admin.press(created, 'Ver palavras')).text);
    card = await until(() => w.guild.posts[0]);
  });

  it('has /significado answer as if the server had not added its words, until it closes', async () => {
    const meaning = async (member, palavra) =>
      (await member.type('/significado', { palavra })).text.replace(palavra, '');
    const whileOpen = await meaning(w.ana, secrets[0]);
    expect(whileOpen).to.match(/^Não encontrei/);
    expect(wordsIn(whileOpen).filter((word) => secrets.includes(word))).to.deep.equal([]);
    expect(await meaning(w.admin, secrets[0])).to.include('Pista');
    await w.admin.press(await w.admin.press(await w.admin.press(card, 'Resultado'), 'Encerrar agora'), 'Confirmar');
    w.wait(1);
    expect(await meaning(w.ana, secrets[0])).to.include('Pista');
  });

  it('lets no guess in a free game confirm one of its words', async () => {
    const guess = async (chute) => (await w.guild.member().type('/diaria', { jogo: 'palavra', chute })).text;
    for (const word of LIST) expect(await guess(word)).to.include('Não conheço');
  });

  it('lends no clue to a pupil’s own challenge with the same word', async () => {
    await w.ana.type('/desafio', { jogo: 'destaque', palavras: secrets[0] });
    expect((await w.bia.press(await until(() => w.guild.posts[1]), 'Jogar')).text).not.to.match(/Pista|semana 1/);
  });

  it('keeps a closed challenge’s words hidden while another class is still playing them', async () => {
    const other = await w.admin.type('/desafio', { jogo: 'forca', palavras: secrets.join() });
    await w.admin.press(await w.admin.press(await w.admin.press(other, 'Resultado'), 'Encerrar agora'), 'Confirmar');
    w.wait(1);
    const { text } = await w.ana.press(await until(() => w.guild.posts[1]), 'Resultado');
    expect(text).to.include('Encerrado');
    expect(wordsIn(text)).to.deep.equal([]);
  });

  it('lets a pupil’s draws tell nothing about the daily word', async () => {
    for (const palavra of ['xpqzk', 'xpqzl', 'xpqzm'])
      await w.admin.type('/dicionario add', { palavra, categoria: 'outra' });
    const daily = wordsIn((await w.bia.giveUp(await w.bia.type('/diaria', { jogo: 'palavra' }))).text)[0];
    const drawn = [];
    for (let turn = 0; turn < 30; turn++) {
      const pupil = w.guild.member();
      const result = await pupil.press(await pupil.type('/desafio', { jogo: 'forca', rodadas: 2 }), 'Resultado');
      drawn.push(...wordsIn((await pupil.press(await pupil.press(result, 'Encerrar agora'), 'Confirmar')).text));
    }
    expect(drawn).to.include(daily);
    expect(new Set(drawn).size).to.equal(3);
  });
});
