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
    ['two columns of clues', 'palavra;dica;significado\ngato;mia;felino', ['GATO///mia'], 'unclearHeader 1'],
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
