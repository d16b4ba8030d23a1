import { stripVTControlCharacters } from 'node:util';
import { expect } from 'chai';
import { drawBlocks } from '../../src/frontends/terminal/draw.js';
import { palavraRules } from '../../src/games/palavra/rules.js';
import { palavraView } from '../../src/games/palavra/view.js';
import { paragraph } from '../../src/screen/blocks.js';
import { roundOf } from '../support/round.js';

const MISSES = ['AULAS', 'REAJO', 'ATIRE', 'FRUTA', 'MUNDO', 'PIANO', 'FUGIU', 'COMEU'];

function draw(words, guesses, { colours = true, visual = 'cores' } = {}) {
  return drawBlocks(palavraView.draw(palavraRules.board(roundOf(words, guesses)), false), visual, colours);
}

describe('terminal output', () => {
  it('shows users’ text as typed, and never as a command to the terminal', () => {
    expect(drawBlocks([paragraph('**a** `b` <t:1:R> \u001b[2J')], 'cores', true)).to.equal('**a** `b` <t:1:R>  [2J');
  });

  it('puts letters on coloured cells, or beside squares where there are no colours', () => {
    expect(draw('FALAR', ['FOGÃO']))
      .to.include('\u001b[42m Ã ')
      .and.not.include('🟩');
    expect(draw('FALAR', ['FOGÃO'], { colours: false }))
      .to.include('🟩⬛⬛🟩⬛ FOGÃO')
      .and.not.include('\u001b');
  });

  it('tells the marks apart by shape too in contraste', () => {
    expect(stripVTControlCharacters(draw('FALAR', ['FRUTA'], { visual: 'contraste' }))).to.include('[F]<R> U  T <A>');
  });

  it('fits a quarteto’s four boards and keyboards side by side in 80 columns, leaving 24 lines room for the rest', () => {
    const lines = stripVTControlCharacters(draw(['CARRO', 'PEDRA', 'TERRA', 'FALAR'], MISSES)).split('\n');
    expect(lines[0].match(/A {2}U {2}L {2}A {2}S/g)).to.have.length(4);
    expect(lines.join('\n').match(/ {4}QW/g)).to.have.length(4);
    expect(Math.max(...lines.map(({ length }) => length))).to.be.at.most(80);
    expect(lines.length).to.be.at.most(15);
  });
});
