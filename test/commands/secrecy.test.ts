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

  it('shows its words to no pupil who is not playing it, by any command, button, refusal or file', async () => {
    const seen = [];
    const pressed = new Set();
    const challengeId = new URLSearchParams(card.idOf('Jogar').split('?')[1]).get('desafio');

    /** Presses every button that the answer leads to, but for the challenge's own Jogar and a hangman's letters. */
    async function explore(message, depth) {
      seen.push([message.text, ...message.labels, ...Object.values(message.files)].join('\n'));
      for (const { custom_id: id, label } of depth > 0 ? message.buttons : []) {
        if (
          pressed.has(id) ||
          label.length === 1 ||
          id.includes(`jogar&desafio=${challengeId}`) ||
          id.includes('acao=apagar')
        )
          continue;
        pressed.add(id);
        w.wait(1);
        const { message: next, data } = await w.ana.click(message, id).outcome;
        if (next) await explore(next, depth - 1);
        else seen.push(JSON.stringify(data));
      }
    }

    for (const { name, options = [] } of w.discord.commands) {
      const typed =
        options[0]?.type === 1 ? options.filter((sub) => !sub.options?.some(({ required }) => required)) : [undefined];
      for (const sub of typed) {
        const has = (option) => !sub && options.some((spec) => spec.name === option);
        const usual = {
          ...(has('categoria') && { categoria: 'semana 1' }),
          ...(name === 'significado' && { palavra: 'xpqzz' }),
        };
        const variants =
          name === 'desafio'
            ? [1, 3, 4].map((rodadas) => ({ jogo: 'destaque', rodadas }))
            : has('modo')
              ? [{}, { modo: 'canal' }]
              : [{}];
        for (const variant of variants)
          await explore(await w.ana.type(`/${name}${sub ? ` ${sub.name}` : ''}`, { ...usual, ...variant }), 4);
      }
    }
    const teachers = await w.admin.press(card, 'Resultado');
    await explore(card, 3);
    for (const acao of ['palavras', 'planilha', 'boletim', 'encerrar&confirmar=sim', 'anular&rodada=1']) {
      await explore(await w.ana.pressId(teachers, `desafio?desafio=${challengeId}&acao=${acao}`), 1);
    }
    for (const post of w.guild.posts) await explore(post, 4);

    const found = new Set(wordsIn(seen.join('\n')));
    found.delete('XPQZZ');
    expect([...found]).to.have.members(
      LIST.map((word) => word.toUpperCase()).filter((word) => !secrets.includes(word)),
    );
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
    const guess = async (chute) => (await w.guild.member().type('/palavra', { chute, categoria: 'semana 1' })).text;
    expect(await guess(secrets[0])).to.include('Não conheço');
    expect(await guess(LIST.find((word) => !secrets.includes(word.toUpperCase())))).not.to.include('Não conheço');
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
