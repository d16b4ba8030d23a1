import { expect } from 'chai';
import fc from 'fast-check';
import { formatCall, parseCall } from '../../src/screen/call.js';
import { check } from '../support/round.js';

describe('a saved call', () => {
  it('parses back to itself', () => {
    const args = fc.dictionary(fc.stringMatching(/^[a-z]+$/), fc.string({ unit: 'grapheme' }));
    check(
      fc.property(
        args,
        (given) =>
          void expect(parseCall(formatCall({ command: 'forca', args: given }))).to.deep.equal({
            command: 'forca',
            args: { ...given },
          }),
      ),
    );
  });
});
