import { expect } from 'chai';
import { conceal } from '../../src/games/spoilers.js';

describe('a text shown beside a secret', () => {
  const INFLECTIONS = {
    FLOR: 'flor Flores florzinha',
    FLORES: 'flor',
    PÃO: 'pao pães pãozinho',
    LEÃO: 'leões leoa',
    ANIMAL: 'animais',
    PAPEL: 'papéis',
    FÓSSIL: 'fósseis',
    HOMEM: 'homens',
    LUZ: 'luzes',
    AR: 'ares',
    PÉ: 'pés',
    GATO: 'gata gatas gatinhos',
    PROFESSOR: 'professoras',
    CANTAR: 'cantou cantávamos cantando cantariam cantadas cantem cantaram',
    CANTOU: 'cantar canta',
    COMER: 'comeu comia comido',
    FICAR: 'fiquei',
    PASSEAR: 'passeia',
    DORMIR: 'durmo dormiu',
    FAZER: 'fez feito fazem',
    IR: 'vai foi',
    TABLE: 'tables',
    H2O: 'H₂O',
  };
  for (const [word, forms] of Object.entries(INFLECTIONS)) {
    it(`loses the forms of ${word}`, () => {
      for (const form of forms.split(' ')) expect(conceal(`Veja: ${form}!`, [word]), form).to.equal('Veja: …!');
    });
  }

  it('keeps words that only hold the secret or resemble it', () => {
    for (const [word, text] of [
      ['AR', 'Está na árvore, na arte e no mar, a as.'],
      ['SOL', 'Solta o soldado no solo.'],
      ['PARAR', 'Frear para descansar.'],
      ['MAL', 'Mais que ruim, na mala.'],
      ['SÃO PAULO', 'São muitos os que vivem lá.'],
    ]) {
      expect(conceal(text, [word])).to.equal(text);
    }
  });

  it('loses a phrase however it is joined or inflected', () => {
    expect(conceal('Pés de meia, ou pedemeia: poupança.', ['PÉ-DE-MEIA'])).to.equal('…, ou …: poupança.');
    expect(conceal('O filho de D. Pedro I é D Pedro II.', ['D. PEDRO II'])).to.equal('O filho de D. Pedro I é ….');
  });

  it('loses every secret of a game with several', () => {
    expect(conceal('Cães e gatos', ['GATO', 'CÃO'])).to.equal('… e …');
  });

  it('is dropped when it said nothing else', () => {
    expect(conceal('animais', ['ANIMAL'])).to.equal(undefined);
    expect(conceal('🐘', ['ANIMAL'])).to.equal('🐘');
  });
});
