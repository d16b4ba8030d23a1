import { get } from 'node:http';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from 'node:net';
import { expect } from 'chai';
import { until } from '../support/until.js';
import { useSite } from '../support/use-site.js';

const repeated = (times, make) => Promise.all(Array.from({ length: times }, (_, index) => make(index)));

describe('the page’s server', () => {
  const s = useSite({ shared: true, fakeClock: true });
  let classes = 0;
  const newClass = (words, details) => s.site.newClass(`Turma ${++classes}`, words, details);

  it('sends a strict policy, and cookies that no script or other site can use', async () => {
    const { headers } = await fetch(s.site.address);
    expect(headers.get('content-security-policy'))
      .to.include("default-src 'none'")
      .and.include("frame-ancestors 'none'")
      .and.not.match(/unsafe|\*|data:/);
    const { setCookie } = await s.site.caller().post('visitante');
    expect(setCookie[0]).to.include('HttpOnly').and.include('SameSite=Strict');
    expect((await (await newClass()).teacher.open('inicio')).headers['cache-control']).to.equal('no-store');
  });

  it('refuses other origins, and names that are not its own', async () => {
    const { teacher } = await newClass();
    const body = { command: 'turma', args: { acao: 'fechar' } };
    for (const headers of [
      { origin: 'https://outro.example' },
      { origin: 'http://localhost:1' },
      { origin: 'null' },
      { 'sec-fetch-site': 'same-site' },
    ]) {
      expect(await teacher.send('chamada', { body, headers })).to.include({ status: 403 });
      expect(await teacher.send('eventos', { headers })).to.include({ status: 403 });
    }
    const [response] = await once(get(s.site.address, { headers: { host: 'outro.example' } }), 'response');
    expect(response.statusCode).to.equal(421);
    expect((await teacher.start()).home.classPage.classes.every(({ isOpen }) => isOpen)).to.equal(true);
  });

  it('gives no right for being on the same computer, or for asking', async () => {
    const { teacher, pupil } = await newClass('limão');
    expect(await s.site.caller().call('palavra')).to.include({ status: 401 });
    expect(await s.site.caller().post('link', { key: '' })).to.include({ status: 403 });
    for (const caller of [await s.site.guest(), await pupil('Ana')]) {
      for (const call of [
        'turma?acao=criar&nome=Minha',
        'dicionario?acao=listar',
        'dicionario?acao=listar&formulario=sim',
        'relatorio',
        'servidor',
      ])
        expect((await caller.call(call)).text, call).to.equal('Isso é só para quem dá a aula.');
      expect((await caller.start()).home.classPage).to.equal(undefined);
      expect(await caller.send('arquivo?chamada=dicionario', { body: Buffer.from('a') })).to.include({ status: 403 });
    }
    const guest = Object.assign(await s.site.guest(), { classId: teacher.classId });
    expect(await guest.call('ranking')).to.include({ status: 404 });
    expect((await guest.start()).invitation).to.equal(undefined);
  });

  it('lets no guest write on the first page, and no teacher delete all the others', async () => {
    const guest = await s.site.guest();
    expect((await guest.call('desafio')).form.fields.map(({ name }) => name)).not.to.include('titulo');
    for (const option of ['titulo', 'dica'])
      expect(await guest.call('desafio?jogo=forca&palavras=casa', { [option]: 'me chama' })).to.include({
        isRefusal: true,
      });
    expect(await (await s.site.teacher()).call('preferencias?acao=confirmar')).to.include({ isRefusal: true });
  });

  it('ends the session that a new one replaces', async () => {
    const { code } = await newClass();
    const browser = await s.site.teacher();
    const cookies = { ...browser.cookies };
    await browser.post('entrar', { isReturning: true, code, name: 'Ana', pin: '1234' });
    expect(await Object.assign(browser, { cookies }).call('stats')).to.include({ status: 401 });
  });

  it('keeps one class from another', async () => {
    const [one, other] = [await newClass('xpqwk', { dica: 'Só nossa.', categoria: 'segredos' }), await newClass()];
    const [ana, bia] = [await one.pupil('Ana'), await other.pupil('Bia')];
    const stream = await bia.listen();
    const board = await ana.guess(await ana.call('forca'), 'xpqwk');
    const card = await one.teacher.call('disputa?rodadas=1');
    const { id } = (await ana.start()).visitor;

    for (const { command, args } of [board.screen.address, card.screen.address, card.screen.projector.playerScreen])
      expect(await bia.call(command, args)).to.include({ isRefusal: true });
    for (const call of ['ranking', `stats?membro=${id}`, 'significado?palavra=XPQWK', 'forca?formulario=sim'])
      await bia.call(call);
    await bia.start();
    expect(stream.pushes.filter(({ type }) => type !== 'hello')).to.deep.equal([]);
    expect(bia.heard).not.to.match(/"Ana|Só nossa|segredos/);
    expect(await other.teacher.call('turma?acao=pin&confirmar=sim', { aluno: id })).to.include({ isRefusal: true });
  });

  it('sends no live secret to a pupil or to the projector', async () => {
    const { teacher, pupil } = await newClass('xpqwk, zvbnmr');
    const [ana, bia] = [await pupil('Ana'), await pupil('Bia')];
    teacher.heard = '';
    const streams = await Promise.all([teacher, ana, bia].map((caller) => caller.listen()));
    const last = (index) =>
      streams[index].pushes.findLast(({ screen }) => screen && (index === 0 || screen.board))?.screen;
    const card = await teacher.call('disputa?jogo=forca&rodadas=2&tempo=600');
    for (const player of [ana, bia]) await player.call('disputa', card.screen.projector.playerScreen.args);
    await teacher.press(card, 'Começar');
    await until(() => last(1) && last(2));

    const { mask } = last(1).blocks.find(({ type }) => type === 'gallows');
    const [word, next] = mask.length === 5 ? ['XPQWK', 'ZVBNMR'] : ['ZVBNMR', 'XPQWK'];
    await ana.guess({ screen: last(1) }, word);
    await until(() => last(0).projector.solved === 1);
    expect(last(0).buttons.map(({ label }) => label)).to.deep.equal(['Pausar', 'Próxima', 'Resultado', 'Encerrar']);
    await Promise.all([
      teacher.press({ screen: last(0) }, 'Resultado'),
      bia.start(),
      bia.call('preferencias?acao=baixar'),
    ]);
    expect(teacher.heard + bia.heard).not.to.include(word);

    await bia.guess({ screen: last(2) }, word);
    await until(() => last(0).projector.phase === 'break');
    expect(teacher.heard).to.include(word);
    expect(teacher.heard + ana.heard + bia.heard).not.to.include(next);
  });

  it('refuses what is garbled or too large, saying so', async () => {
    const { teacher } = await newClass();
    for (const body of [Buffer.from('{'), { command: 1 }, { command: 'forca', args: { chute: {} } }])
      expect(await teacher.send('chamada', { body })).to.include({ status: 400 });
    for (const call of ['constructor', 'forca?acao=__proto__', 'forca?partida=a%00b', 'turma?acao=aluno&aluno=%00'])
      expect(await teacher.call(call)).to.include({ status: 200, isRefusal: true });
    expect(await teacher.call('forca', { chute: 'a'.repeat(70_000) })).to.include({ status: 413 });
    const headers = { 'content-length': String(6 * 2 ** 20), connection: 'close' };
    expect((await teacher.send('arquivo?chamada=dicionario', { body: Buffer.from('a'), headers })).problem).to.include(
      '5 MB',
    );
    expect((await fetch(`${s.site.address}/..%2f..%2fpackage.json`)).status).to.equal(404);
  });

  it('limits one player’s streams and calls, and nobody else’s', async () => {
    const { pupil } = await newClass();
    const [ana, bia] = [await pupil('Ana'), await pupil('Bia')];
    const streams = [];
    for (let tab = 0; tab < 11; tab++) streams.push(await ana.listen(undefined, String(tab)));
    expect(streams.map(({ status }) => status)).to.deep.equal([...Array(10).fill(200), 429]);
    const again = await repeated(20, () => ana.listen(undefined, '0'));
    await until(() => [streams[0], ...again].filter(({ isOpen }) => isOpen).length === 1);
    streams[1].close();
    await until(async () => (await sleep(200), (await ana.listen(undefined, 'nova')).status === 200));

    const answers = await repeated(100, () => ana.call('ajuda'));
    expect(answers.find(({ status }) => status === 429).problem).to.include('Espere');
    expect(await bia.call('ajuda')).to.include({ status: 200 });
  });

  it('takes twenty files a minute from a teacher', async () => {
    const teacher = await s.site.teacher();
    const answers = await repeated(21, () => teacher.send('arquivo?chamada=ajuda', { body: Buffer.from('a') }));
    expect(answers.filter(({ problem }) => problem?.includes('muitos arquivos'))).to.have.length(1);
  });

  it('gives each teacher a session and limits of their own', async () => {
    const teachers = [];
    for (let count = 0; count < 35; count++) teachers.push(await s.site.teacher());
    await repeated(70, () => teachers[34].call('ajuda'));
    for (const teacher of teachers.slice(0, 12)) {
      expect(await teacher.call('ajuda')).to.include({ status: 200 });
      expect(await teacher.listen()).to.include({ status: 200 });
    }
  });

  it('makes one test, and one class, of two submits', async () => {
    const { teacher } = await newClass('limão, caule, fogão');
    for (const asked of [
      'desafio?jogo=forca&rodadas=2',
      'desafio?jogo=forca&palavras=raiz',
      'turma?acao=criar&nome=Gêmea',
    ]) {
      await repeated(4, () => teacher.call(asked));
      await teacher.call(asked);
    }
    expect((await teacher.call('desafio?acao=listar')).screen.buttons).to.have.length(2);
    expect((await teacher.start()).home.classPage.classes.filter(({ name }) => name === 'Gêmea')).to.have.length(1);
  });

  it('answers, and keeps its streams, however many connections are left idle', async () => {
    const ana = await (await newClass()).pupil('Ana');
    const stream = await ana.listen();
    const idle = [];
    for (let batch = 0; batch < 22; batch++) {
      const sockets = Array.from({ length: 500 }, () =>
        connect(s.port, '127.0.0.1')
          .on('error', () => undefined)
          .resume(),
      );
      await Promise.all(sockets.map((socket) => once(socket, 'connect')));
      idle.push(...sockets);
    }
    expect((await fetch(s.site.address)).status).to.equal(200);
    await until(() => idle.filter(({ destroyed }) => !destroyed).length <= 2000);
    expect(await ana.call('ajuda')).to.include({ status: 200 });
    expect(stream.isOpen).to.equal(true);
    for (const socket of idle) socket.destroy();
  });

  it('stops whoever guesses at codes or floods it with guests, and still lets the class’s own pupils in', async () => {
    await s.site.process.passTime(3_600_000);
    const { code, pupil } = await newClass();
    const wrongCode = () => s.site.caller().post('turma', { code: 'AAAAAA' });
    await repeated(40 * 3, wrongCode);
    await repeated(40, (index) => pupil(`Aluno ${index}`));
    expect((await repeated(300, wrongCode)).filter(({ status }) => status === 429)).to.have.length(20);

    const join = (given) =>
      s.site.caller().post('entrar', { isReturning: true, code, name: 'Aluno 7', pin: '1234', ...given });
    expect(await join()).to.include({ status: 200 });
    const failures = [await s.site.caller().post('turma', { code })];
    for (const wrong of [{ code: 'AAAAAA' }, { name: 'Novato' }, { pin: '9999' }]) failures.push(await join(wrong));
    expect(failures).to.deep.equal(Array(4).fill(await wrongCode()));

    const guests = await repeated(301, () => s.site.caller().post('visitante'));
    expect(guests.filter(({ status }) => status === 429)).to.have.length(1);
    await s.site.process.passTime(600_000);
    expect(await s.site.caller().post('turma', { code })).to.include({ status: 200 });
  });
});
