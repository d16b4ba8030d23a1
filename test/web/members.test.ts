import { expect } from 'chai';
import { travel } from '../support/executable.js';
import { freePort } from '../support/ports.js';
import { Site } from '../support/site.js';
import { useStage } from '../support/stage.js';

describe('a link from Discord', () => {
  const s = useStage();
  let bot, site;

  async function startWithPage() {
    const port = await freePort();
    bot = await s.start({ fakeClock: true, env: { WEB_PORT: String(port), WEB_URL: `http://localhost:${port}/` } });
    site = Site.of(bot);
  }

  async function keyOf(member) {
    const offer = await member.press(await member.type('/forca', { modo: 'solo' }), 'Abrir no navegador');
    expect(offer.isPrivate).to.equal(true);
    return new URL(offer.link).hash.slice(1);
  }

  it('works once, for ten minutes, and its session for a day', async () => {
    await startWithPage();
    const ana = s.guild.member('Ana');
    const [key, late] = [await keyOf(ana), await keyOf(ana)];
    expect(await Object.assign(site.caller(), { cookies: { verbete: key } }).call('stats')).to.include({ status: 401 });
    const browsers = [site.caller(), site.caller()];
    const outcomes = await Promise.all(browsers.map((browser) => browser.post('link', { key })));
    expect(outcomes.map(({ status }) => status)).to.have.members([200, 403]);
    const browser = browsers.find(({ cookies }) => cookies.verbete);

    await travel(s.discord, s.discord.now() + 11 * 60_000, bot);
    await ana.type('/ajuda');
    expect((await site.caller().post('link', { key: late })).problem).to.include('expirou');
    expect(await browser.call('stats')).to.include({ status: 200 });
    await travel(s.discord, s.discord.now() + 24 * 3_600_000, bot);
    await ana.type('/ajuda');
    expect(await browser.call('stats')).to.include({ status: 401 });
  });

  it('gives a player’s rights in one server, whatever the member has in Discord', async () => {
    await startWithPage();
    const { admin } = s.guild;
    admin.roles = [s.discord.snowflake()];
    await admin.type('/servidor', { cargo: admin.roles[0] });
    const id = /desafio=([\w-]+)/.exec(
      (await admin.type('/desafio', { jogo: 'forca', palavras: 'xpqwk' })).idOf('Resultado'),
    )[1];
    const shared = /partida=([\w-]+)/.exec((await admin.type('/palavra', { modo: 'canal' })).idOf('Desistir'))[1];
    const browser = site.caller();
    await browser.post('link', { key: await keyOf(admin) });

    const managing = ['palavras', 'planilha', 'boletim', 'encerrar', 'anular&rodada=1'].map(
      (acao) => `desafio?desafio=${id}&acao=${acao}`,
    );
    const others = [
      'dicionario?acao=listar',
      'relatorio',
      'servidor',
      'turma?acao=criar&nome=Minha',
      'disputa',
      'forca?modo=canal',
      `palavra?partida=${shared}`,
      'preferencias?acao=baixar',
      'preferencias?acao=confirmar',
    ];
    for (const call of [...managing, ...others]) expect(await browser.call(call), call).to.include({ isRefusal: true });
    expect(
      (await browser.call(`desafio?acao=resultado&desafio=${id}`)).screen.buttons.map(({ label }) => label),
    ).to.deep.equal(['Atualizar']);
    expect(browser.heard).not.to.include('XPQWK');
    expect(await site.caller().post('visitante')).to.include({ status: 403 });
  });

  it('keeps its cookie to HTTPS behind a proxy, and lets in no guest from when the page ran alone', async () => {
    const port = await freePort();
    const alone = await Site.launch(port, { database: s.database });
    const guest = await alone.guest();
    expect(await guest.call('stats')).to.include({ status: 200 });
    await alone.process.stop();

    const origin = 'https://escola.example';
    site = Site.of(await s.start({ env: { WEB_PORT: String(port), WEB_URL: origin } }));
    expect(await guest.call('stats')).to.include({ status: 401 });
    const cookieFor = async (headers) =>
      (await site.caller().send('link', { body: { key: await keyOf(s.guild.member()) }, headers })).setCookie[0];
    expect(await cookieFor({ origin })).to.include('Secure');
    expect(await cookieFor({})).not.to.include('Secure');
  });

  it('is on private boards only, and only while there is a page', async () => {
    await startWithPage();
    const ana = s.guild.member('Ana');
    const board = await ana.type('/forca');
    expect((await ana.type('/forca', { modo: 'canal' })).labels).not.to.include('Abrir no navegador');
    await bot.stop();
    await s.start();
    expect((await ana.press(board, 'Abrir no navegador')).text).to.include('não está mais no ar');
    expect((await ana.type('/forca', { modo: 'solo' })).labels).not.to.include('Abrir no navegador');
  });
});
