import { expect } from 'chai';
import { entriesOf, failureOf, listOf, summarise } from './support.js';

describe('a word list with a header', () => {
  it('may name its columns in any order, case, accents and synonyms', async () => {
    const file = 'DEFINIÇÃO (opcional);Nível de dificuldade;tema;Termo\nele mia;Fácil;Animais;gato';
    expect(await entriesOf(file)).to.eql(['GATO/Animais/facil/ele mia']);
  });

  it('says how each column was read, counting the empty ones', async () => {
    expect(await listOf(';Palavra;;Página;\n;gato;;12;rever')).to.deep.include({
      hasHeader: true,
      columns: [
        { position: 2, role: 'word', sample: 'Palavra' },
        { position: 4, role: 'unused', sample: 'Página' },
        { position: 5, role: 'unused', sample: 'rever' },
      ],
    });
  });

  it('reports the title above the header, and a header that comes again', async () => {
    const list = await listOf('Animais\nProfessora;Ana\npalavra;dica\ngato;mia\npalavra;dica\nrato;rói');
    expect(summarise(list)).to.eql(['GATO///mia', 'RATO///rói']);
    expect(list.titleLines).to.eql([1, 2, 5]);
  });

  it('keeps repeated words, and gives the reason for each refused line', async () => {
    const list = await listOf('palavra;nivel\ngato\n;facil\nrato;7\ngato');
    expect(summarise(list)).to.eql(['GATO', 'GATO']);
    expect(list.refused).to.eql([
      { line: 3, text: ';facil', problem: 'noWord' },
      { line: 4, text: 'rato;7', problem: 'badLevel' },
    ]);
  });

  it('is ambiguous when no column is the word', async () => {
    expect(await failureOf('Bicho,Dica\ngato,mia')).to.eql({
      code: 'ambiguous',
      cause: 'noWordColumn',
      firstRow: ['Bicho', 'Dica'],
      header: 'palavra,dica',
    });
  });

  it('is ambiguous when two columns mean the same', async () => {
    const failure = await failureOf('palavra;dica;significado\ngato;mia;felino');
    expect(failure).to.include({ cause: 'repeatedColumn', header: 'palavra;dica;ignorar' });
  });

  it('is ambiguous when entries come before the header', async () => {
    const failure = await failureOf('gato;ele mia\nrato;ele rói\npalavra;dica\npato;ele nada');
    expect(failure).to.include({ cause: 'noHeader' });
  });
});

describe('a word list with no header', () => {
  it('reads PALAVRA and TERMO among other words as words', async () => {
    expect(await entriesOf('Os vingadores\npalavra\ntermo\nsol')).to.eql(['OS VINGADORES', 'PALAVRA', 'TERMO', 'SOL']);
  });

  it('reads a first PALAVRA or TERMO as a word when a value is beside it', async () => {
    expect(await entriesOf('termo;fim de um prazo')).to.eql(['TERMO///fim de um prazo']);
    expect(await entriesOf('palavra,facil')).to.eql(['PALAVRA//facil']);
    expect(await entriesOf('termo,Jogos\nforca,Jogos')).to.eql(['TERMO/Jogos', 'FORCA/Jogos']);
  });

  it('recognises categories, levels and clues', async () => {
    expect(await entriesOf('gato;ele mia;Animais;fácil\nrato;ele rói;Animais;médio')).to.eql([
      'GATO/Animais/facil/ele mia',
      'RATO/Animais/medio/ele rói',
    ]);
  });

  it('recognises categories that come before the words', async () => {
    expect(await entriesOf('Cores,azul\nCores,verde')).to.eql(['AZUL/Cores', 'VERDE/Cores']);
  });

  it('keeps phrases in the first column as words', async () => {
    expect(await entriesOf('O rei leão,filme\nA bela e a fera,filme')).to.eql([
      'O REI LEÃO/filme',
      'A BELA E A FERA/filme',
    ]);
  });

  it('leaves numbers unused', async () => {
    const { columns } = await listOf('1;gato;0;\n2;rato;0;');
    expect(columns.map(({ role }) => role)).to.eql(['unused', 'word', 'unused']);
  });

  it('does not take the clues of a list pasted twice for categories', async () => {
    expect(await entriesOf('gato;ele mia\nrato;ele rói\n'.repeat(2))).to.include('GATO///ele mia');
  });

  for (const title of ['Lista de palavras: 5º ano\n', 'Animais\n\n', 'Bichos do sítio\n', 'Palavras\n']) {
    it(`reports ${JSON.stringify(title.trim())} as a title`, async () => {
      const list = await listOf(`${title}gato - ele mia\nrato - ele rói`);
      expect(summarise(list)).to.eql(['GATO///ele mia', 'RATO///ele rói']);
      expect(list.titleLines).to.eql([1]);
    });
  }

  it('takes what stands unmarked above a numbered list for its title', async () => {
    const list = await listOf('Ditado da semana\n1. gato\n2. rato');
    expect(summarise(list)).to.eql(['GATO', 'RATO']);
    expect(list.titleLines).to.eql([1]);
  });

  it('keeps the first phrase of a double-spaced list', async () => {
    expect(await entriesOf('pão de queijo\n\nbolo\n\ncafé')).to.eql(['PÃO DE QUEIJO', 'BOLO', 'CAFÉ']);
  });

  it('is ambiguous when either column could hold the words', async () => {
    expect(await failureOf('cor,azul\ncor,verde\ndoce,bolo\nvoar,ave')).to.eql({
      code: 'ambiguous',
      cause: 'noHeader',
      firstRow: ['cor', 'azul'],
      header: 'dica,palavra',
    });
  });

  it('is ambiguous when a word could have several clues', async () => {
    expect(await failureOf('gato;ele mia\ngato;tem bigodes')).to.include({ cause: 'noHeader' });
  });

  it('becomes readable with the header that is suggested', async () => {
    const file = 'ele mia;gato;;fácil\nele rói;rato;;médio';
    const failure = await failureOf(file);
    const header = failure.code === 'ambiguous' ? failure.header : '';
    expect(await entriesOf(`${header}\n${file}`)).to.eql(['GATO//facil/ele mia', 'RATO//medio/ele rói']);
  });
});
