import { expect } from 'chai';
import { gradebookIn } from '../support/gradebook.js';
import { until } from '../support/until.js';
import { useWorld } from '../support/world.js';

describe('a teacher’s challenges and grades', () => {
  const w = useWorld();

  async function challenge(options, author = w.admin) {
    const before = w.guild.posts.length;
    await author.type('/desafio', { jogo: 'forca', ...options });
    return until(() => w.guild.posts[before]);
  }
  const close = async (card) =>
    w.admin.press(await w.admin.press(await w.admin.press(card, 'Resultado'), 'Encerrar agora'), 'Confirmar');
  const play = async (member, card, ...guesses) => member.guess(await member.press(card, 'Jogar'), ...guesses);
  async function firstMarks(cargo) {
    const rows = await gradebookIn(await w.admin.press(await w.admin.type('/relatorio', { cargo }), 'Boletim'));
    return Object.fromEntries(rows.slice(1).map(([name, mark]) => [name, mark]));
  }

  it('names a challenge everywhere, and keeps it to one class', async () => {
    const card = await challenge({ palavras: 'uva', titulo: 'Prova *1*', cargo: '61' });
    expect(card.text).to.include('### Prova *1*').and.include('para <@&61>');
    expect((await w.bia.press(card, 'Jogar')).text).to.include('só para quem tem o cargo <@&61>');
    w.ana.roles = ['61'];
    expect((await w.ana.press(card, 'Jogar')).text).to.include('Prova *1*, rodada 1 de 1');
    const help = await w.ana.press(await w.ana.type('/ajuda'), 'Em grupo');
    expect((await w.ana.press(help, 'Ver desafios')).labels).to.deep.equal(['Prova *1*']);
    expect((await w.ana.type('/desafio', { jogo: 'forca', titulo: 'Só para otários' })).text).to.include('palavrão');
  });

  it('leaves voiding a round to editors, even in a member’s own challenge, and the gradebook too', async () => {
    const ask = (card, call) => w.ana.pressId(card, card.idOf('Jogar').replace('jogar', call));
    const [own, test] = [await challenge({ palavras: 'sol' }, w.ana), await challenge({ palavras: 'uva' })];
    expect((await ask(own, 'anular&rodada=1')).text).to.include('Só um editor');
    expect((await play(w.bia, own, 'sol')).text).to.include('Palavra encontrada!');

    await play(w.bia, test, 'uva');
    await close(test);
    const refusal = await ask(test, 'boletim');
    expect(refusal.text).to.include('só para editores');
    expect(refusal.files).to.deep.equal({});
  });

  it('shows each word’s clue from the start when asked to', async () => {
    await w.admin.type('/dicionario add', { palavra: 'xpqzw', dica: 'Só nossa.' });
    const [plain, clued] = [
      await challenge({ palavras: 'xpqzw' }),
      await challenge({ palavras: 'xpqzw', dicas: true }),
    ];
    expect((await w.ana.press(plain, 'Jogar')).text).not.to.include('Só nossa');
    expect((await w.ana.press(clued, 'Jogar')).text).to.include('Dica: Só nossa.');
  });

  for (const jogo of ['palavra', 'forca', 'destaque']) {
    it(`counts wrong accents as a miss in a spelling test of ${jogo}`, async () => {
      const board = await play(w.ana, await challenge({ jogo, palavras: 'órgão', acentos: true }), 'orgao');
      expect(board.text).to.include('os acentos contam').and.include('mas os acentos não');
      await w.ana.guess(board, 'orgão');
      expect((await w.ana.guess(board, 'o\u0301rga\u0303o')).text).to.include('+40 pontos');
    });
  }

  it('takes any letters as a guess when the words are not Portuguese, and only then', async () => {
    expect((await play(w.ana, await challenge({ jogo: 'palavra', palavras: 'piano, chair' }), 'table')).text)
      .to.include('TABLE')
      .and.include('Restam 5');
    expect((await play(w.bia, await challenge({ jogo: 'palavra', palavras: 'piano' }), 'table')).text).to.include(
      'Não conheço',
    );
  });

  it('voids a round for everyone: those who played it, are playing it, or are yet to', async () => {
    const card = await challenge({ palavras: 'uva, sol' });
    await play(w.ana, card, 'uva');
    await play(w.ana, card, 'z', 'sol');
    const [caio, davi] = w.guild.members(2);
    await play(davi, card, 'uva');
    const open = await w.bia.press(card, 'Jogar');

    const result = await w.admin.press(card, 'Resultado');
    expect((await w.ana.pressId(result, `${result.idOf('Anular rodada')}&rodada=1&confirmar=sim`)).text).to.include(
      'Só um editor',
    );
    const form = await w.admin.openForm(result, 'Anular rodada');
    for (let click = 0; click < 2; click++) {
      expect((await w.admin.submit(result, form, { rodada: 'Anular UVA' })).text)
        .to.include('Rodada anulada: a 1ª')
        .and.include('Ana: 50 pontos 🥇 (acertou 1 de 1)');
    }

    expect((await w.bia.guess(open, 'uva')).text).to.include('foi anulada');
    expect((await caio.press(card, 'Jogar')).text).to.include('rodada 2 de 2');
    expect((await w.ana.type('/ranking')).text.match(/^\dº.*pontos/gm)).to.deep.equal(['1º Ana: 50 pontos']);
    expect((await w.ana.type('/stats')).text).to.include('1 partida,');
    expect((await gradebookIn(await w.admin.press(result, 'Boletim')))[0])
      .to.include('SOL')
      .and.not.include('UVA');
  });

  it('says that an open challenge keeps a word that is edited', async () => {
    await w.admin.type('/dicionario add', { palavra: 'xpqzw, xpqzy' });
    await challenge({ palavras: 'xpqzw' });
    const edit = async (palavra) => (await w.admin.type('/dicionario editar', { palavra, dica: 'Nova.' })).text;
    expect(await edit('xpqzw')).to.include('continua com a versão antiga');
    expect(await edit('xpqzy')).not.to.include('desafio');
  });

  it('gives a challenge’s gradebook, which tells namesakes apart and keeps names as text', async () => {
    const card = await challenge({ palavras: 'uva, sol' });
    const [first, second] = [w.guild.member('=1+1'), w.guild.member('=1+1')];
    await play(first, card, 'uva');
    await play(first, card, 'sol');
    await play(second, card, 'uva');
    await close(card);
    expect(
      await gradebookIn(await w.admin.press(await w.admin.press(card, 'Resultado'), 'Boletim')),
    ).to.have.deep.members([
      ['Aluno', 'UVA', 'SOL', 'Acertos', 'Palavras', 'Nota', 'Observação'],
      [`=1+1 (${first.handle})`, 1, 1, 2, 2, 10, null],
      [`=1+1 (${second.handle})`, 1, 0, 1, 2, 5, null],
    ]);
  });

  it('reports the words that a channel lost, and leaves out members’ own challenges', async () => {
    await w.guild.onlyWords('uva');
    const board = await w.ana.type('/forca', { modo: 'canal' });
    await w.ana.guess(board, ...'bcd');
    await w.bia.guess(board, ...'efg');
    const own = await challenge({ palavras: 'sol' }, w.ana);
    await w.bia.giveUp(await w.bia.press(own, 'Jogar'));

    const report = await w.admin.type('/relatorio');
    expect(report.text)
      .to.include('UVA (1 vez)')
      .and.not.match(/SOL|Bia|—/);
    expect((await w.admin.press(report, 'Boletim')).text).to.include('Ninguém fez nada');
    expect((await w.admin.press(own, 'Resultado')).labels).not.to.include('Boletim');
  });

  it('grades a class by what was meant for it, with its absentees and those who have left it', async () => {
    const [absent, other] = w.guild.members(2);
    for (const [member, role] of [
      [w.ana, '61'],
      [absent, '61'],
      [other, '62'],
    ])
      member.roles = [role];
    await absent.giveUp(await absent.type('/destaque'));
    const card = await challenge({ palavras: 'uva', cargo: '61' });
    await play(w.ana, card, 'uva');
    await play(other, await challenge({ palavras: 'sol' }), 'sol');
    w.ana.roles = ['62'];
    await w.ana.giveUp(await w.ana.type('/destaque'));
    const teacher = w.admin;
    teacher.roles = ['61'];
    await teacher.giveUp(await teacher.type('/destaque'));
    await close(card);
    w.wait(2);
    const late = w.guild.member('Zeca');
    late.roles = ['61'];
    await late.giveUp(await late.type('/destaque'));

    for (const screen of [
      await w.admin.type('/relatorio', { cargo: '61', periodo: 'sempre' }),
      await w.admin.press(card, 'Resultado'),
    ]) {
      const rows = (await gradebookIn(await w.admin.press(screen, 'Boletim'))).slice(1);
      expect(rows.map((row) => [row[0], row.at(-2)])).to.deep.equal([
        [absent.name, 0],
        ['Ana', 10],
        ['Zeca', null],
      ]);
      expect(rows[0].at(-1)).to.match(/^faltou/);
    }
  });

  it('reviews a word once its test is over, in the sense in which it was set', async () => {
    await w.admin.type('/dicionario add', { palavra: 'xanga', categoria: 'a', dica: 'Uma fruta.' });
    await w.admin.type('/dicionario add', { palavra: 'xanga', categoria: 'b', dica: 'Uma roupa.' });
    const card = await challenge({ categoria: 'b', rodadas: 1 });
    await w.ana.giveUp(await w.ana.press(card, 'Jogar'));
    const review = async () => w.admin.press(await w.admin.type('/relatorio'), 'Passar revisão');
    expect((await w.admin.type('/relatorio')).text)
      .to.include('só entram aqui no fim')
      .and.not.include('XANGA');

    await w.admin.press(await w.admin.press(await w.admin.press(card, 'Resultado'), 'Encerrar agora'), 'Confirmar');
    w.wait(1);
    await w.admin.press(await review(), 'Publicar como treino');
    expect((await play(w.ana, await until(() => w.guild.posts[1]), 'xanga')).text).to.include('Uma roupa.');
  });

  it('stops the open round of an editor who looks at the words, and of a member who is removed', async () => {
    await w.guild.onlyWords('uva');
    await w.ana.guess(await w.ana.type('/forca'), 'uva');
    const card = await challenge({ rodadas: 1 });
    const boards = [await w.admin.press(card, 'Jogar'), await w.ana.press(card, 'Jogar')];
    await w.admin.press(await w.admin.press(card, 'Resultado'), 'Ver palavras');
    await w.admin.press(await w.admin.type('/servidor', { remover: w.ana.id }), 'Confirmar');
    expect((await w.admin.guess(boards[0], 'uva')).text).to.include('foi anulada');
    expect((await w.ana.guess(boards[1], 'uva')).text).to.include('foi anulada');
  });

  it('counts on the card all who share the lead', async () => {
    const card = await challenge({ palavras: 'uva' });
    for (const member of w.guild.members(5)) await play(member, card, 'uva');
    w.wait(3);
    await until(() => card.text.includes('Aluno 03 e mais 2, com 60 pontos'));
  });

  it('shows an editor that an entry was withdrawn', async () => {
    const card = await challenge({ palavras: 'uva' });
    await w.ana.giveUp(await w.ana.press(card, 'Jogar'));
    await w.ana.press(await w.ana.press(await w.ana.type('/preferencias'), 'Apagar meus dados'), 'Confirmar');
    expect((await w.admin.press(card, 'Resultado')).text)
      .to.include('1 participação foi retirada')
      .and.not.include('Ana');
  });

  it('gives no zero to one who withdrew and came back, and keeps the zero of one who was there all along', async () => {
    const beSeen = async (member) => member.giveUp(await member.type('/destaque'));
    for (const member of [w.ana, w.bia]) member.roles = ['61'];
    await beSeen(w.bia);
    const card = await challenge({ palavras: 'uva', cargo: '61' });
    await play(w.ana, card, 'uva');
    await w.ana.press(await w.ana.press(await w.ana.type('/preferencias'), 'Apagar meus dados'), 'Confirmar');
    w.wait(1);
    await beSeen(w.ana);
    await close(card);
    expect(await firstMarks('61')).to.deep.equal({ Ana: 'não fez', Bia: 0 });
  });

  it('gives no zero to one who got the class’s role while its test was open', async () => {
    w.ana.roles = ['61'];
    await w.bia.giveUp(await w.bia.type('/destaque'));
    const card = await challenge({ palavras: 'uva', cargo: '61' });
    await play(w.ana, card, 'uva');
    w.wait(1);
    w.bia.roles = ['61'];
    await w.bia.giveUp(await w.bia.type('/destaque'));
    w.wait(1);
    await close(card);
    expect(await firstMarks('61')).to.deep.equal({ Ana: 10, Bia: 'não fez' });
  });

  it('explains dates that it cannot use', async () => {
    for (const [options, why] of [
      [{ de: '31/2' }, 'Não entendi a data “31/2”'],
      [{ de: '5/3/2041', ate: '4/3/2041' }, 'vem depois'],
      [{ ate: '31/12/9999' }, 'Não entendi a data'],
      [{ de: '5/3', periodo: 'mes' }, 'só um dos jeitos'],
    ]) {
      expect((await w.admin.type('/relatorio', options)).text).to.include(why);
    }
  });

  it('starts a new season once, with empty rankings and nothing deleted', async () => {
    await play(w.ana, await challenge({ palavras: 'uva' }), 'uva');
    const question = await w.admin.press(await w.admin.type('/servidor'), 'Nova temporada');
    const confirm = question.idOf('Confirmar');
    expect((await w.ana.pressId(question, confirm)).text).to.include('Gerenciar servidor');
    expect((await w.admin.pressId(question, confirm)).text).to.include('temporada 2');
    expect((await w.admin.pressId(question, confirm)).text).to.include('já foi encerrada');

    await play(w.bia, await challenge({ palavras: 'sol' }), 'sol');
    expect((await w.ana.type('/ranking', { periodo: 'sempre' })).text)
      .to.include('1º Bia')
      .and.include('Temporada 2')
      .and.not.include('Ana');
    expect((await w.bia.press(await w.bia.type('/ranking'), 'Temporada 1')).text).to.include('1º Ana: 60 pontos');
    expect((await w.admin.type('/relatorio')).text).to.include('Ana: 1 partida, 1 vitória, 60 pontos');
  });

  it('removes a member’s results, which gives them no second attempt', async () => {
    const card = await challenge({ palavras: 'uva' });
    for (const member of [w.ana, w.bia]) await play(member, card, 'uva');
    await w.admin.press(await w.admin.type('/servidor', { remover: w.ana.id }), 'Confirmar');
    for (const screen of [w.admin.type('/ranking'), w.admin.type('/relatorio'), w.admin.press(card, 'Resultado')]) {
      expect((await screen).text)
        .to.include('Bia')
        .and.not.include('Ana');
    }
    expect((await w.ana.press(card, 'Jogar')).text).to.include('já jogou');
  });
});
