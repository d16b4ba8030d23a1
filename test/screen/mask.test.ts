import { expect } from 'chai';
import { maskOf, speakMask as spoken } from '../../src/games/view.js';
import { maskLines } from '../../src/screen/characters.js';
import { spansOf } from '../../src/screen/text.js';

const drawMask = (mask) => maskLines(mask).join('\n');
const speakMask = (mask) => spansOf(spoken(mask)).join('');

const showingA = (word) => maskOf(word, (letter) => letter === 'A');

describe('a half-hidden word', () => {
  it('breaks between words, or after a hyphen, to fit a phone', () => {
    expect(drawMask(showingA('RIO GRANDE DO NORTE'))).to.equal('Palavra: _ _ _   _ _ A _ _ _\n_ _   _ _ _ _ _');
    expect(drawMask(showingA('GUARDA-CHUVA'))).to.equal('Palavra: _ _ A _ _ A -\n_ _ _ _ A');
  });

  it('leaves a wide gap between two words', () => {
    expect(drawMask(showingA('SÃO PAULO'))).to.equal('Palavra: _ Ã _   _ A _ _ _');
  });

  it('shows digits and full stops, and does not count them as letters', () => {
    expect(drawMask(showingA('H2O'))).to.equal('Palavra: _ 2 _');
    expect(speakMask(showingA('14-BIS'))).to.equal('3 letras; número 14 no começo; hífen no começo');
    expect(speakMask(showingA('A.C.'))).to.equal(
      '2 letras; ponto depois da posição 1; ponto depois da posição 2; A na posição 1',
    );
  });

  it('reads as a sentence', () => {
    expect(speakMask(showingA('ABACAXI'))).to.equal('7 letras; A nas posições 1, 3 e 5');
    expect(speakMask(showingA('SÃO PAULO'))).to.equal(
      '8 letras; espaço depois da posição 3; Ã na posição 2; A na posição 5',
    );
  });
});
