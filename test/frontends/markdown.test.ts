import { expect } from 'chai';
import { drawBlocks, markdown } from '../../src/frontends/discord/draw.js';
import { paragraph } from '../../src/screen/blocks.js';
import { code, rich, strong } from '../../src/screen/text.js';

describe('text in Discord', () => {
  it('starts no list, quote, heading, link, emoji or mention', () => {
    expect(['- a', '1. a', '> a', '-# a', 'discord.gg/a', ':smile:', '</a:1>', 'a\n# b'].map(markdown)).to.deep.equal([
      '\\- a',
      '1\\. a',
      '\\> a',
      '-\\# a',
      'discord.gg\\/a',
      '\\:smile:',
      '\\<\\/a\\:1\\>',
      'a \\# b',
    ]);
  });

  it('leaves ordinary punctuation alone, and cannot be broken out of', () => {
    expect(markdown(rich`Dica: ${strong('a**b')}, ${code('a`b')} (1.000).`)).to.equal(
      "Dica: **a\\*\\*b**, `a'b` (1.000).",
    );
  });

  it('shows a mention or an emoji that was stored as markup in words, and pings nobody', () => {
    const id = '1234567890123456789';
    expect(markdown(`<@${id}> <@&${id}> <#${id}> <:oi:${id}> </ajuda:${id}>`)).to.equal(
      '@\u200balguém @\u200bcargo \\#canal \\:oi: \\/ajuda',
    );
  });

  it('is cut to Discord’s limit, however much escaping adds', () => {
    const displays = drawBlocks([paragraph('Curto.'), paragraph('*'.repeat(3000))], 5);
    expect(displays[0]).to.equal('Curto.');
    expect(displays.join('').length).to.be.within(3500, 4000);
  });
});
