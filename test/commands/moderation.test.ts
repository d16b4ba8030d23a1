import { expect } from 'chai';
import { hasLink } from '../../src/access/links.js';
import { useCalendar } from '../support/calendar.js';
import { until } from '../support/until.js';

describe('moderation', () => {
  const w = useCalendar();
  const inspect = () => w.admin.type('/membro', { membro: w.ana.id });
  const places = async (periodo = 'mes') =>
    (await w.bia.type('/ranking', { periodo })).text.match(/^\dº .*pontos/gm) ?? [];
  const challenge = (values, member = w.ana) =>
    member.type('/desafio', { jogo: 'forca', palavras: 'abajur', ...values });
  const deleteData = async () =>
    w.ana.press(await w.ana.press(await w.ana.type('/preferencias'), 'Apagar meus dados'), 'Confirmar');
  beforeEach(() => w.goTo('2041-03-04T10:00:00'));

  it('shows an editor recent results, with first guesses marked and no word', async () => {
    const { words } = await w.playDaily(w.ana, 1);
    await w.playDaily(w.ana, 4, 'dueto');
    const { text } = await inspect();
    expect(text).to.include(
      '04/03, Dueto do dia: em 4 tentativas, 140 pontos\n04/03, Palavra do dia: de primeira, 160 pontos',
    );
    expect(text).not.to.include(words[0]);
    expect((await w.bia.type('/membro', { membro: w.ana.id })).text).to.include('só para editores');
    expect((await w.ana.press(await inspect(), 'Tirar do ranking')).text).to.include('só para editores');
  });

  it('voids one result, twice over, and takes that back', async () => {
    await w.playDaily(w.ana, 1);
    await w.playDaily(w.ana, 4, 'dueto');
    const screen = await inspect();
    const form = await w.admin.openForm(screen, 'Anular ou devolver');
    for (let click = 0; click < 2; click++)
      await w.admin.submit(screen, form, { resultado: 'Anular: 04/03, Palavra do dia, 160 pontos' });
    expect(screen.text).to.include('160 pontos (anulado)');
    expect(await places()).to.deep.equal(['1º Ana: 140 pontos']);
    await w.admin.fill(screen, 'Anular ou devolver', { resultado: 'Devolver: 04/03, Palavra do dia, 160 pontos' });
    expect(await places()).to.deep.equal(['1º Ana: 300 pontos']);
  });

  it('keeps a result voided when its round is restored', async () => {
    await challenge({}, w.admin);
    const card = await until(() => w.guild.posts[0]);
    await w.ana.guess(await w.ana.press(card, 'Jogar'), 'abajur');
    await w.admin.fill(await inspect(), 'Anular ou devolver', { resultado: 'Anular: 04/03, Forca, 60 pontos' });
    const result = await w.admin.fill(await w.admin.press(card, 'Resultado'), 'Anular rodada', {
      rodada: 'Anular ABAJUR',
    });
    await w.admin.fill(result, 'Anular ou devolver', { rodada: 'Devolver ABAJUR' });
    expect(await places()).to.deep.equal([]);
  });

  it('takes a member out of every ranking, and gives back what they won meanwhile too', async () => {
    await Promise.all([w.playDaily(w.ana, 1), w.playDaily(w.bia, 3)]);
    const screen = await w.admin.press(await inspect(), 'Tirar do ranking');
    await w.playDaily(w.ana, 2, 'dueto');
    for (const periodo of ['hoje', 'sempre']) expect(await places(periodo)).to.deep.equal(['1º Bia: 140 pontos']);
    expect((await w.ana.type('/ranking')).text).to.include('fora do ranking');
    const id = screen.idOf('Devolver ao ranking');
    await Promise.all([w.admin.pressId(screen, id), w.admin.pressId(screen, id)]);
    expect(await places()).to.deep.equal(['1º Ana: 320 pontos', '2º Bia: 140 pontos']);
  });

  it('gives no place in the day to a member who is out of the ranking', async () => {
    await w.admin.press(await inspect(), 'Tirar do ranking');
    await w.playDaily(w.bia, 2);
    expect((await w.playDaily(w.ana, 4)).text).not.to.match(/primeira pessoa|lugar entre/);
  });

  it('bars a member from every way of making the bot post, even after they delete their data', async () => {
    const screen = await w.admin.press(await inspect(), 'Impedir de publicar');
    await w.admin.press(screen, 'Tirar do ranking');
    await deleteData();
    const board = await w.playDaily(w.ana, 2);
    await w.playDaily(w.bia, 3);
    const tries = [
      w.ana.press(board, 'Compartilhar'),
      w.ana.press(await w.ana.type('/ranking'), 'Publicar'),
      w.ana.type('/forca', { modo: 'canal' }),
      w.ana.type('/disputa'),
      challenge(),
    ];
    for (const { text } of await Promise.all(tries)) expect(text).to.include('Não posso publicar por você');
    expect([w.guild.posts, await places()]).to.deep.equal([[], ['1º Bia: 140 pontos']]);
    await w.admin.press(screen, 'Deixar publicar');
    expect((await w.ana.press(board, 'Compartilhar')).isPrivate).to.equal(false);
  });

  it('publishes a ranking once in eight presses', async () => {
    await w.playDaily(w.ana, 2);
    const screen = await w.ana.type('/ranking');
    const id = screen.idOf('Publicar');
    await Promise.all(Array.from({ length: 8 }, () => w.ana.pressId(screen, id)));
    await w.settle();
    expect(w.guild.posts).to.have.length(1);
  });

  it('posts ten times in ten minutes for one member, not counting what it refused', async () => {
    for (let tries = 0; tries < 5; tries++) await challenge({ palavras: '123' });
    for (let posts = 0; posts < 10; posts++) await w.ana.giveUp(await w.ana.type('/destaque', { modo: 'canal' }));
    expect((await challenge()).text).to.include('Já publiquei 10');
    expect((await challenge({}, w.bia)).text).to.include('Desafio publicado');
    w.wait(601);
    expect((await challenge()).text).to.include('Desafio publicado');
  });

  it('lets one member open game after game for a group that plays them', async () => {
    for (let games = 0; games < 11; games++) {
      expect((await w.ana.type('/destaque', { modo: 'canal' })).text).to.include('em grupo');
      const { secrets } = await w.db.game.findFirst({ where: { serverId: w.guild.id, endedAt: null } });
      await w.bia.type('/destaque', { chute: secrets[0].word });
    }
  });

  it('refuses a title with today’s word only from someone who knows it, so that a refusal tells nothing', async () => {
    const { words } = await w.playDaily(w.ana, 2);
    for (const values of [
      { titulo: `Hoje é ${words[0].toLowerCase()}!` },
      { titulo: [...words[0]].join(' ') },
      { titulo: [...words[0]].join() },
      { palavras: words[0] },
    ])
      expect((await challenge(values)).text).to.include('palavra dos jogos do dia');
    await w.bia.type('/diaria', { jogo: 'palavra' });
    expect((await challenge({ titulo: words[0] }, w.bia)).text).to.include('Desafio publicado');

    const card = await until(() => w.guild.posts[0]);
    await w.admin.press(await w.admin.press(await w.admin.press(card, 'Resultado'), 'Apagar'), 'Confirmar');
    await until(() => card.text.includes('foi apagado'));
    expect(card.text.toUpperCase()).not.to.include(words[0]);
  });

  it('takes a challenge in which today’s word is only part of another', async () => {
    const [word] = (await w.playDaily(w.ana, 2)).words;
    const values = { titulo: `Muito im${word}nte`, palavras: `re${word}gem` };
    expect((await challenge(values)).text).to.include('Desafio publicado');
  });

  it('lets no link of a member’s reach the channel, even with the filter off', async () => {
    await w.admin.type('/servidor', { filtro: false });
    for (const values of [
      { titulo: 'entra em discord.gg/abc' },
      { dica: 'https://x.example' },
      { palavras: 'golpe.com' },
    ])
      expect((await challenge(values)).text).to.include('há nele um link');
    await challenge({}, w.guild.member('Zé discord.gg/abc'));
    expect((await until(() => w.guild.posts[0])).markdown)
      .to.include('Zé \\*\\*\\*')
      .and.not.include('discord');
  });

  it('tells a link from ordinary text', () => {
    const links = [
      'www.site.example',
      'DISCORD . GG / abc',
      'bit.ly/x',
      'ｄｉｓｃｏｒｄ．ｇｇ／ａ',
      'veja meusite.com.br!',
      'steam://run',
      'café.com',
      'golpe.top/abc',
    ];
    const texts = [
      'Prova 1.2',
      'Sr. Silva',
      'Fim.Começo',
      'Revisão de 5/3',
      'Cap. II/3',
      'D. Pedro',
      'R$ 1.000',
      'ana.costa',
      'Etc. e/ou tal',
      'Verbos. Ser/estar',
      'Prof. Ana/Bia',
      'Ana M. ela/dela',
    ];
    expect([links.filter((link) => !hasLink(link)), texts.filter(hasLink)]).to.deep.equal([[], []]);
  });
});
