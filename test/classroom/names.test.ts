import { expect } from 'chai';
import { fitted, withShortNames } from '../../src/classroom/pupils/names.js';
import { readPastedNames } from '../../src/classroom/pupils/pasted-names.js';

describe('pasted names', () => {
  const NAMES = ['Ana Souza', 'João da Silva', "Caio D'Ávila"];
  for (const [how, text] of Object.entries({
    'with blank lines and odd spaces': '\ufeff Ana  Souza\r\n\r\nJoa\u0303o\u00a0da Silva \r\nCaio D’Ávila\n',
    'in capitals, or with none': "ANA SOUZA\nJOÃO DA SILVA\ncaio d'ávila",
    numbered: "1. Ana Souza\n02 - João da Silva\nNº 3) Caio D'Ávila",
    'numbered on one line': "1. Ana Souza 2. João da Silva 3. Caio D'Ávila",
    'with bullets and remarks': "• Ana Souza (monitora)\n- João da Silva - transferido\n* Caio D'Ávila 12/03/2014",
    'under a title': "Lista de chamada\n6º ano A\nProfª Marta\nNome\nAna Souza\nJoão da Silva\nCaio D'Ávila\nTotal: 3",
    'between commas': "Ana Souza, João da Silva,\nCaio D'Ávila.",
    'between semicolons': "Ana Souza; João da Silva; Caio D'Ávila;",
    'as addresses': "Ana Souza <a@escola.example>, João da Silva <j@escola.example>, Caio D'Ávila <c@escola.example>",
    'surname first': "SOUZA, Ana\nSILVA, João da\nD'ÁVILA, Caio",
    'in a row of cells': "Ana Souza\tJoão da Silva\tCaio D'Ávila",
    'in columns': "1\tANA SOUZA\tF\tAtivo\n2\tJOÃO DA SILVA\tM\tAtivo\n3\tCAIO D'ÁVILA\tM\tAtivo\n4\t\t\t",
    'in columns with a header':
      "Escola Azul\t\t\nNº\tNome da mãe\tNome do aluno\n1\tRita Souza\tAna Souza\n2\tEva Silva\tJoão da Silva\n3\tLia Reis\tCaio D'Ávila",
    'typed under a table with a header': "Nº\tNome\tSituação\n1\tAna Souza\tAtivo\n2. joão da silva\nCaio D'Ávila",
    'with a column of surnames': "Sobrenome;Nome\nSouza;Ana\nda Silva;João\nD'Ávila;Caio",
    'with one and no header': "Ana\tSouza\nJoão\tda Silva\nCaio\tD'Ávila",
    'as CSV': '1,"Ana Souza",6A\n2,"João da Silva",6A\n3,"Caio D\'Ávila",6A',
  })) {
    it(`are read ${how}`, () => expect(readPastedNames(text).names).to.deep.equal(NAMES));
  }

  it('keep an “e” that is part of a name, and a digit that tells namesakes apart', () => {
    expect(readPastedNames('Ana Costa e Silva, Bia 2, Caio e Davi').names).to.deep.equal([
      'Ana Costa e Silva',
      'Bia 2',
      'Caio',
      'Davi',
    ]);
  });

  it('say so when another column has names too', () => {
    expect(readPastedNames('1\tAna Reis\t3\tCaio Luz\n2\tBia Lima\t4\tDavi Paz')).to.deep.include({
      names: ['Ana Reis', 'Bia Lima'],
      unread: ['Caio Luz', 'Davi Paz'],
    });
  });

  it('come with what was repeated and what was left out', () => {
    expect(readPastedNames('Turma B\nJoão\n=SOMA(A1)\nJOAO\n17\nBia')).to.deep.equal({
      names: ['João', 'Bia'],
      repeated: ['João'],
      unread: ['Turma B', '=SOMA(A1)'],
    });
  });
});

describe('a shortened name', () => {
  it('keeps the first and the last of a long one', () => {
    expect(fitted('Maria Eduarda Albuquerque de Oliveira Santos')).to.equal('Maria Eduarda A. O. Santos');
  });

  it('shows only what tells a pupil from the others', () => {
    const names = ['Bia Lima', 'Ana', 'Ana Reis', 'Ana de Souza Melo', 'Ana Silva', 'Caio Luz Dias', 'Caio Luz Paz'];
    expect(withShortNames(names.map((name) => ({ name }))).map(({ shortName }) => shortName)).to.deep.equal([
      'Bia',
      'Ana',
      'Ana R.',
      'Ana Souza',
      'Ana Silva',
      'Caio Luz D.',
      'Caio Luz P.',
    ]);
  });
});
