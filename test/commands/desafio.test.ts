import { expect } from 'chai';
import { until } from '../support/until.js';
import { useWorld } from '../support/world.js';

describe('/desafio', () => {
  const w = useWorld();

  async function challenge(author, options) {
    const before = w.guild.posts.length;
    const answer = await author.type('/desafio', { horas: 24 + before, ...options });
    expect(answer.isPrivate).to.equal(true);
    expect(answer.text).to.include('Desafio publicado');
    return until(() => w.guild.posts[before]);
  }

  it('posts a card that names the author and not the words, and is played once on a private board', async () => {
    const card = await challenge(w.admin, { jogo: 'palavra', palavras: 'xpqzwk, fogao' });
    expect(card.text)
      .to.include('Prof preparou 2 palavras')
      .and.not.match(/XPQZWK|FOG/i);

    const board = await w.ana.press(card, 'Jogar');
    expect(board.isPrivate).to.equal(true);
    await w.ana.press(await w.ana.guess(board, 'xpqzwk'), 'Próxima palavra');
    await w.ana.guess(board, 'falar');
    expect((await w.ana.press(card, 'Jogar')).text)
      .to.include('rodada 2 de 2')
      .and.include('FALAR');
    expect((await w.ana.type('/palavra', { chute: 'fogao' })).text)
      .to.match(/FOGÃO: \p{Lu}/u)
      .and.include('Total: 110');
    expect((await w.ana.press(card, 'Jogar')).text).to.include('já jogou');
    expect((await w.admin.press(card, 'Jogar')).text).to.include('não compete');
    await until(() => card.text.includes('1 pessoa jogou. Na frente: Ana, com 110 pontos.'));
  });

  it('refuses what does not suit the game before anything is posted', async () => {
    for (const [options, why] of [
      [{ palavras: 'casa, sol, guarda-chuva' }, '“sol”: precisa ter de 4 a 8 letras'],
      [{ palavras: 'casa, CASA' }, 'está repetida'],
      [{ palavras: 'casa, mesa', dica: 'Duas.' }, 'uma palavra só'],
      [{ palavras: 'casa', rodadas: 3 }, 'só um dos jeitos'],
      [{ palavras: 'casa,'.repeat(21) }, 'de 1 a 20 palavras'],
      [{ categoria: 'servidor', rodadas: 3 }, 'nenhuma palavra que sirva'],
    ]) {
      expect((await w.admin.type('/desafio', { jogo: 'palavra', ...options })).text).to.include(why);
    }
    expect(w.guild.posts).to.have.length(0);
  });

  it('draws the same words and hints for everyone', async () => {
    const card = await challenge(w.admin, { jogo: 'destaque', categoria: 'animais', rodadas: 3 });
    const [anas, bias] = [await w.ana.press(card, 'Jogar'), await w.bia.press(card, 'Jogar')];
    expect(anas.text).to.include('rodada 1 de 3').and.include('animais').and.equal(bias.text);
  });

  it('shows the author’s own clue, and scores no points between friends', async () => {
    const card = await challenge(w.ana, { jogo: 'forca', palavras: 'pé de pano', dica: 'Um cavalo.' });
    const board = await w.bia.press(card, 'Jogar');
    expect(board.text).to.include('Dica: Um cavalo.');
    expect((await w.bia.guess(board, 'pedepano')).text).to.include('não no ranking');
    expect((await w.bia.press(board, 'Resultado')).text).to.include('Bia: 60 pontos');
    expect((await w.bia.type('/ranking')).text).to.include('Ninguém pontuou');
  });

  it('keeps the words, the CSV and the closing from ordinary members until it is closed', async () => {
    const card = await challenge(w.admin, { jogo: 'forca', palavras: 'uva, sol' });
    await w.ana.guess(await w.ana.press(card, 'Jogar'), 'z', 'uva');
    const unfinished = await w.guild.member('=Caio').press(card, 'Jogar');
    const open = await w.bia.press(card, 'Jogar');

    const anas = await w.ana.press(card, 'Resultado');
    expect(anas.text).to.include('Ana: 50 pontos').and.not.include('SOL');
    expect(anas.files).to.deep.equal({});
    const teachers = await w.admin.press(card, 'Resultado');
    expect(teachers.files['desafio.csv'].toString()).to.include(
      "Ana;1;UVA;acertou;2;1;50\r\nAna;2;SOL;não jogou;0;0;0\r\n'=Caio;1;UVA;em andamento",
    );
    for (const label of ['Encerrar agora', 'Ver palavras'])
      expect((await w.ana.pressId(anas, teachers.idOf(label))).text).to.include('ou um editor');
    const play = card.idOf('Jogar');

    await w.admin.press(await w.admin.press(teachers, 'Encerrar agora'), 'Confirmar');
    w.wait(1);
    expect((await w.ana.press(card, 'Resultado')).text).to.include('UVA e SOL');
    expect((await w.ana.pressId(card, play)).text).to.include('já terminou');
    await until(() => card.text.includes('O prazo terminou.') && card.text.includes('Vitória de Ana'));
    expect((await w.bia.guess(open, 'uva')).text).to.include('O tempo acabou.');
    expect(unfinished.edits).to.equal(0);
  });

  it('keeps its words out of channel games and the daily word while it is open', async () => {
    await w.guild.onlyWords('xpqzw');
    await challenge(w.admin, { jogo: 'forca', palavras: 'xpqzw' });
    expect((await w.ana.type('/forca', { modo: 'canal' })).text).to.include('ficam ocultas');
    expect((await w.ana.giveUp(await w.ana.type('/palavra', { modo: 'diaria' }))).text).to.match(
      /A palavra era (?!XPQZW)/,
    );
  });

  it('is played by its author when the words were drawn, unless they are an editor who looks at them', async () => {
    await w.guild.onlyWords('xis');
    const own = await w.ana.type('/desafio', { jogo: 'forca', rodadas: 1 });
    expect(own.labels).not.to.include('Ver palavras');
    expect((await w.ana.guess(await w.ana.press(await until(() => w.guild.posts[0]), 'Jogar'), 'xis')).text).to.include(
      'encontrada',
    );

    const [played, seen] = [
      await challenge(w.admin, { jogo: 'forca', rodadas: 1 }),
      await challenge(w.admin, { jogo: 'forca', rodadas: 1 }),
    ];
    expect((await w.admin.press(played, 'Jogar')).text).to.include('rodada 1');
    expect((await w.admin.press(played, 'Resultado')).files['desafio.csv'].toString()).to.include('Prof;1;;não conta');
    expect((await w.admin.press(await w.admin.press(seen, 'Resultado'), 'Ver palavras')).text).to.include('XIS');
    expect((await w.admin.press(seen, 'Jogar')).text).to.include('viu as palavras');
  });

  it('pages a large crowd, whose file waits behind a button', async () => {
    const card = await challenge(w.admin, { jogo: 'forca', palavras: 'uva' });
    for (const member of w.guild.members(101)) await member.guess(await member.press(card, 'Jogar'), 'uva');
    const result = await w.admin.press(card, 'Resultado');
    expect(result.text).to.include('Página 1 de 11');
    expect(result.files).to.deep.equal({});
    const file = (await w.admin.press(result, 'Baixar planilha')).files['desafio.csv'].toString();
    expect(new Set(file.match(/^Aluno \d+;1;UVA;acertou;1;0;60/gm)).size).to.equal(101);
    expect((await w.ana.pressId(result, result.idOf('Baixar planilha'))).text).to.include('ou um editor');
  });

  it('allows ten open challenges a member, each for its hours', async () => {
    const create = (_, index = 0) =>
      w.ana.type('/desafio', { jogo: 'forca', palavras: 'uva', horas: 1, titulo: `nº ${index}` });
    for (let index = 20; index < 26; index++) await create(undefined, index);
    // Past the limit on a member's posts.
    w.wait(601);
    const answers = await Promise.all(Array.from({ length: 6 }, create));
    expect(answers.filter(({ text }) => text.includes('10 em aberto'))).to.have.length(2);
    await until(() => w.guild.posts.length === 10);
    w.wait(3601);
    expect((await create()).text).to.include('publicado');
  });

  it('is reported on, and the most missed words become one new challenge', async () => {
    const card = await challenge(w.admin, { jogo: 'forca', palavras: 'uva' });
    await w.ana.guess(await w.ana.press(card, 'Jogar'), 'uva');
    await w.bia.giveUp(await w.bia.press(card, 'Jogar'));

    await w.admin.press(await w.admin.press(await w.admin.press(card, 'Resultado'), 'Encerrar agora'), 'Confirmar');
    const report = await w.admin.type('/relatorio', { periodo: 'sempre' });
    expect(report.text)
      .to.include('Ana: 1 partida, 1 vitória, 60 pontos\nBia: 1 partida, 0 vitórias, 0 pontos')
      .and.include('UVA (1 vez)');
    expect(report.files['relatorio.csv'].toString()).to.include('Ana;1;1;60\r\nBia;1;0;0').and.include('UVA;1');

    const preview = await w.admin.press(report, 'Passar revisão');
    const publish = preview.idOf('Publicar valendo nota');
    for (let click = 0; click < 2; click++) await w.admin.pressId(preview, publish);
    const review = await until(() => w.guild.posts[1]);
    expect((await w.bia.press(await w.bia.press(review, 'Jogar'), 'UVA')).text).to.include('Certo!');
    expect(w.guild.posts).to.have.length(2);
  });
});
