import { expect } from 'chai';
import { doubtsIn, entriesOf, linesOf, listOf, summarise } from './support.js';

describe('a word list is read with no doubt when it has', () => {
  for (const [what, file, entries] of [
    ['one word a line', 'sol\npalavra\ntermo', ['SOL', 'PALAVRA', 'TERMO']],
    [
      'a word and a clue on each line',
      'sol - uma estrela\nlua: um satélite',
      ['SOL///uma estrela', 'LUA///um satélite'],
    ],
    [
      'a header in any order, case and synonyms',
      'DEFINIÇÃO (opcional);Nível de dificuldade;tema;Termo\nele mia;Fácil;Animais;gato',
      ['GATO/Animais/facil/ele mia'],
    ],
    ['the header of flashcards', 'Frente,Verso\nsol,estrela', ['SOL///estrela']],
    ['questions and answers', 'Pergunta,Resposta\nQuem mia?,gato', ['GATO///Quem mia?']],
    ['translations', 'Palavra,Tradução\nsun,sol', ['SUN///sol']],
    [
      'arrows',
      'sol -> é quente\nlua=>é fria\nmar → é salgado\ncéu :: é azul',
      ['SOL///é quente', 'LUA///é fria', 'MAR///é salgado', 'CÉU///é azul'],
    ],
    ['slashes only in its clues', 'metro - m/s\nhora - km/h', ['METRO///m/s', 'HORA///km/h']],
    ['levels with decimals', 'palavra;nivel\nsol;1.0\nlua;2,00\nmar;03', ['SOL//facil', 'LUA//medio', 'MAR//dificil']],
    [
      'a column of weeks',
      'Semana;Palavra;Dica\n1;sol\n2.0;lua\nextra;mar',
      ['SOL/Semana 1', 'LUA/Semana 2', 'MAR/extra'],
    ],
    ['a number for a category', 'tema;palavra\n1822;grito', ['GRITO/1822']],
    [
      'HTML in its cells',
      'palavra;dica\n<b>sol</b>;"<p style=""a:b"">diz &quot;oi&quot;</p><p>e some</p>"\nlua;&eacute;&nbsp;fria',
      ['SOL///diz “oi” e some', 'LUA///é fria'],
    ],
    [
      'clues that mention a tag',
      'palavra;dica\nquebra;a tag <br> ou <p>\nmenor;a < b & c',
      ['QUEBRA///a tag <br> ou <p>', 'MENOR///a < b & c'],
    ],
    [
      'sentences beside their clues',
      'O auto da compadecida - filme de Guel Arraes, lançado em 2000.',
      ['O AUTO DA COMPADECIDA///filme de Guel Arraes, lançado em 2000.'],
    ],
    ['numbered levels', 'id;nivel;palavra;Dica_1\n1;3;sol;astro', ['SOL//dificil/astro']],
    [
      'a title above its header, and the header again',
      'Bichos\npalavra;dica\ngato;mia\npalavra;dica\nrato;rói',
      ['GATO///mia', 'RATO///rói'],
    ],
  ]) {
    it(what, async () => {
      expect(await entriesOf(file)).to.eql(entries);
      expect(doubtsIn(await listOf(file))).to.eql([]);
    });
  }
});

describe('a word list is read, and its doubt named, when it has', () => {
  for (const [what, file, entries, ...doubts] of [
    [
      'clues, categories and levels with no header',
      'gato;ele mia;Animais;fácil\nrato;ele rói;Animais;médio',
      ['GATO/Animais/facil/ele mia', 'RATO/Animais/medio/ele rói'],
      'noHeader',
    ],
    ['categories before the words', 'Cores,azul\nCores,verde', ['AZUL/Cores', 'VERDE/Cores'], 'noHeader'],
    [
      'phrases for words',
      'O rei leão,filme\nA bela e a fera,filme',
      ['O REI LEÃO/filme', 'A BELA E A FERA/filme'],
      'noHeader',
    ],
    ['numbers around the words', '1;gato;0;\n2;rato;0;', ['GATO', 'RATO'], 'noHeader'],
    ['TERMO as its first word', 'termo,Jogos\nforca,Jogos', ['TERMO/Jogos', 'FORCA/Jogos'], 'noHeader'],
    ['commas in its clues', 'sol,luz, calor\nlua,é cheia', ['SOL///luz, calor', 'LUA///é cheia'], 'noHeader'],
    ['clues in brackets', 'sun (sol)\nmoon (lua, satélite)', ['SUN///sol', 'MOON///lua, satélite'], 'noHeader'],
    ['Quizlet’s cards on one line', 'sol,luz, calor;lua,é cheia;', ['SOL///luz, calor', 'LUA///é cheia'], 'noHeader'],
    ['Anki’s HTML', '#separator:tab\n#html:true\nsol\t<b>luz</b>&nbsp;e<br>calor', ['SOL///luz e calor'], 'noHeader'],
    [
      'three parts between dashes',
      'sol - Céu - é quente\nlua - Céu - é fria',
      ['SOL/Céu//é quente', 'LUA/Céu//é fria'],
      'noHeader',
    ],
    ['a header that names no word', 'Bicho,Dica\ngato,mia', ['GATO///mia'], 'unclearHeader 1'],
    ['two columns of clues', 'palavra;dica;significado\ngato;mia;felino', ['GATO///mia'], 'unusedColumn 1'],
    ['entries above its header', 'gato;mia\npalavra;dica\npato;nada', ['PATO///nada'], 'leftOut 1'],
    ['a title', 'Ditado de hoje\nsol\nlua', ['SOL', 'LUA'], 'leftOut 1'],
    [
      'a title with a colon',
      'Lista de palavras: 5º ano\ngato - ele mia\nrato - ele rói',
      ['GATO///ele mia', 'RATO///ele rói'],
      'leftOut 1',
    ],
    ['a line set apart at the top', 'Astros\n\nsol\nlua', ['SOL', 'LUA'], 'leftOut 1'],
    [
      'a chat’s greetings and marks',
      'Oi gente\n⭐ *sol* - é quente\n⭐ _lua_ - é fria\nAté amanhã',
      ['SOL///é quente', 'LUA///é fria'],
      'leftOut 1 4',
    ],
    [
      'a first phrase among words',
      'pão de queijo\n\nbolo\n\ncafé',
      ['PÃO DE QUEIJO', 'BOLO', 'CAFÉ'],
      'mayBeHeading 1',
    ],
    ['only its first word in capitals', 'Astros\nsol\nlua', ['ASTROS', 'SOL', 'LUA'], 'mayBeHeading 1'],
    ['a sentence among words', 'sol\nestudem para a prova\nlua', ['SOL', 'ESTUDEM PARA A PROVA', 'LUA'], 'stray 2'],
    ['a cell of several lines', 'palavra;dica\ngato;"mia\ne pula"', ['GATO///mia e pula'], 'spansLines 2'],
    ['headings', 'Céu:\nsol\nlua\nMar:\npolvo', ['SOL/Céu', 'LUA/Céu', 'POLVO/Mar'], 'layout'],
    [
      'other signs after its words',
      'sol///luz, em km/s\nlua / é fria\nmar#tem sal',
      ['SOL///luz, em km/s', 'LUA///é fria', 'MAR///tem sal'],
      'noHeader',
    ],
    ['a column with an unknown heading', 'palavra;página;dica\nsol;12', ['SOL'], 'unusedColumn 1'],
    ['a column of remarks', 'palavra;obs\nsol;rever', ['SOL'], 'unusedColumn 1'],
    ['a column with no heading', 'palavra;;dica\nsol;rever;astro', ['SOL///astro'], 'unusedColumn 1'],
    ['weeks beside categories', 'semana;tema;palavra\n1;Céu;sol', ['SOL/Céu'], 'unusedColumn 1'],
    [
      'a quiz’s numbered answers',
      'Question - max 120 characters;Answer 1 - max 75;Answer 2;Correct answer(s)\nQuem mia?;cão;gato;2\nQuem late?;cão;lobo;1,2',
      ['GATO///Quem mia?', 'CÃO///Quem late?'],
      'unusedColumn 1 1',
    ],
    [
      'a quiz’s lettered answers',
      'Pergunta;B;A;Gabarito\nQuem mia?;cão;gato;a\nQuem late?;cão;gato;cão',
      ['GATO///Quem mia?', 'CÃO///Quem late?'],
      'unusedColumn 1 1',
    ],
    [
      'a clue and a category that are too long',
      `palavra;tema;dica\nsol;${'céu '.repeat(11)};${'brilha '.repeat(30)}`,
      [`SOL/${'céu '.repeat(10).trim()}…//${'brilha '.repeat(28).trim()}…`],
      'shortened 2',
    ],
    [
      'numbered weeks',
      'Semana 1\n\nsol\nlua\n\n2ª semana\n\nmar',
      ['SOL/Semana 1', 'LUA/Semana 1', 'MAR/2ª semana'],
      'layout',
    ],
    [
      'named lessons',
      'Lição 1: Céu\nsol - é quente\nLição 2 - Mar\nlula - é mole',
      ['SOL/Lição 1: Céu//é quente', 'LULA/Lição 2 - Mar//é mole'],
      'layout',
    ],
    [
      'headings between signs',
      '% Céu\nsol;sun\n[Mar]\nlula;squid\n== Rio ==\nboto;dolphin\n## Ar\nave;bird',
      ['SOL/Céu//sun', 'LULA/Mar//squid', 'BOTO/Rio//dolphin', 'AVE/Ar//bird'],
      'noHeader',
      'layout',
    ],
    [
      'headings that only stand alone',
      'No céu\nsol - luz\nlua - luar\nMar\nlula - tinta\nboto - rosa',
      ['SOL/No céu//luz', 'LUA/No céu//luar', 'LULA/Mar//tinta', 'BOTO/Mar//rosa'],
      'layout',
    ],
    [
      'a table under each heading',
      'Céu\npalavra;dica\nsol;luz\nMar\npalavra;dica\nlula;tinta',
      ['SOL/Céu//luz', 'LULA/Mar//tinta'],
      'layout',
    ],
    [
      'a category on each line',
      'Céu: sol, lua\nMar: polvo, lula',
      ['SOL/Céu', 'LUA/Céu', 'POLVO/Mar', 'LULA/Mar'],
      'layout',
    ],
    [
      'a category in each column',
      'Céu,Mar,Rio\nsol,polvo,boto\nlua,,',
      ['SOL/Céu', 'POLVO/Mar', 'BOTO/Rio', 'LUA/Céu'],
      'layout',
    ],
  ]) {
    it(what, async () => {
      expect(await entriesOf(file)).to.eql(entries);
      expect(doubtsIn(await listOf(file))).to.eql(doubts);
    });
  }
});

describe('an adjusted word list', () => {
  it('accounts for every line, as an entry, a refusal or a line left out', async () => {
    const list = await listOf('palavra;nivel\ngato\n;facil\nrato;7\npato\nsapo', { lines: [[2, 4], [6]] });
    expect(summarise(list)).to.eql(['GATO', 'SAPO']);
    expect(list.refused).to.eql([
      { line: 3, text: ';facil', problem: 'noWord' },
      { line: 4, text: 'rato;7', problem: 'badLevel' },
    ]);
    expect(linesOf(list.skipped)).to.eql([1, 5]);
  });

  it('can have headings that nothing marks', async () => {
    for (const file of ['Céu\nsol\n\nMar\nlula', 'Céu;\nsol;1\nMar;\nlula;2'])
      expect(await entriesOf(file, { layout: 'headings' })).to.eql(['SOL/Céu', 'LULA/Mar']);
  });

  it('can have a category in each of two columns', async () => {
    expect(await entriesOf('Céu;Mar\nsol;lula', { layout: 'columns' })).to.eql(['SOL/Céu', 'LULA/Mar']);
  });
});
