import { expect } from 'chai';
import { gradebookIn } from '../support/gradebook.js';
import { until } from '../support/until.js';
import { useSite } from '../support/use-site.js';

const pupilsOf = async (teacher) =>
  (await teacher.send('inicio?lugar=alunos')).home.classPage.tab.blocks
    .find(({ type }) => type === 'table')
    .rows.map(([{ text, call }, , { actions }]) => ({ label: text, call, actions }));
const cardOf = async (teacher, name) =>
  teacher.call('turma', (await pupilsOf(teacher)).find(({ label }) => label === name).call.args);
const fileOf = ({ screen }) => Buffer.from(screen.file.base64, 'base64');

describe('a class', () => {
  const s = useSite({ shared: true, fakeClock: true });
  let classes = 0;
  const newClass = (words, details) => s.site.newClass(`Turma ${++classes}`, words, details);
  const join = (code, name, pin = '1234') => s.site.caller().post('entrar', { isReturning: true, code, name, pin });

  it('takes a code and a name however they are typed', async () => {
    const { code, teacher } = await newClass();
    await join(code, 'João D’Ávila');
    expect(await join(` ${code.slice(0, 3)}-${code.slice(3).toLowerCase()} `, "  joao  d'avila")).to.include({
      status: 200,
    });
    expect((await pupilsOf(teacher)).map(({ label }) => label)).to.deep.equal(["João D'Ávila"]);
  });

  it('says what is wrong with a code, a name or a PIN', async () => {
    const { code } = await newClass();
    await join(code, 'Ana');
    for (const [given, field, words] of [
      [['AAAAAA', 'Bia'], 'code', 'Não achei'],
      [[code, ' '], 'name', 'duas letras'],
      [[code, 'B'.repeat(33)], 'name', 'até 32'],
      [[code, '\u0410na'], 'name', 'símbolos'],
      [[code, '=Bia()'], 'name', 'símbolos'],
      ...['Bia Merda', 'merda123', 'M e r d a', 'M3rd4', 'Profª Bia', 'Pênis'].map((name) => [
        [code, name],
        'name',
        'não pode ser usado',
      ]),
      [[code, 'Bia', '12a4'], 'pin', '4 números'],
      [[code, 'ANA', '4321'], 'pin', 'acrescente o seu sobrenome'],
    ]) {
      const refused = await join(...given);
      expect(refused, given.join()).to.include({ status: 403, field, setCookie: undefined });
      expect(refused.problem).to.include(words);
    }
  });

  it('gives a name to only one of two who ask for it at once', async () => {
    const { code } = await newClass();
    const outcomes = await Promise.all([join(code, 'Ana', '1111'), join(code, 'Ana', '2222')]);
    expect(outcomes.map(({ status }) => status)).to.have.members([200, 403]);
  });

  it('checks only five PINs sent at once, locks out that pupil alone, and lets the teacher give a new one', async () => {
    const { code, teacher, pupil } = await newClass();
    const [ana] = [await pupil('Ana'), await pupil('Bia')];
    const tries = await Promise.all(Array.from({ length: 20 }, (_, pin) => join(code, 'Ana', String(5000 + pin))));
    expect(tries.filter(({ problem }) => problem.includes('com outro PIN'))).to.have.length(5);
    expect((await join(code, 'Ana')).problem).to.include('Espere 1 minuto');
    expect(await join(code, 'Bia')).to.include({ status: 200 });
    expect(await ana.call('stats')).to.include({ status: 200 });

    const stream = await ana.listen();
    const reset = await teacher.press(await teacher.press(await cardOf(teacher, 'Ana'), 'Novo PIN'), 'Confirmar');
    await until(() => !stream.isOpen);
    expect(await ana.call('stats')).to.include({ status: 401 });
    expect(await join(code, 'Ana', /\d{4}/.exec(reset.text)[0])).to.include({ status: 200 });
  });

  it('doubles the wait with each further wrong PIN', async () => {
    const { code, pupil } = await newClass();
    await pupil('Ana');
    for (let tries = 0; tries < 5; tries++) await join(code, 'Ana', '9999');
    for (const minutes of [2, 4]) {
      await s.site.process.passTime((minutes / 2) * 60_000);
      expect((await join(code, 'Ana', '9999')).problem).to.include('com outro PIN');
      expect((await join(code, 'Ana')).problem).to.include(`Espere ${minutes} minutos`);
    }
  });

  it('ends a pupil’s session on Sair, even for whoever kept its cookie', async () => {
    const ana = await (await newClass()).pupil('Ana');
    const copy = Object.assign(s.site.caller(), { cookies: { ...ana.cookies } });
    expect(await copy.call('stats')).to.include({ status: 200 });
    await ana.post('sair');
    expect(await copy.call('stats')).to.include({ status: 401 });
  });

  it('tells only its teacher that somebody has joined', async () => {
    const { teacher, pupil } = await newClass('limão');
    const [teachers, anas] = [await teacher.listen(), await (await pupil('Ana')).listen()];
    await pupil('Bia');
    await teacher.call('disputa?jogo=forca');
    await until(() => [teachers, anas].every(({ pushes }) => pushes.some(({ screen }) => screen)));
    expect(teachers.pushes.map(({ type }) => type)).to.include('joined');
    expect(anas.pushes.map(({ type }) => type)).not.to.include('joined');
  });

  it('does not lock a pupil’s own device for others’ mistakes, and lets the teacher end their wait', async () => {
    const { code, teacher, pupil } = await newClass();
    const own = await pupil('Ana');
    await own.post('sair');
    const signIn = (pin) => own.post('entrar', { isReturning: true, code, name: 'Ana', pin });
    for (let tries = 0; tries < 5; tries++) await join(code, 'Ana', '9999');
    expect(await signIn('1234')).to.include({ status: 200 });
    expect((await join(code, 'Ana')).problem).to.include('Espere 1 minuto');

    const [{ actions }] = await pupilsOf(teacher);
    await teacher.press({ screen: { buttons: actions } }, 'Encerrar a espera');
    expect(await join(code, 'Ana')).to.include({ status: 200 });
    for (let tries = 0; tries < 5; tries++) await signIn('9999');
    expect((await signIn('1234')).problem).to.include('Espere 1 minuto');
  });

  it('lets only its own pupils in once it is closed', async () => {
    const { code, teacher } = await newClass();
    await join(code, 'Ana');
    await teacher.call('turma?acao=fechar');
    expect((await join(code, 'Bia')).problem).to.include('fechada');
    expect(await join(code, 'Ana')).to.include({ status: 200 });
    await teacher.call('turma?acao=abrir');
    expect(await join(code, 'Bia')).to.include({ status: 200 });
  });

  it('renames a pupil everywhere, gives a zero to one who missed a challenge, and forgets one who is removed', async () => {
    const { code, teacher, pupil } = await newClass();
    const [ana, bia] = [await pupil('Gatinha'), await pupil('Bia'), await pupil('Caio')];
    const result = (await teacher.call('desafio?jogo=forca&palavras=limão')).screen.buttons[0].call;
    for (const player of [ana, bia])
      await player.guess(await player.call('desafio', { ...result.args, acao: 'jogar' }), 'limao');

    const { form } = await teacher.press(await cardOf(teacher, 'Gatinha'), 'Renomear');
    expect((await teacher.call('turma', { ...form.call.args, nome: 'bia' })).text).to.include('Já há alguém');
    await teacher.call('turma', { ...form.call.args, nome: 'Ana' });
    await teacher.press(await teacher.press(await cardOf(teacher, 'Bia'), 'Remover da turma'), 'Confirmar');

    expect((await ana.call('ranking')).text)
      .to.include('1º lugar: Ana, 60 pontos')
      .and.not.match(/Gatinha|Bia/);
    expect(await bia.call('ranking')).to.include({ status: 401 });
    expect((await teacher.call('desafio', result.args)).text).to.include(
      'Caio · Nota: – · Situação: Ainda não começou',
    );
    await teacher.call('desafio', { ...result.args, acao: 'encerrar', confirmar: 'sim' });
    const rows = await gradebookIn(await teacher.call('relatorio?acao=boletim'));
    expect(rows.slice(1).map((row) => [row[0], row.at(-2)])).to.deep.equal([
      ['Ana', 10],
      ['Caio', 0],
    ]);
    await pupil('Bia');
    await join(code, 'Gatinha', '9999');
    expect((await pupilsOf(teacher)).map(({ label }) => label)).to.deep.equal(['Ana', 'Bia', 'Caio', 'Gatinha']);
  });

  it('lets a pupil download and delete their data, which leaves a test as it was', async () => {
    const { teacher, pupil } = await newClass();
    const ana = await pupil('Ana');
    const play = {
      ...(await teacher.call('desafio?jogo=forca&palavras=limão')).screen.buttons[0].call.args,
      acao: 'jogar',
    };
    await ana.guess(await ana.call('desafio', play), 'z');

    const data = JSON.parse(fileOf(await ana.call('preferencias?acao=baixar')));
    expect(data.turma).to.include({ nome: `Turma ${classes}`, aluno: 'Ana' });
    expect(data.acessosPeloNavegador).to.have.length(1);
    expect(data.partidas[0]).to.deep.include({ chutes: ['Z'], palavras: [] });
    expect((await ana.call('preferencias?acao=confirmar')).text).to.include('nada foi apagado');
    await ana.call('preferencias?acao=confirmar&pin=1234');
    expect((await ana.call('desafio', play)).text).to.include('Tentativas incorretas: Z');
  });

  it('copies one list to another class', async () => {
    const [from, to] = [await newClass('caule, raiz', { categoria: 'plantas', dica: 'Da planta.' }), await newClass()];
    await from.teacher.call('dicionario?acao=add&palavra=onça&categoria=bichos');
    const { form } = await from.teacher.call('turma?acao=copiar&categoria=plantas');
    expect((await from.teacher.call('turma', form.call.args)).text).to.include('Marque pelo menos uma turma');
    const { name } = form.fields.find(({ label }) => label === `Turma ${classes}`);
    const copied = await from.teacher.call('turma', { ...form.call.args, [name]: 'sim' });
    expect(copied.text).to.include('2 palavras copiadas');
    expect((await to.teacher.call('dicionario?acao=listar')).text).to.match(
      /2 palavras\nCAULE \(plantas.*: Da planta.\nRAIZ/,
    );
  });

  it('goes whole when it is deleted, after Confirmar', async () => {
    const { code, teacher, pupil } = await newClass('caule');
    const ana = await pupil('Ana');
    await ana.call('forca');
    await teacher.press(await teacher.call('turma?acao=apagar'), 'Confirmar');
    expect(await ana.call('forca')).to.include({ status: 401 });
    expect((await join(code, 'Ana')).field).to.equal('code');
    expect(await teacher.call('dicionario?acao=add&palavra=raiz')).to.include({ status: 404 });
  });

  it('never speaks of servers, channels or typed commands', async () => {
    const { teacher, pupil } = await newClass();
    const ana = await pupil('Ana');
    const asked = [
      'ajuda',
      'diaria',
      'preferencias',
      'preferencias?acao=apagar',
      'significado?palavra=xpqw',
      'disputa',
      'dicionario?acao=listar',
      'forca?modo=canal',
      'forca?modo=canal',
      'relatorio',
      'relatorio?acao=boletim',
      'servidor',
      'dicionario?acao=limpar',
      'dicionario?acao=add&palavra=caule',
      'dicionario?acao=exportar',
      'dicionario?acao=limpar',
      'palavra?modo=dueto&categoria=servidor',
      'desafio?acao=listar',
    ];
    for (const caller of [ana, teacher])
      for (const call of asked)
        expect((await caller.call(call)).text, call)
          .to.be.a('string')
          .and.not.match(/servidor|canal|\s\/[a-z]|comando|editor/i);
  });
});
