import { expect } from 'chai';
import { inEveryOrder } from '../support/interleave.js';
import { useOwnBot } from '../support/own-bot.js';

describe('the link to the page', () => {
  const o = useOwnBot({ sweepsOnDemand: true });

  async function offerFor(webUrl) {
    await o.start({ webUrl });
    const ana = o.guild.member();
    const offer = await ana.press(await ana.type('/forca'), 'Abrir no navegador');
    const [address, key] = offer.link.split('/#');
    expect(address).to.equal(webUrl);
    expect((await o.app.signIn.signInWithKey(key, new Date())).visitor.user.id).to.equal(ana.id);
    return offer;
  }

  it('lets in only one of two who open it at once', async () => {
    await o.start({ webUrl: 'https://verbete.example' });
    await inEveryOrder(o.store, async () => {
      const ana = o.guild.member();
      const { link } = await ana.press(await ana.type('/forca'), 'Abrir no navegador');
      const open = () => o.app.signIn.signInWithKey(link.split('/#')[1], new Date());
      return { requests: [open, open], check: (admissions) => expect(admissions.filter(Boolean)).to.have.length(1) };
    });
  });

  for (const webUrl of ['https://verbete.example', 'http://192.168.0.10:8420']) {
    it(`is a button for ${webUrl}`, async () => {
      const offer = await offerFor(webUrl);
      expect(offer.labels).to.deep.equal(['Abrir no navegador']);
      expect(offer.text).not.to.include(webUrl);
    });
  }

  for (const [kind, webUrl] of [
    ['localhost', 'http://localhost:8420'],
    ['the loopback address', 'http://127.0.0.1:8420'],
    ['a name with no domain', 'http://escola:8420'],
    ['a name with an underscore', 'http://sala_1.escola.example'],
    ['an IPv6 address', 'http://[::1]:8420'],
    ['an address too long for a button', `https://${'escola.'.repeat(70)}example`],
  ]) {
    it(`is text to copy for ${kind}`, async () => {
      const offer = await offerFor(webUrl);
      expect(offer.buttons).to.deep.equal([]);
      expect(offer.text).to.include('Copie este endereço');
    });
  }
});
