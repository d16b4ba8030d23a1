import { expect } from 'chai';
import { gradebookIn } from '../support/gradebook.js';
import { openClass } from '../support/school.js';
import { manyWords } from '../support/words.js';

const labelsOf = ({ message }) => message.buttons.map(({ label }) => label);

describe('a class’s tests', () => {
  let school, teacher, ana, bia;
  beforeEach(async () => {
    school = await openClass();
    [teacher, ana, bia] = [school.teacher, await school.pupil('Ana'), await school.pupil('Bia')];
  });

  async function publish(args) {
    const reply = await teacher.call('desafio?jogo=forca', args);
    const { desafio } = reply.message.buttons[0].call.args;
    const act = (who, acao, more) => who.call('desafio', { acao, desafio, confirmar: 'sim', ...more });
    return { reply, act, play: async (who, word) => who.guess(await act(who, 'jogar'), word) };
  }
  async function grades() {
    const { message } = await teacher.call('relatorio?acao=boletim');
    const rows = message.file ? await gradebookIn({ files: { 'boletim.xlsx': message.file.bytes } }) : [];
    return Object.fromEntries(rows.slice(1).map((row) => [row[0], row.at(-2)]));
  }
  const points = async () => (await ana.call('ranking')).text.match(/\w+, \d+ pontos/g) ?? [];

  it('void a round by its word, also once closed, take that back, and are deleted with their points', async () => {
    const { act, play } = await publish({ palavras: 'uva, sol' });
    await play(ana, 'uva');
    await ana.giveUp(await act(ana, 'jogar'));
    await act(teacher, 'encerrar');
    const choose = async (label) => {
      const { choices } = (await act(teacher, 'anular')).form.fields[0];
      return act(teacher, 'anular', { rodada: Object.keys(choices).find((key) => choices[key] === label) });
    };
    await choose('Anular SOL');
    expect(await grades()).to.deep.equal({ Ana: 10, Bia: 0 });
    await choose('Anular UVA');
    expect(await points()).to.deep.equal([]);
    await choose('Devolver SOL');
    expect((await choose('Devolver UVA')).text)
      .to.include('Ana · Nota: 5,0 · Situação: Acertou 1 de 2 (60 pontos)')
      .and.include('Bia · Nota: 0,0 · Situação: Faltou');
    expect([await grades(), await points()]).to.deep.equal([{ Ana: 5, Bia: 0 }, ['Ana, 60 pontos']]);

    expect((await act(ana, 'apagar')).isRefusal).to.equal(true);
    await act(teacher, 'apagar');
    expect([await grades(), await points()]).to.deep.equal([{}, []]);
    expect((await act(ana, 'jogar')).text).to.include('foi apagado');
  });

  it('are not deleted while they are a match under way', async () => {
    const { playerScreen } = (await teacher.call('disputa?jogo=forca&rodadas=1')).message.projector;
    const remove = () => teacher.call('desafio?acao=apagar&confirmar=sim', { desafio: playerScreen.args.disputa });
    expect((await remove()).text).to.include('Encerre a disputa');
    await teacher.call(playerScreen, { acao: 'encerrar', confirmar: 'sim' });
    expect((await remove()).text).to.include('foi apagada');
  });

  it('stay out of the data that a pupil downloads when they were missed, even once closed', async () => {
    const { act, play } = await publish({ palavras: 'uva, sol' });
    await play(ana, 'uva');
    await ana.giveUp(await play(ana, 'z'));
    await act(teacher, 'encerrar');
    await school.switchOff(2 * 86_400);
    const { bytes } = (await ana.call('preferencias?acao=baixar')).message.file;
    expect(JSON.parse(Buffer.from(bytes)).partidas.map(({ palavras }) => palavras)).to.deep.equal([['UVA'], []]);
  });

  it('go on where they were when a round under way is voided and restored', async () => {
    const { act, play } = await publish({ palavras: 'uva' });
    await play(ana, 'u');
    for (const rodada of ['1', '-1']) await act(teacher, 'anular', { rodada });
    expect((await play(ana, 'uva')).text).to.include('Total: 60 pontos');
    expect(await grades()).to.deep.equal({ Ana: 10, Bia: null });
  });

  it('leave no zero for a pupil whose results are removed', async () => {
    const [first, second] = [await publish({ palavras: 'uva' }), await publish({ palavras: 'sol' })];
    for (const pupil of [ana, bia]) await first.play(pupil, 'uva');
    await second.play(ana, 'sol');
    for (const { act } of [first, second]) await act(teacher, 'encerrar');
    await teacher.call('servidor?acao=remover&confirmar=sim', { membro: bia.id });
    expect(await grades()).to.deep.equal({ Ana: 10, Bia: null });
  });

  it('keep an absentee’s zero when the results of the only pupil who played are removed', async () => {
    const { act, play } = await publish({ palavras: 'uva' });
    await play(ana, 'uva');
    await act(teacher, 'encerrar');
    await teacher.call('servidor?acao=remover&confirmar=sim', { membro: ana.id });
    expect(await grades())
      .to.include({ Bia: 0 })
      .and.not.include({ Ana: 0 });
  });

  it('keep an absentee’s zero when the pupil who is removed had only given up', async () => {
    const { act } = await publish({ palavras: 'uva' });
    await ana.giveUp(await act(ana, 'jogar'));
    await act(teacher, 'encerrar');
    await teacher.call('servidor?acao=remover&confirmar=sim', { membro: ana.id });
    expect(await grades()).to.include({ Bia: 0 });
  });

  it('give nobody a zero when the pupil who is removed had only looked', async () => {
    const { act } = await publish({ palavras: 'uva' });
    await act(ana, 'jogar');
    await act(teacher, 'encerrar');
    await teacher.call('servidor?acao=remover&confirmar=sim', { membro: ana.id });
    expect(Object.values(await grades())).not.to.include(0);
  });

  it('change no grade when a round is restored twice', async () => {
    const { act, play } = await publish({ palavras: 'uva, sol' });
    await play(ana, 'uva');
    await ana.giveUp(await act(ana, 'jogar'));
    await act(teacher, 'encerrar');
    for (const rodada of ['2', '-2', '-2']) await act(teacher, 'anular', { rodada });
    expect([await grades(), await points()]).to.deep.equal([{ Ana: 5, Bia: 0 }, ['Ana, 60 pontos']]);
  });

  it('give no grade to a teacher who plays, nor a zero to anyone if only the teacher did', async () => {
    const { act } = await publish({ rodadas: '1' });
    const board = await act(teacher, 'jogar');
    await teacher.guess(board, await school.secretOf(board));
    expect((await act(teacher, 'encerrar')).text)
      .to.include('Fizeram: 0 de 2')
      .and.not.include('Faltou');
    expect(await grades()).to.deep.equal({});
  });

  it('name a voided round by its word, once the words are out', async () => {
    const { act } = await publish({ palavras: 'uva, sol, mar' });
    for (const rodada of ['3', '1']) await act(teacher, 'anular', { rodada });
    expect((await act(teacher, 'resultado')).text).to.include('2 rodadas anuladas.');
    expect((await act(ana, 'resultado')).text).to.include('Rodadas anuladas: a 1ª e a 3ª.');
    await act(teacher, 'encerrar');
    expect((await act(ana, 'resultado')).text).to.include('Rodadas anuladas: UVA e MAR.');
  });

  it('count a restored round for a pupil who had more to play, and not for one who had finished', async () => {
    const { act, play } = await publish({ palavras: 'uva, sol, mar' });
    for (const pupil of [ana, bia]) await play(pupil, 'uva');
    await act(teacher, 'anular', { rodada: '3' });
    await play(ana, 'sol');
    await act(teacher, 'anular', { rodada: '-3' });
    await play(bia, 'sol');
    await act(teacher, 'encerrar');
    expect(await grades()).to.deep.equal({ Ana: 10, Bia: 6.7 });
  });

  it('let a pupil go over their own mistakes, a board at a time, once closed', async () => {
    const { act, play } = await publish({ palavras: 'uva, sol, mar' });
    await ana.giveUp(await play(ana, 'z'));
    await play(ana, 'sol');
    await ana.giveUp(await play(ana, 'x'));
    await play(bia, 'uva');
    expect(labelsOf(await act(ana, 'resultado'))).not.to.include('Rever meus erros');
    expect((await act(ana, 'erros')).text).not.to.include('UVA');

    await act(teacher, 'encerrar');
    const mistakes = async (pupil) => pupil.press(await act(pupil, 'resultado'), 'Rever meus erros');
    const first = await mistakes(ana);
    expect(first.text).to.include('rodada 1 de 3').and.include('UVA');
    const second = await ana.call(first.message.buttons.find(({ call }) => call.args.pagina === '2').call);
    expect(second.text).to.include('rodada 3 de 3').and.include('MAR');
    expect((await mistakes(bia)).text).to.include('não errou nenhuma');
  });

  it('tell the teacher, and no pupil, who is missing and what that means for each', async () => {
    const { act, play } = await publish({ palavras: 'uva' });
    await play(ana, 'uva');
    const caio = await school.pupil('Caio');
    const open = await act(teacher, 'resultado');
    expect(open.text).to.match(/Bia.*Ainda não começou\nCaio.*Espera você liberar/);
    expect((await act(ana, 'resultado')).text).not.to.match(/Bia|Caio/);
    await teacher.call(open.message.blocks.at(-1).rows[2].at(-1).actions[0].call);
    expect((await act(teacher, 'resultado')).text).to.match(/Caio.*Ainda não começou/);

    await play(caio, 'uva');
    await school.pupil('Davi');
    expect((await act(teacher, 'encerrar')).text)
      .to.match(/Bia.*0,0.*Faltou/)
      .and.match(/Davi.*Não fez \(fora da média/);
  });

  it('give no zero when they ran out with the program off, even if the teacher then closes them', async () => {
    await teacher.call('dicionario?acao=add&palavra=xpqza&categoria=semana 1');
    const { act, play } = await publish({ palavras: 'xpqza', horas: '1' });
    await play(ana, 'xpqza');
    school.jumpClock(2 * 3600);
    expect((await act(teacher, 'encerrar')).text).to.include('O prazo acabou');
    expect((await bia.call('forca?categoria=semana 1')).text).to.include('ocultas por mais alguns minutos');
    await school.trustClock();
    expect((await act(teacher, 'resultado')).text).to.match(/Bia.*Não fez \(fora da média/);
    expect(await grades()).to.deep.equal({ Ana: 10, Bia: null });
  });

  it('stay open, and their pupils signed in, when a wrong clock is put right in the middle of a sweep', async () => {
    const { act } = await publish({ palavras: 'xpqza' });
    const { createdAt } = await school.db.challenge.findFirst({ where: { serverId: school.serverId } });
    const readings = [new Date(createdAt.getTime() + 365 * 86_400_000)];
    const clock = { now: () => readings.shift() ?? createdAt, jump: () => undefined };
    for await (const due of school.app.runDueJobs(clock, { serverId: school.serverId })) school.pushes.push(due);
    expect(await school.db.pass.count({ where: { userId: ana.id } })).to.equal(1);
    expect((await act(ana, 'resultado')).text).to.include('Termina');
  });

  it('show their words, once closed, only to those who took them, while any other test is open', async () => {
    const [first, second] = [await publish({ palavras: 'uva, sol' }), await publish({ palavras: 'mar' })];
    await ana.giveUp(await first.play(ana, 'z'));
    await first.act(teacher, 'encerrar');
    const screens = (pupil) => Promise.all(['resultado', 'palavras'].map((acao) => first.act(pupil, acao)));
    for (const { text } of await screens(bia)) expect(text).not.to.match(/UVA|SOL/);
    for (const { text } of await screens(ana)) expect(text).to.include('UVA');
    expect((await first.act(teacher, 'palavras')).text).to.match(/UVA[^]*SOL/);

    await second.act(teacher, 'encerrar');
    for (const { text } of await screens(bia)) expect(text).to.include('UVA');
  });

  it('do not hide the words of a pupil’s own closed challenge, which would show that they are a test’s', async () => {
    await teacher.call('servidor?desafios=todos');
    await publish({ palavras: 'uva' });
    const own = await ana.press(await ana.call('desafio?jogo=forca&palavras=uva'), 'Resultado');
    const { desafio } = own.message.buttons[0].call.args;
    await ana.call('desafio?acao=encerrar&confirmar=sim', { desafio });
    expect((await bia.call('desafio?acao=resultado', { desafio })).text).to.include('Palavra: UVA');
  });

  it('keep their list concealed when their word is respelt', async () => {
    await teacher.call('dicionario?acao=add&palavra=xpqza, xpqzb&categoria=semana 1&dica=Nossa.');
    const { act } = await publish({ palavras: 'xpqza' });
    await teacher.call('dicionario?acao=editar&palavra=xpqza&grafia=xpqzá');
    expect((await ana.call('significado?palavra=xpqza')).text).to.match(/^Não encontrei/);
    expect((await ana.call('forca?categoria=semana 1')).text).to.include('ficam ocultas');
    await act(teacher, 'encerrar');
    expect((await ana.call('significado?palavra=xpqza')).text).to.include('XPQZÁ');
  });

  it('keep a bad grade that its pupil tries to delete, and give a renamed pupil no second sitting', async () => {
    const { act } = await publish({ palavras: 'uva' });
    await ana.call('forca?numero=20&chute=paz');
    await ana.giveUp(await act(ana, 'jogar'));
    await ana.call('preferencias?acao=confirmar&pin=1234');
    expect((await ana.call('stats')).text).to.include('1 partida, 0% de vitórias');
    expect(await grades()).to.include({ Ana: 0 });

    await teacher.call('turma?acao=renomear-aluno&nome=Ana Lima', { aluno: ana.id });
    expect((await act(await school.pupil('Ana'), 'jogar')).text).to.include('Peça a quem dá a aula para liberar');
  });

  it('conceal their whole list and say so, unless they are practice, and never a built-in word', async () => {
    await teacher.call('dicionario?acao=add&palavra=xpqza, xpqzb, caule&categoria=semana 1&dica=Nossa.');
    const practice = await publish({ palavras: 'xpqza', treino: 'sim' });
    expect((await ana.giveUp(await practice.act(ana, 'jogar'))).text).to.include('XPQZA: Nossa.');
    expect((await ana.call('significado?palavra=xpqza')).text).to.include('Nossa.');
    expect(await grades()).to.deep.equal({});

    const test = await publish({ palavras: 'caule' });
    expect(test.reply.text).to.include('os outros jogos ficam sem “semana 1”');
    expect((await ana.call('forca?categoria=semana 1')).text).to.include('ficam ocultas até o fim da atividade');
    expect((await ana.call('significado?palavra=caule')).text)
      .to.include('Parte da planta')
      .and.not.include('Nossa');
    await test.act(teacher, 'encerrar');
    expect((await ana.call('forca?categoria=semana 1')).message.board).not.to.equal(undefined);
    expect((await test.act(ana, 'palavras')).text).to.include('CAULE: Nossa.');
  });

  it('say that they would be shorter than asked before they are published', async () => {
    await teacher.call('dicionario?acao=add&palavra=caule, raiz, fotossíntese&categoria=semana 1');
    const offer = await teacher.call('desafio?jogo=palavra&categoria=semana 1');
    expect(offer).to.not.have.property('post');
    expect(offer.text).to.include('só há 2 palavras para este jogo, e não 5').and.include('de 4 a 8 letras');
    expect((await teacher.press(offer, 'Publicar com 2 palavras')).text).to.include('Atividade publicada');
  });

  it('are revised as practice, after showing the words as they are now and naming those left out', async () => {
    await teacher.call('dicionario?acao=add&palavra=xpqza, xpqzb&categoria=semana 1');
    const { act } = await publish({ categoria: 'semana 1', rodadas: '2' });
    for (let round = 0; round < 2; round++) await ana.giveUp(await act(ana, 'jogar'));
    await act(teacher, 'encerrar');
    await teacher.call('dicionario?acao=editar&palavra=xpqza&grafia=xpqzá');
    await teacher.call('dicionario?acao=remover&palavra=xpqzb');

    const preview = await teacher.press(await teacher.call('relatorio'), 'Passar revisão');
    expect(preview).to.not.have.property('post');
    expect(preview.text).to.include('1 palavra: XPQZÁ.').and.include('saíram das listas: XPQZB');
    const published = await teacher.press(preview, 'Publicar como treino');
    expect(published.text).to.include('fica fora do boletim');
    expect((await teacher.press(published, 'Ver palavras')).text).to.include('XPQZÁ');
  });

  it('have a card that says where each pupil is', async () => {
    const { play } = await publish({ palavras: 'uva, sol' });
    const card = async () => JSON.stringify((await ana.home()).groups[0].cards[0]);
    expect(await card()).to.include('Você ainda não começou');
    await play(ana, 'uva');
    expect(await card()).to.include('você fez 1 de 2');
    await play(ana, 'sol');
    expect(await card()).to.include('Você já terminou');
  });
});

describe('a class’s match', () => {
  let school, teacher, ana;
  beforeEach(async () => {
    school = await openClass();
    [teacher, ana] = [school.teacher, await school.pupil('Ana')];
  });

  async function underWay() {
    const { playerScreen: seat } = (await teacher.call('disputa?jogo=forca&rodadas=2')).message.projector;
    await ana.call(seat);
    await teacher.call(seat, { acao: 'comecar' });
    await school.run(1);
    return { seat, board: await ana.call(seat) };
  }

  it('says on the projector’s lobby that it is graded, unless it is practice', async () => {
    const graded = (await teacher.call('disputa?jogo=forca')).message.projector;
    expect(graded.note).to.include('Vale nota');
    await teacher.call(graded.playerScreen, { acao: 'encerrar', confirmar: 'sim' });
    const practice = await teacher.call('disputa?jogo=forca&treino=sim');
    expect(JSON.stringify(practice.message)).to.include('"phase":"lobby"').and.not.include('Vale nota');
  });

  it('says that it has stalled for over 15 minutes, lets nobody in, and ends once the time is certain', async () => {
    const { seat } = await underWay();
    const bia = await school.pupil('Bia');
    school.jumpClock(16 * 60);
    for (const pupil of [ana, bia]) expect((await pupil.call(seat)).text).to.include('Disputa parada');
    expect((await teacher.call(seat, { acao: 'cartao' })).text).to.include('Para não esperar, use Encerrar');
    await school.trustClock();
    expect((await teacher.call(seat, { acao: 'cartao' })).text).to.include('1 pessoa jogou');
    expect((await ana.call(seat)).text).to.include('Fim da disputa');
  });

  it('counts no defeat for a round that the host cuts short, and says that it is not graded', async () => {
    const { seat, board } = await underWay();
    await ana.guess(board, 'k');
    await teacher.call(seat, { acao: 'encerrar', confirmar: 'sim' });
    await school.run(5);
    expect((await ana.call(seat)).text).to.include('foi interrompida, e não vale nota');
    expect((await ana.call('stats')).text).to.include('ainda não terminou');
  });

  it('shows the word of a round that was given up, once that round is over', async () => {
    const { seat, board } = await underWay();
    const word = await school.secretOf(board);
    expect((await ana.giveUp(await ana.guess(board, 'k'))).text).not.to.include(word);
    await school.run(2);
    expect((await ana.call(seat)).text)
      .to.include('Você desistiu')
      .and.include(word);
  });
});

describe('a class’s size', () => {
  it('is 500 pupils at most', async () => {
    const { db, app, serverId: classId, pupil } = await openClass();
    const ana = await db.pupil.findUnique({ where: { id: (await pupil('Ana')).id } });
    // Straight into the table, since each PIN takes a while to hash.
    await db.pupil.createMany({ data: manyWords(498).map((key) => ({ ...ana, id: `aluno:${key}`, key })) });
    await pupil('Bia');
    const { code } = await db.classroom.findUnique({ where: { id: classId } });
    const newcomer = { code, name: 'Caio', pin: '1234', device: 'Caio', mayBeNew: true, isFirstTime: true };
    expect((await app.signIn.join(newcomer, ana.joinedAt)).problem).to.include('já tem 500');
  });
});

describe('a class’s lists', () => {
  it('are exported with the clues that they inherit, and copied whole', async () => {
    const [from, to] = [await openClass(), await openClass()];
    await from.teacher.call('dicionario?acao=add&palavra=caule, xpqza, xpqzb&categoria=semana 1');
    await from.teacher.call('dicionario?acao=editar&palavra=xpqzb&dica=Nova.');
    await to.teacher.call('dicionario?acao=add&palavra=xpqza');
    await to.teacher.call('dicionario?acao=add&palavra=xpqzb&categoria=semana 1&dica=Antiga.');
    await from.teacher.call('turma?acao=copiar&categoria=semana 1', { enviado: 'sim', [`para-${to.serverId}`]: 'sim' });

    const exported = async ({ teacher }) =>
      Buffer.from((await teacher.call('dicionario?acao=exportar')).message.file.bytes).toString();
    expect(await exported(from))
      .to.include('Parte da planta')
      .and.equal(await exported(to));
  });
});

describe('the page’s forms', () => {
  it('offer only the options that apply', async () => {
    const { teacher, pupil } = await openClass();
    const fields = async (who, call) =>
      (await who.call(call, { formulario: 'sim' })).form.fields.map(({ name }) => name);
    const ana = await pupil('Ana');
    expect(await fields(ana, 'palavra?modo=livre')).to.deep.equal(['dificil', 'rigoroso', 'letras', 'categoria']);
    expect(await fields(ana, 'palavra?modo=dueto')).to.deep.equal(['categoria']);
    expect(await fields(ana, 'disputa')).not.to.include('treino');
    expect(await fields(teacher, 'disputa')).to.include('treino');
  });
});

describe('a daily begun before midnight', () => {
  it('is offered first until it closes, and keeps the streak', async () => {
    const school = await openClass();
    const ana = await school.pupil('Ana');
    school.setTime('2042-05-05T02:58:00Z');
    await ana.call('diaria?jogo=palavra&chute=aulas');
    school.setTime('2042-05-05T03:05:00Z');
    const [first] = (await ana.home()).groups[0].cards;
    expect(first).to.include({ title: 'Palavra de ontem', state: 'playing' });
    expect((await ana.call('diaria')).message.buttons[0].label).to.equal('Palavra de ontem');

    const board = await ana.call('diaria?jogo=palavra');
    expect(board.message.board.id).to.equal((await ana.call(first.call)).message.board.id);
    const today = await ana.press(await ana.guess(board, await school.secretOf(board)), 'Palavra do dia');
    expect((await ana.guess(today, await school.secretOf(today))).text).to.include('Sequência: 2 dias');
  });
});

describe('a missed daily, just after the program was off', () => {
  it('asks for a wait instead of calling the day open, and then plays', async () => {
    const school = await openClass();
    const [ana, bia] = [await school.pupil('Ana'), await school.pupil('Bia')];
    await ana.call('diaria?jogo=palavra');
    school.jumpClock(2 * 86_400);
    const dia = (await school.db.dailyWord.findFirstOrThrow({ orderBy: { day: 'desc' } })).day;
    expect((await bia.call('diaria', { dia })).text).to.include('de novo em dez minutos');
    await school.trustClock();
    expect((await bia.call('diaria', { dia })).text).to.include('Palavra do dia nº 1');
  });
});
