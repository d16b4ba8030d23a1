import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect } from 'chai';
import { Guild } from '../support/discord/people.js';
import { travel } from '../support/executable.js';
import { gradebookIn } from '../support/gradebook.js';
import { freePort } from '../support/ports.js';
import { restoreInto } from '../support/restore.js';
import { Site } from '../support/site.js';
import { useStage } from '../support/stage.js';

// Made by the release of format 2, on 27 and 28 December 2026, with a new season between the two days.
const fixture = (name) => fileURLToPath(new URL(`../fixtures/format-2.${name}`, import.meta.url));
const [SCHOOL, DISCORD] = ['school.json', 'discord.json'].map((name) =>
  JSON.parse(readFileSync(fixture(name), 'utf8')),
);
const MINUTES_LATER = '2026-12-28T15:03:00Z';

describe('an upgrade from format 2', () => {
  const s = useStage();
  const restore = (name) => restoreInto(s.database, fixture(name));

  it('carries a school on: its sessions, PINs, dailies, open test, match under way and grades', async () => {
    await restore('school.backup.gz');
    const env = { CLOCK_OFFSET_MS: String(new Date(MINUTES_LATER) - Date.now()) };
    const site = await Site.launch(await freePort(), { database: s.database, fakeClock: true, env });
    const holding = (cookie) => Object.assign(site.caller(), { cookies: Object.fromEntries([cookie.split('=')]) });
    const [ana, guest, bia] = [holding(SCHOOL.cookies.ana), holding(SCHOOL.cookies.guest), site.caller()];
    const teacher = Object.assign(await site.teacher(), { classId: SCHOOL.classId });
    expect(await bia.post('entrar', { isReturning: true, code: SCHOOL.code, name: 'bia', pin: '2222' })).to.include({
      status: 200,
    });
    expect(await site.caller().post('turma', { code: SCHOOL.closedClassCode })).to.include({
      name: '7º B',
      isOpen: false,
    });
    expect((await guest.start()).setCookie.join()).to.include('verbete-visitante=');
    expect((await guest.call('stats')).text).to.include('1 partida,');

    expect((await ana.call('diaria?jogo=palavra&chute=fogao')).text)
      .to.include('em 2 tentativas')
      .and.include('2 dias');
    expect((await ana.call('ranking?periodo=sempre')).text)
      .to.include('Ana, 370 pontos')
      .and.include('Temporada 2');

    const test = { desafio: SCHOOL.openChallenge };
    const underWay = await bia.call('desafio?acao=jogar', test);
    expect(underWay.text).to.include('rodada 1 de 2').and.include('S na posição 1');
    await bia.guess(underWay, 'sapo');
    await teacher.call('desafio?acao=encerrar&confirmar=sim', test);

    const match = { disputa: SCHOOL.match };
    const round = await bia.call('disputa?acao=jogar', match);
    expect((await bia.guess(round, SCHOOL.matchWords[0])).text).to.include('Palavra encontrada!');
    const second = await site.runUntil(async () => {
      const seat = await ana.call('disputa?acao=jogar', match);
      return seat.text.includes('rodada 2 de 2') && seat;
    });
    await ana.guess(second, SCHOOL.matchWords[1]);
    await bia.giveUp(await bia.call('disputa?acao=jogar', match));
    await site.runUntil(async () => {
      return (await teacher.call('disputa?acao=cartao', match)).text.includes('pódio');
    });

    const rows = await gradebookIn(await teacher.call('relatorio?acao=boletim'));
    expect(rows.slice(1).map((row) => row.slice(0, 4))).to.deep.equal([
      ['Ana', 10, 10, 10],
      ['Bia', 5, 5, 5],
      ['Caio', 0, 0, null],
    ]);
  });

  it('carries a Discord server on: its streaks, season, open games, test and dictionary', async () => {
    await restore('discord.backup.gz');
    await travel(s.discord, MINUTES_LATER);
    const guild = new Guild(s.discord, '1000000000000000000', '1000000000000000001');
    const [ana, bia] = [guild.member('Ana', '2000000000000000000'), guild.member('Bia', '2000000000000000001')];
    ana.roles = bia.roles = ['3000000000000000000'];
    await s.start({ fakeClock: true });

    expect((await ana.type('/stats')).text)
      .to.include('4 partidas, 100% de vitórias, 480 pontos')
      .and.include('2 dias');
    expect((await ana.type('/ranking')).text)
      .to.include('Ana: 220 pontos')
      .and.include('Temporada 2');
    expect((await bia.type('/diaria', { chute: 'fogao' })).text)
      .to.include('nº 2')
      .and.include('em 2 tentativas');
    expect((await ana.type('/destaque')).text)
      .to.include('_ B _ _ _ _ _')
      .and.not.include('Tem coroa');
    expect((await bia.type('/forca', { modo: 'solo' })).text).to.include('Categoria: peças e partes');

    const message = await ana.type('/ajuda');
    const next = await ana.pressId(message, `desafio?acao=jogar&desafio=${DISCORD.challenge}`);
    expect((await ana.guess(next, 'raiz')).text)
      .to.include('rodada 2 de 2')
      .and.include('Palavra encontrada!');
    await guild.admin.pressId(message, `dicionario?acao=atualizar&lote=${DISCORD.offer}`);
    expect((await guild.admin.type('/dicionario listar')).text).to.include('Vai na limonada.');
  });
});
