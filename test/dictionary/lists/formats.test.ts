import { expect } from 'chai';
import iconv from 'iconv-lite';
import { MAX_ROWS } from '../../../src/dictionary/lists/limits.js';
import { doubtsIn, entriesOf, failureOf, listOf, summarise } from './support.js';

describe('the encoding of a word list', () => {
  const text = 'palavra;dica\r\nmaçã;“fruta” – é doce\r\n';

  for (const [encoding, addBOM] of [
    ['utf8', false],
    ['utf8', true],
    ['utf16le', true],
    ['utf16be', true],
    ['windows-1252', false],
  ] as const) {
    it(`may be ${encoding}${addBOM ? ' with a BOM' : ''}`, async () => {
      expect(await entriesOf(iconv.encode(text, encoding, { addBOM }))).to.eql(['MAÇÃ///“fruta” – é doce']);
    });
  }

  for (const encoding of ['cp850', 'macintosh']) {
    it(`is in doubt when it is ${encoding}, and can be chosen`, async () => {
      const file = iconv.encode('palavra;dica\rmaçã;fruta\rlua;é redonda', encoding);
      expect(doubtsIn(await listOf(file))).to.include('oddCharacters 2 3');
      expect(await entriesOf(file, { encoding })).to.eql(['MAÇÃ///fruta', 'LUA///é redonda']);
      expect(doubtsIn(await listOf(file, { encoding }))).to.eql([]);
    });
  }

  it('is in doubt for a single accent of MS-DOS or Macintosh, wherever it is in its word', async () => {
    for (const encoding of ['cp850', 'macintosh'])
      for (const word of ['sofá', 'água', 'avô', 'cipó', 'saída', 'limões', 'café', 'baú', 'AÇO', 'CAFÉ'])
        expect(doubtsIn(await listOf(iconv.encode(`${word}\nsol`, encoding))), word).to.include('oddCharacters 1');
  });

  it('is not in doubt for an ordinary Windows-1252 list', async () => {
    for (const file of ['sofá\nmesa', 'MAÇÃ\nPÊSSEGO', 'sol – “astro”\nlua – astro'])
      expect(doubtsIn(await listOf(iconv.encode(file, 'windows-1252')))).to.eql([]);
  });

  it('is told however late its first accent comes', async () => {
    const file = iconv.encode(`palavra;dica\n${`sol;${'brilha '.repeat(25)}\n`.repeat(2000)}maçã`, 'windows-1252');
    expect((await entriesOf(file)).at(-1)).to.equal('MAÇÃ');
  });

  it('is not mistaken for a picture when its first letters are those of a bitmap', async () => {
    expect(await entriesOf('BMX\nnatação')).to.eql(['BMX', 'NATAÇÃO']);
  });

  it('is reported as lost accents when it changes from one line to the next', async () => {
    const file = Buffer.concat([Buffer.from('maçã\n'), iconv.encode('limão\n', 'windows-1252')]);
    expect(doubtsIn(await listOf(file))).to.include('oddCharacters 1');
  });

  it('is reported on the lines that had already lost their accents', async () => {
    const list = await listOf('palavra;dica\nbola;\ufffd redonda\nmaçã;“MAÇÃ”\npera;nÃ£o Ã© azeda\nlim\ufffdo;azedo');
    expect(doubtsIn(list)).to.eql(['oddCharacters 2 4 5']);
    expect(list.refused).to.eql([{ line: 5, text: 'lim\ufffdo;azedo', problem: 'notLetters' }]);
  });
});

describe('a delimited word list', () => {
  for (const separator of [',', ';', '\t', '|']) {
    it(`may be separated by ${JSON.stringify(separator)}`, async () => {
      const file = 'dica_palavra\n"mia, ronrona; dorme"_gato\n'.replaceAll('_', separator);
      expect(await entriesOf(file)).to.eql(['GATO///mia, ronrona; dorme']);
    });
  }

  it('takes the separator that follows the word, however many commas the clues have', async () => {
    expect(await entriesOf('gato;mia, pula, dorme\nrato;rói, corre, foge')).to.eql([
      'GATO///mia, pula, dorme',
      'RATO///rói, corre, foge',
    ]);
  });

  it('finds a separator that few lines have', async () => {
    expect(await entriesOf('sol\nlua\nmar\ngato;bicho que mia')).to.eql(['SOL', 'LUA', 'MAR', 'GATO///bicho que mia']);
  });

  it('numbers lines as an editor does, past a sep= line, blank lines and cells of several lines', async () => {
    const list = await listOf('sep=,\r\npalavra,dica\r\n\r\ngato,"mia\r\ne pula"\rr+d+,robô\n');
    expect(summarise(list)).to.eql(['GATO///mia e pula']);
    expect(list.refused).to.eql([{ line: 6, text: 'r+d+,robô', problem: 'notLetters' }]);
  });

  it('ignores spaces around cells, quoted or not', async () => {
    expect(await entriesOf(' palavra , dica \n "gato" , "mia, pula" ')).to.eql(['GATO///mia, pula']);
  });

  it('keeps quotes that do not enclose a whole cell', async () => {
    expect(await entriesOf('palavra;dica\ntela;tem 15" ou mais\ncasa;"Lar" doce lar')).to.eql([
      'TELA///tem 15" ou mais',
      'CASA///"Lar" doce lar',
    ]);
  });

  it('reads each line apart when a quote is left open, and names it', async () => {
    for (const last of ['pato;nada', 'pato;"nada"']) {
      const list = await listOf(`palavra;dica\ngato;"mia\nrato;rói\n${last}`);
      expect(summarise(list)).to.eql(['GATO///"mia', 'RATO///rói', 'PATO///nada']);
      expect(doubtsIn(list)).to.eql(['openQuote 2']);
    }
  });

  it('joins or parts the lines between quotes as the editor says', async () => {
    const file = 'palavra;dica\ngato;"mia\nrato;rói"';
    expect(await entriesOf(file, { separator: 'semicolon' })).to.eql(['GATO///mia rato;rói']);
    expect(await entriesOf(file, { separator: 'semicolonByLine' })).to.eql(['GATO///"mia', 'RATO///rói"']);
  });

  it('puts back together a last-column clue that has unquoted separators', async () => {
    expect(await entriesOf('palavra,dica\nporta,tem 2,1 metros, ou mais,,')).to.eql([
      'PORTA///tem 2,1 metros, ou mais',
    ]);
  });

  it('refuses surplus cells when the clue is not last', async () => {
    const { refused } = await listOf('palavra,dica,tema\ngato,mia, pula,Animais');
    expect(refused).to.eql([{ line: 2, text: 'gato,mia, pula,Animais', problem: 'extraCells' }]);
  });
});

describe('a typed word list', () => {
  it('takes all that follows a dash or a colon as the clue', async () => {
    expect(await entriesOf('guarda-chuva - abre, fecha - e pinga\ngato: "mia; pula\nsol—estrela\nlua')).to.eql([
      'GUARDA-CHUVA///abre, fecha - e pinga',
      'GATO///"mia; pula',
      'SOL///estrela',
      'LUA',
    ]);
  });

  it('has as many parts as its header', async () => {
    expect(await entriesOf('Palavra - Tema - Dica\ngato - Animais - mia - e pula')).to.eql([
      'GATO/Animais//mia - e pula',
    ]);
  });

  it('drops bullets and numbering', async () => {
    const words = await entriesOf('• sol\n- lua\n1. mar\n2) rio\n3 - céu\na) luz\n\uf0b7\tcor');
    expect(words).to.eql(['SOL', 'LUA', 'MAR', 'RIO', 'CÉU', 'LUZ', 'COR']);
  });

  it('keeps a number that is part of a word, unless the list is numbered so', async () => {
    expect(summarise(await listOf('14-Bis\n1º de Maio\nsol\nlua\nmar')))
      .to.include('14-BIS')
      .and.not.include('DE MAIO');
    expect(await entriesOf('1.sol\n2.lua\n3º mar')).to.eql(['SOL', 'LUA', 'MAR']);
  });

  it('may be a single line of four or more words', async () => {
    expect(await entriesOf('termo, fácil, mar, rio')).to.eql(['TERMO', 'FÁCIL', 'MAR', 'RIO']);
    expect(await entriesOf('Palavras da semana\nsol, lua, mar, pé de moleque')).to.have.length(4);
  });
});

describe('a file that is no word list', () => {
  for (const [what, file, code] of [
    ['nothing', '', 'empty'],
    ['only separators', ' \n;;\n', 'empty'],
    ['a PDF', '%PDF-1.7\n', 'pdf'],
    ['an old Office document', Buffer.from('d0cf11e0a1b11ae10000000000000000', 'hex'), 'unsupportedFormat'],
    ['a picture', Buffer.from('ffd8ffe000104a4649460001', 'hex'), 'unsupportedFormat'],
    ['rich text', '{\\rtf1\\ansi gato}', 'unsupportedFormat'],
    ['a web page', '<!DOCTYPE html>\ngato', 'unsupportedFormat'],
    [
      'running text',
      'O vento\nO vento sopra do mar para a terra, de dia, e refresca a praia.\nÀ noite, ele muda.\nOs pescadores saem com ele bem antes de o sol nascer no horizonte.',
      'prose',
    ],
    ['a word and its clue on labelled lines', 'P:sol\nD:é quente\nD:brilha\nP:lua\nD:é fria', 'labelled'],
    ['labels in full', 'Palavra: sol\nDica: é quente\n\nPalavra: lua\nDica: é fria', 'labelled'],
    ['too many lines', 'gato\n'.repeat(MAX_ROWS + 1), 'tooManyLines'],
  ] as const) {
    it(`is refused as ${code} when it holds ${what}`, async () => {
      expect(await failureOf(file)).to.equal(code);
    });
  }
});
