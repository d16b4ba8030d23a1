import { expect } from 'chai';
import { useWorld } from '../support/world.js';

const DAILY = { modo: 'diaria' };

describe('the daily word', () => {
  const w = useWorld();

  async function reveal(member) {
    const board = await member.giveUp(await member.type('/palavra', DAILY));
    return /era (\p{Lu}+)/u.exec(board.text)[1];
  }

  async function win(member) {
    const word = await reveal(w.guild.member());
    return member.type('/palavra', { ...DAILY, chute: word });
  }

  it('is one word for thirty members who ask at once, whatever the dictionary does later', async () => {
    const words = await Promise.all(w.guild.members(30).map(reveal));
    expect(new Set(words).size).to.equal(1);
    await w.admin.type('/dicionario remover', { palavra: words[0] });
    expect(await reveal(w.ana)).to.equal(words[0]);
  });

  it('allows one attempt, then shows the result and a countdown to midnight', async () => {
    w.at('2041-03-04T15:00:00Z');
    await win(w.ana);
    w.wait(60);
    const again = await w.ana.type('/palavra', { ...DAILY, chute: 'terra' });
    expect(again.text)
      .to.include('nº 1')
      .and.include('em 1 tentativa')
      .and.include(`<t:${Date.parse('2041-03-05T03:00:00Z') / 1000}:R>`);
    expect((await w.ana.type('/stats')).text).to.include('1 partida,');
  });

  it('turns at midnight in the server’s time zone', async () => {
    w.at('2041-03-05T02:59:58Z');
    expect((await w.ana.type('/palavra', DAILY)).text).to.include('nº 1');
    w.at('2041-03-05T03:00:00.100Z');
    expect((await w.bia.type('/palavra', DAILY)).text).to.include('nº 2');
    await w.admin.type('/servidor', { fuso: 'manaus' });
    expect((await w.admin.type('/palavra', DAILY)).text).to.include('nº 1');
  });

  it('can be finished until six the next morning, without using up the new day’s', async () => {
    w.at('2041-03-04T15:00:00Z');
    const word = await reveal(w.admin);
    const [anas, bias] = [await w.ana.type('/palavra', DAILY), await w.bia.type('/palavra', DAILY)];

    w.at('2041-03-05T08:59:00Z');
    expect((await w.ana.guess(anas, word)).text).to.include('Sequência: 1 dia');
    expect((await w.ana.press(anas, 'Palavra do dia')).text).to.include('nº 2');
    w.at('2041-03-05T09:00:01Z');
    expect((await w.bia.type('/palavra', DAILY)).text).to.include('nº 2');
    expect((await w.bia.guess(bias, word)).text).to.include('O tempo acabou.');
  });

  it('counts the streak in days won, which free play does not touch', async () => {
    for (const day of ['04', '05', '07']) {
      w.at(`2041-03-${day}T15:00:00Z`);
      await win(w.ana);
    }
    await w.ana.giveUp(await w.ana.type('/destaque'));
    expect((await w.ana.type('/stats')).text).to.include('Palavra do dia: 1 dia (melhor: 2)');
    w.at('2041-03-09T15:00:00Z');
    expect((await w.ana.type('/stats', { jogo: 'diaria' })).text).to.include('Sequência: 0 dias (melhor: 2)');
  });

  it('uses up the server’s own words, then falls back on the built-in ones', async () => {
    await w.guild.onlyWords('xpqzw, wzqpx');
    const words = [];
    for (const day of ['04', '05', '06']) {
      w.at(`2041-03-${day}T15:00:00Z`);
      words.push(await reveal(w.ana));
    }
    expect(words.slice(0, 2)).to.have.members(['XPQZW', 'WZQPX']);
    expect(words[2])
      .to.match(/^\p{Lu}{5}$/u)
      .and.not.be.oneOf(words.slice(0, 2));
  });

  it('is offered by a free board until it is started, and is drawn in private like any other, but never in public', async () => {
    await w.guild.onlyWords('carro, pedra');
    expect((await w.bia.type('/palavra')).labels).to.include('Palavra do dia');
    const daily = await reveal(w.bia);
    expect((await w.bia.type('/palavra')).labels).not.to.include('Palavra do dia');
    const [own, channels] = [[], []];
    for (let round = 0; round < 2; round++) {
      for (const [words, options] of [
        [own, { modo: 'livre' }],
        [channels, { modo: 'canal' }],
      ]) {
        w.wait(11);
        const board = await w.ana.giveUp(await w.ana.type('/palavra', { ...options, chute: 'aulas' }));
        words.push(/era (\p{Lu}+)/u.exec(board.text)[1]);
      }
    }
    expect(own).to.have.members(['CARRO', 'PEDRA']);
    expect(channels).not.to.include(daily);
  });

  it('does not spend a guess elsewhere when hard mode is asked for too late', async () => {
    await w.ana.type('/palavra', DAILY);
    const answer = await w.ana.type('/palavra', { dificil: true, chute: 'aulas' });
    expect(answer.text).to.include('Palavra do dia').and.include('não foi jogado');
  });

  it('stays out of the report while it can be played', async () => {
    w.at('2041-03-04T15:00:00Z');
    const word = await reveal(w.ana);
    expect((await w.admin.type('/relatorio')).text).not.to.include(word);
    // Past the moment that is given to guesses already on their way.
    w.at('2041-03-05T09:00:04Z');
    expect((await w.admin.type('/relatorio')).text).to.include(`${word} (1 vez)`);
  });
});
