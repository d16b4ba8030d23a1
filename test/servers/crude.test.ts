import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { crudeWords } from '../../src/access/crude-list.js';
import { isCrude, withoutCrude } from '../../src/access/filter.js';

const catches = (...texts: string[]) => expect(texts.filter((text) => !isCrude(text))).to.deep.equal([]);
const passes = (...texts: string[]) => expect(texts.filter(isCrude)).to.deep.equal([]);

const samples = (name: string) => readFileSync(`test/servers/filter/${name}.txt`, 'utf8').match(/^[^#\n].*/gm);

describe('the filter of crude words', () => {
  it('catches every crude sample, and hides all that it catches', () => {
    catches(...samples('crude'));
    passes(...samples('crude').map(withoutCrude));
  });

  it('passes every ordinary sample', () => {
    passes(...samples('ordinary'));
  });

  it('catches insults, slurs and abbreviations in any case, inflected or without accents', () => {
    catches('OTÁRIO', 'otarias', 'Idiota', 'viadinho', 'retardada', 'fdp', 'VSF', 'karalho', 'merda_123');
  });

  it('tells an ordinary word from a crude one by its accents', () => {
    passes('COCO', 'cocos', 'coço', 'bocal', 'CÁGADO', 'cágado'.normalize('NFD'));
    catches('COCÔ', 'cocô'.normalize('NFD'), 'CAGADO');
  });

  it('catches a phrase of innocent words, also when run together', () => {
    catches('seu macaco', 'picolé de asfalto', 'vaisefuder', 'filho-da-puta', 'vai tomarnocu');
    passes('o livro é seu, macaco é o meu', 'por rã', 'alta como sua mãe', 'a abelha pica');
  });

  it('catches a word spelt out, but not inside a longer one', () => {
    catches('p u t a', 'P-U-T-A', 'f.d.p.', 'm. e. r. d. a', 'p.u-t a', 'ele é i d i o t a', 'v a i s e f u d e r');
    passes('d i s p u t a', 'C-O-M-P-U-T-A-D-O-R', 'c u e c a', 'c o c o');
  });

  it('sees through stretched, decorative and invisible characters', () => {
    catches('porrrraaaa', 'ｍｅｒｄａ', 'mer\u200bda');
  });

  it('passes ordinary words and names', () => {
    passes('', 'COMPUTADOR', 'DISPUTA', 'PICA-PAU', 'pica pau', 'PAU-BRASIL', 'CACHORRO', 'FRANGO', 'COMER');
    passes('TORNEIRA', 'PIRANHA', 'MACACO', 'BURRO', 'GALINHA', 'Ana Pinto', 'Rego', 'Bráulio', 'Cunha');
  });

  it('passes every built-in word and clue', () => {
    passes(...readFileSync('data/entries.tsv', 'utf8').split(/[\t\n]/));
  });

  it('hides each crude word or phrase and leaves the rest as typed', () => {
    expect(withoutCrude('🙂 O admin é um otário!')).to.equal('🙂 O admin é um ***!');
    expect(withoutCrude('Filho da puta, p.u.t.a m.e.r.d.a')).to.equal('***, ***');
    expect(withoutCrude('i-d-i-o-t-a b-o-s-t-a')).to.equal('*** ***');
    expect(withoutCrude('6º A: que p0rr4, m3rdaa!')).to.equal('6º A: que ***, ***!');
    expect(withoutCrude('O  pica-pau comeu coco')).to.equal('O  pica-pau comeu coco');
  });

  it('lists its single words in plain capitals', () => {
    expect(crudeWords()).to.include.members(['PORRA', 'OTARIO', 'MERDA', 'RETARDADO']);
    expect(crudeWords().filter((word) => /[^A-Z]/.test(word))).to.deep.equal([]);
  });
});
