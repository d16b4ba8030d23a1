import { expect } from 'chai';
import { readFileSync } from 'node:fs';
import { loadGrades } from '../../src/classroom/reports/grades.js';
import { loadChallenge } from '../../src/store/challenges.js';
import { TABLES } from '../../src/store/database/tables.js';
import { loadServer } from '../../src/store/servers.js';
import { openClass } from '../support/school.js';

describe('Juntar', () => {
  let school, db, teacher, ana, aninha;
  beforeEach(async () => {
    school = await openClass();
    ({ db, teacher } = school);
    [ana, aninha] = [await school.pupil('Ana'), await school.pupil('Aninha')];
  });

  const ask = (kept = ana.id, gone = aninha.id) => teacher.call('turma?acao=juntar', { aluno: kept, com: gone });
  async function merge(...ids) {
    const question = await ask(...ids);
    expect((await teacher.press(question, 'Confirmar')).text).to.include('agora entra como');
    return question.text;
  }
  const win = async (pupil, board) => pupil.guess(board, await school.secretOf(board));
  const setTest = async () =>
    (await teacher.call('desafio?jogo=forca&palavras=uva')).message.buttons[0].call.args.desafio;
  const begin = (pupil, desafio) => pupil.call('desafio', { acao: 'jogar', desafio });
  const close = (desafio) => teacher.call('desafio', { acao: 'encerrar', desafio, confirmar: 'sim' });
  const pointsOf = async ({ id: userId }) =>
    (await db.standing.findFirst({ where: { userId, ladder: { startsWith: 'todos:' } } }))?.points ?? 0;
  async function scoresIn(id) {
    const [server, challenge] = [await loadServer(db, school.serverId), await loadChallenge(db, school.serverId, id)];
    return (await loadGrades(db, server, [challenge])).map(
      ({ name, grades: [{ score, state }] }) => `${name} ${score ?? state}`,
    );
  }

  it('knows of every column that can name a pupil', () => {
    const merged = `Game.ownerId Game.playerIds Miss.userId Result.userId Member.userId Standing.userId Seen.ownerId
      Challenge.authorId Challenge.pupilId Entrant.userId Preference.userId Mark.pupilId PinTries.pupilId Pass.userId`;
    const onlyInDiscord = 'Post.ownerId Reminder.userId Server.championRoleBy';
    const ofOtherThings = /^(server|class|challenge|game|batch|bot|\w*[rR]ole|\w*[cC]hannel)Ids?$/;
    const models = readFileSync('prisma/schema.prisma', 'utf8').matchAll(/^model (\w+) \{([^]*?)^\}/gm);
    const columns = [...models].flatMap(([, table, body]) =>
      (body.match(/(?<=^ +)\w+(Ids?|By)(?= +String)/gm) ?? [])
        .filter((name) => !ofOtherThings.test(name))
        .map((name) => `${table}.${name}`),
    );
    expect(columns, 'move a new one in src/store/merge.ts').to.have.members(`${merged} ${onlyInDiscord}`.split(/\s+/));
  });

  it('moves all that a name owns, and leaves its id in no table', async () => {
    const test = await setTest();
    await win(aninha, await begin(aninha, test));
    await close(test);
    await teacher.call('turma?acao=reabrir&horas=1', { atividade: test, aluno: aninha.id });
    await teacher.call('turma?acao=dispensar', { atividade: await setTest(), aluno: aninha.id });
    await win(aninha, await aninha.call('forca'));
    await aninha.giveUp(await aninha.call('quiz'));
    await aninha.call('preferencias?visual=texto');
    await aninha.guess(await aninha.call('forca?modo=canal'), 'k');
    for (const pupil of [ana, aninha]) await pupil.call('palavra');
    await win(ana, await ana.call('forca'));
    const points = (await pointsOf(ana)) + (await pointsOf(aninha));
    const tablesWith = async ({ id }) => {
      const rows = TABLES.map(
        (table) => `SELECT '${table}' AS name FROM "${table}" one WHERE strpos(one::text, $1) > 0`,
      );
      return (await db.$queryRawUnsafe(rows.join(' UNION '), id)).map(({ name }) => name);
    };
    const owned = await tablesWith(aninha);
    expect(owned).to.include.members([
      'Game',
      'Result',
      'Standing',
      'Seen',
      'Entrant',
      'Challenge',
      'Mark',
      'Preference',
      'Pass',
    ]);

    await merge();
    expect(await tablesWith(aninha)).to.deep.equal([]);
    expect(await tablesWith(ana)).to.have.members(owned);
    expect(await pointsOf(ana)).to.equal(points);
    expect(await db.pass.count({ where: { userId: ana.id, name: 'Ana' } })).to.equal(2);
  });

  it('keeps the earlier of two sittings, better or worse, and says so first', async () => {
    const tests = [await setTest()];
    await aninha.giveUp(await begin(aninha, tests[0]));
    await win(ana, await begin(ana, tests[0]));
    expect((await ask()).text).to.include('ainda não terminou');
    await close(tests[0]);
    tests.push(await setTest());
    await win(aninha, await begin(aninha, tests[1]));
    await ana.giveUp(await begin(ana, tests[1]));
    await close(tests[1]);
    const points = await pointsOf(aninha);

    expect(await merge()).to.include('fica a que foi feita primeiro, a de Aninha');
    expect([await scoresIn(tests[0]), await scoresIn(tests[1])]).to.deep.equal([['Ana 0'], ['Ana 10']]);
    expect(await pointsOf(ana)).to.equal(points);
  });

  it('keeps the lower of two that were played side by side', async () => {
    const test = await setTest();
    const board = await begin(ana, test);
    await aninha.giveUp(await begin(aninha, test));
    await win(ana, board);
    await close(test);
    expect(await merge()).to.include('ao mesmo tempo');
    expect(await scoresIn(test)).to.deep.equal(['Ana 0']);
  });

  it('lets neither an excuse, a second sitting nor a second mark replace a grade', async () => {
    const tests = [];
    for (const acao of ['dispensar', 'reabrir']) {
      const atividade = await setTest();
      await aninha.giveUp(await begin(aninha, atividade));
      await close(atividade);
      await teacher.call('turma', { acao, atividade, aluno: ana.id, horas: '1' });
      tests.push(atividade);
    }
    const retake = await db.challenge.findFirst({ where: { pupilId: ana.id } });
    await win(ana, await begin(ana, retake.id));
    await close(retake.id);
    expect(await scoresIn(tests[1])).to.include('Ana 10');
    await teacher.call('turma?acao=em-papel&titulo=Ditado');
    const { id: atividade } = await db.challenge.findFirst({ where: { serverId: school.serverId, onPaper: true } });
    await teacher.call('turma?acao=nota&nota=9', { atividade, aluno: ana.id });
    await teacher.call('turma?acao=nota&nota=4', { atividade, aluno: aninha.id });

    await merge();
    expect(await Promise.all([...tests, atividade].map(scoresIn))).to.deep.equal([['Ana 0'], ['Ana 0'], ['Ana 4']]);
  });

  it('keeps the first go at a daily, and one day’s cap on free play', async () => {
    await aninha.giveUp(await aninha.call('palavra?modo=diaria'));
    await win(ana, await ana.call('palavra?modo=diaria'));
    for (const pupil of [ana, aninha, ana, aninha, ana, aninha]) await win(pupil, await pupil.call('forca'));
    expect((await pointsOf(ana)) + (await pointsOf(aninha))).to.be.above(300);
    await merge();
    expect(await pointsOf(ana)).to.equal(200);
  });

  it('keeps the roll’s name, with the PIN that the pupil has been using', async () => {
    await teacher.call('turma?acao=chamada&confirmar=sim&nomes=Ana Souza');
    const { id } = await db.pupil.findFirst({ where: { classId: school.serverId, name: 'Ana Souza' } });
    expect(await merge(ana.id, id)).to.include('Fica o nome Ana Souza, com o PIN de Ana.');
    const { code } = await db.classroom.findUnique({ where: { id: school.serverId } });
    const session = await school.app.signIn.join({ code, name: '', pupilId: id, pin: '1234', device: 'a' }, new Date());
    expect(session.visitor.user).to.deep.equal({ id, name: 'Ana Souza' });
  });
});
