import { expect } from 'chai';
import { useWorld } from '../support/world.js';

const HOSTILE = ['a', 'Ç', '*_`', 'a,', 'x1,', '😀', '\u0000', '\ud83d', "'; --", 'a\u0301\u0301', 'a-'].map((text) =>
  text.repeat(6000).slice(0, 6000),
);
HOSTILE.push('xqzwk'.padEnd(6000, '\u0301'));
const STRING = 3;

describe('bad input', () => {
  const w = useWorld();

  function expectPolite(message, what) {
    expect(message.text, what).not.to.include('Não consegui concluir');
  }

  it('gets a proper answer for 6,000 characters of anything in any option', async () => {
    await w.admin.type('/dicionario add', { palavra: 'casa' });
    const leaves = w.discord.commands.flatMap(({ name, options = [] }) =>
      options[0]?.type === 1
        ? options.map((sub) => [`/${name} ${sub.name}`, sub.options ?? []])
        : [[`/${name}`, options]],
    );
    for (const [line, options] of leaves) {
      const required = options.filter((option) => option.required && option.type === STRING);
      const usual = Object.fromEntries(required.map(({ name, choices }) => [name, choices?.[0].value ?? 'casa']));
      if (line.endsWith('importar')) usual.arquivo = { missing: true };
      for (const { name, autocomplete } of options.filter(({ type }) => type === STRING)) {
        w.wait(11);
        for (const text of HOSTILE)
          expectPolite(await w.admin.type(line, { ...usual, [name]: text }), `${line} ${name} ${text.slice(0, 4)}`);
        if (autocomplete) expect(await w.admin.suggestions(line, name, HOSTILE[0])).to.deep.equal([]);
      }
    }
  });

  it('gets a proper answer for an old, unknown or malformed button', async () => {
    const help = await w.admin.type('/ajuda');
    for (const id of [
      ...[
        'velho',
        '?',
        'constructor',
        'palavra?acao=constructor',
        'palavra?partida=nenhuma',
        'forca?partida=x%00&chute=%',
        'dicionario',
      ],
      ...[
        'desafio?acao=jogar',
        'servidor?acao=limpar&ajuste=__proto__',
        'palavra?acao=compartilhar',
        'forca?acao=trocar',
      ],
    ]) {
      expect((await w.admin.pressId(help, id)).text, id).to.include('não funciona mais');
    }
    for (const id of [
      'ranking?pagina=1e99',
      'ranking?pagina=-1',
      'ranking?periodo=x',
      'palavra?letras=NaN',
      'forca?letras=9&tempo=x',
      'dicionario?acao=desfazer',
    ]) {
      expectPolite(await w.admin.pressId(help, id), id);
    }
  });

  it('asks a member who floods to slow down, and nobody else', async () => {
    const answers = await Promise.all(Array.from({ length: 63 }, () => w.ana.type('/ajuda')));
    expect(answers.filter(({ text }) => text.includes('rápido demais'))).to.have.length(3);
    expect((await w.bia.type('/ajuda')).text).to.include('jogos de palavras');
    w.wait(11);
    expect((await w.ana.type('/ajuda')).text).to.include('jogos de palavras');
  });
});
