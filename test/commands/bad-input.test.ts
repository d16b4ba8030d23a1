import { expect } from 'chai';
import { useWorld } from '../support/world.js';

const long = (text) => text.repeat(6000).slice(0, 6000);
const HOSTILE = ['a', 'Ç', '*_`', 'a,', 'x+,', '😀', '\ud83d', "'; --", 'a\u0301\u0301', 'a-'].map(long);
HOSTILE.push('xqzwk'.padEnd(6000, '\u0301'));
const INVISIBLE = long('\u0000');
const STRING = 3;

const NO_SUCH_CATEGORY = /^Não há nenhuma palavra na categoria/;
const LONG_CATEGORY = /^Nada foi alterado: a categoria passa de 40 caracteres/;
const LONG_CLUE = /^Nada foi alterado: a dica passa de 200 caracteres/;

/** The answer for each option that takes free text. */
const REFUSALS = {
  '/diaria chute': /Use só letras|O chute precisa ter 5 letras|Não conheço a palavra/,
  '/palavra chute': /Use só letras|O chute precisa ter [57] letras|Não conheço a palavra/,
  '/palavra categoria': NO_SUCH_CATEGORY,
  '/forca chute': /Isso não é uma letra|não tem o tamanho da palavra/,
  '/forca categoria': NO_SUCH_CATEGORY,
  '/destaque chute': /Digite a palavra inteira|e o seu chute tem \d+/,
  '/destaque categoria': NO_SUCH_CATEGORY,
  '/diaria dia': /^Não entendi a data/,
  '/quiz chute': /Escolha uma das palavras à mostra/,
  '/quiz categoria': NO_SUCH_CATEGORY,
  '/cruzadas chute': /Escreva só a resposta|Nenhuma das palavras que faltam tem/,
  '/cruzadas categoria': NO_SUCH_CATEGORY,
  '/disputa categoria': NO_SUCH_CATEGORY,
  '/desafio palavras': /^Não publiquei\. Corrija|^Escreva de 1 a 20 palavras/,
  '/desafio titulo': /^O título passa de 60/,
  '/revisar categoria': NO_SUCH_CATEGORY,
  '/relatorio categoria': NO_SUCH_CATEGORY,
  '/relatorio de': /^Não entendi a data/,
  '/relatorio ate': /^Não entendi a data/,
  '/desafio dica': LONG_CLUE,
  '/desafio categoria': NO_SUCH_CATEGORY,
  '/significado palavra': /^Não encontrei .* Confira a grafia/,
  '/dicionario add palavra': /^Nenhuma palavra adicionada\.\n[\d.]+ recusada/,
  '/dicionario add categoria': LONG_CATEGORY,
  '/dicionario add dica': LONG_CLUE,
  '/dicionario editar palavra': /^Diga o que mudar/,
  '/dicionario editar categoria': LONG_CATEGORY,
  '/dicionario editar dica': LONG_CLUE,
  '/dicionario editar grafia': /^Nada foi alterado: (a palavra passa de 50|use letras)/,
  '/dicionario editar lista': /^Diga o que mudar/,
  '/dicionario remover palavra': /não está entre as palavras que podem ser sorteadas/,
  '/dicionario remover categoria': NO_SUCH_CATEGORY,
  '/dicionario limpar categoria': NO_SUCH_CATEGORY,
  '/dicionario listar categoria': NO_SUCH_CATEGORY,
  '/dicionario listar busca': /^Nenhuma palavra própria combina com isso/,
  '/dicionario importar categoria': LONG_CATEGORY,
  '/dicionario colar categoria': LONG_CATEGORY,
  '/imprimir categoria': NO_SUCH_CATEGORY,
  '/imprimir titulo': /^O título passa de 60/,
  '/servidor fuso': /^Não conheço o fuso/,
};

describe('bad input', () => {
  const w = useWorld();

  /** Every text option of every command, with valid values for the options that its command requires. */
  function textOptions() {
    const leaves = w.discord.commands.flatMap(({ name, options = [] }) =>
      options[0]?.type === 1
        ? options.map((sub) => [`/${name} ${sub.name}`, sub.options ?? []])
        : [[`/${name}`, options]],
    );
    return leaves.flatMap(([line, options]) => {
      const texts = options.filter(({ type }) => type === STRING);
      const required = texts.filter((option) => option.required);
      const usual = Object.fromEntries(required.map(({ name, choices }) => [name, choices?.[0].value ?? 'casa']));
      if (line.endsWith('importar')) usual.arquivo = { missing: true };
      return texts.map((option) => ({ ...option, line, usual }));
    });
  }

  it('is refused privately, with its reason, for 6,000 characters of anything in any option', async () => {
    // So that no draw lets one of the texts pass for a guess.
    await w.admin.type('/quiz');
    await w.admin.type('/dicionario add', { palavra: 'abacate, abacaxi', categoria: 'par' });
    await w.admin.type('/cruzadas', { categoria: 'par' });
    await w.guild.onlyWords('abacate');
    await w.admin.type('/palavra', { letras: 7 });
    for (const { line, usual, name, choices, autocomplete } of textOptions()) {
      const refusal = choices ? new RegExp(`^A opção \`${name}\` não aceita .* Use `) : REFUSALS[`${line} ${name}`];
      expect(refusal, `the refusal listed for ${line} ${name}`).to.be.a('regexp');
      w.wait(11);
      for (const text of HOSTILE) {
        const answer = await w.admin.type(line, { ...usual, [name]: text });
        const what = `${line} ${name} ${text.slice(0, 4)}`;
        expect(answer.text, what).to.match(refusal);
        expect(answer.isPrivate, what).to.equal(true);
      }
      if (autocomplete) expect(await w.admin.suggestions(line, name, HOSTILE[0])).to.deep.equal([]);
    }
  });

  it('counts as a blank when it is all invisible', async () => {
    async function firstLine(line, options) {
      // Or the same challenge would be taken for a double click.
      w.wait(61);
      // The command before may have removed it.
      await w.admin.type('/dicionario add', { palavra: 'casa' });
      if (line.endsWith('colar')) return JSON.stringify(await w.admin.typeForForm(line, options));
      return (await w.admin.type(line, options)).text.split('\n')[0];
    }
    await w.admin.type('/disputa');
    for (const { line, usual, name, required } of textOptions()) {
      w.wait(11);
      const answer = await firstLine(line, { ...usual, [name]: INVISIBLE });
      const expected = required ? `Faltou preencher \`${name}\`. Tente de novo.` : await firstLine(line, usual);
      expect(answer, `${line} ${name}`).to.equal(expected).and.not.include('Não consegui concluir');
    }
  });

  it('leads on from a button that no longer works', async () => {
    const refusal = await w.ana.pressId(await w.ana.type('/ajuda'), 'velho');
    expect(refusal.text).to.include('não funciona mais');
    expect(refusal.labels).to.have.length(2);
    expect((await w.ana.press(refusal, refusal.labels[0])).labels).to.include('Palavra do dia');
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
      expect((await w.admin.pressId(help, id)).text, id).to.match(/não funciona mais|foi apagado/);
    }
    for (const [id, answer] of [
      ['ranking?pagina=1e99', 'Ninguém pontuou ainda'],
      ['ranking?pagina=-1', 'Ninguém pontuou ainda'],
      ['ranking?periodo=x', 'A opção `periodo` não aceita “x”. Use hoje'],
      ['palavra?letras=NaN', 'Use um número de 4 a 8'],
      ['forca?letras=9&tempo=x', '6 de 6'],
      ['dicionario?acao=desfazer', 'Não há nada para desfazer'],
    ]) {
      expect((await w.admin.pressId(help, id)).text, id).to.include(answer);
    }
  });

  it('plays no game through another game’s button', async () => {
    const board = await w.ana.type('/forca', { numero: 20 });
    const id = board.idOf('P').replace('forca', 'palavra');
    expect((await w.ana.pressId(board, id)).text).to.include('não funciona mais');
  });

  it('asks a member who floods to slow down, and nobody else', async () => {
    const answers = await Promise.all(Array.from({ length: 63 }, () => w.ana.type('/ajuda')));
    expect(answers.filter(({ text }) => text.includes('rápido demais'))).to.have.length(3);
    expect((await w.bia.type('/ajuda')).text).to.include('Como jogar');
    w.wait(11);
    expect((await w.ana.type('/ajuda')).text).to.include('Como jogar');
  });
});
