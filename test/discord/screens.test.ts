import { expect } from 'chai';
import { collect } from '../../scripts/screens/collect.js';
import { SHEETS } from '../../scripts/screens/list.js';
import { flatten, TYPE } from '../support/discord/limits.js';

const [PRIMARY, GREEN] = [1, 3];

describe('every screen that `npm run screens` draws', () => {
  let screens;
  before(async () => {
    screens = [...(await collect(SHEETS))].flatMap(([sheet, shown]) =>
      shown.map(({ name, body }) => ({ name: `${sheet}: ${name}`, parts: flatten(body.components) })),
    );
  });

  const namesWhere = (breaksRule) => screens.filter(({ parts }) => breaksRule(parts)).map(({ name }) => name);
  /** Letters and choices aside, each of which plays a guess. */
  const buttonsIn = (parts) => parts.filter((part) => part.type === TYPE.button && !part.custom_id?.includes('chute='));
  const textOf = (parts) => parts.flatMap(({ content, label }) => content ?? label ?? []).join('\n');

  it('has five buttons at most', () => {
    expect(screens).to.have.length.above(50);
    expect(namesWhere((parts) => buttonsIn(parts).length > 5)).to.deep.equal([]);
  });

  it('has one primary or green button at most', () => {
    const leading = (parts) => buttonsIn(parts).filter(({ style }) => style === PRIMARY || style === GREEN);
    expect(namesWhere((parts) => leading(parts).length > 1)).to.deep.equal([]);
  });

  it('does not speak to a community as to a class', () => {
    // These phrases, and not the bare words, since a clue that is drawn may be about a school.
    const classTalk = /a turma (mais|que)|os alunos|dá a aula|vale nota/i;
    expect(namesWhere((parts) => classTalk.test(textOf(parts)))).to.deep.equal([]);
  });

  it('has no white square and no escaped markup', () => {
    expect(namesWhere((parts) => /⬜|\\<.*\d{17}/.test(textOf(parts)))).to.deep.equal([]);
  });
});
