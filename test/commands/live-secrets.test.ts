// No live secret on any screen, for any role that should not have it.
import { expect } from 'chai';
import { commandsFor } from '../../commands/index.js';
import { GAMES } from '../../src/games/index.js';
import { formatCall } from '../../src/screen/call.js';
import { openClass } from '../support/school.js';

/** Each category is named after its one playable word, which the board must hide until the word is shown. */
const LISTS = { 'xpqza e companhia': ['xpqza', 'xpqzb', 'xpqzc'], 'kkwya e companhia': ['kkwya', 'kkwyb', 'kkwyc'] };

const shownIn = ({ message, form, post, edit }) =>
  JSON.stringify([message, form, post, edit], (key, value) =>
    key === 'bytes' ? Buffer.from(value.data ?? value).toString() : value,
  );

/** Every command and every button that a command declares, with each set of arguments. */
function everyCall(argumentSets) {
  return commandsFor(GAMES).flatMap(({ name, buttons = {}, subcommands = [] }) =>
    [undefined, ...Object.keys(buttons), ...subcommands.map((sub) => sub.name)].flatMap((acao) =>
      argumentSets.map((args) => ({ command: name, args: { ...args, ...(acao && { acao }) } })),
    ),
  );
}

/** Makes the calls, presses all that they lead to, and returns everything that was shown. */
async function explore(person, calls, isAllowed = () => true) {
  const made = new Set();
  const seen = [JSON.stringify(await person.home())];
  async function visit(call, depth) {
    if (made.has(formatCall(call)) || !isAllowed(call)) return;
    made.add(formatCall(call));
    const reply = await person.call(call);
    expect(reply.text, formatCall(call)).not.to.include('Não consegui concluir');
    seen.push(shownIn(reply));
    const buttons = reply.message?.buttons?.filter(({ key }) => !key) ?? [];
    for (const button of depth > 0 ? buttons : []) await visit(button.call, depth - 1);
  }
  for (const call of calls) await visit(call, 2);
  return seen.join('\n');
}

describe('with a test and a match both open', () => {
  let school, ana, bia, desafio, seat, boards;
  const wordsIn = (text) => [...new Set(text.match(/XPQZ[A-C]|KKWY[A-C]/g))];

  before(async () => {
    school = await openClass();
    const { teacher } = school;
    for (const [categoria, words] of Object.entries(LISTS))
      await teacher.call('dicionario?acao=add', { palavra: words.join(), categoria, dica: 'Pista secreta.' });
    await teacher.call('servidor?desafios=todos&fonte=servidor');
    [ana, bia] = [await school.pupil('Ana'), await school.pupil('Bia')];
    const [tested, matched] = Object.keys(LISTS);
    desafio = (await teacher.call('desafio?jogo=forca&rodadas=2', { categoria: tested })).message.buttons[0].call.args
      .desafio;
    ({ playerScreen: seat } = (
      await teacher.call('disputa?jogo=forca&rodadas=3&tempo=600', { categoria: matched })
    ).message.projector);
    for (const pupil of [ana, bia]) await pupil.call(seat);
    await teacher.call(seat, { acao: 'comecar' });
    await school.run(1);
    boards = [await ana.call(seat), await ana.call('desafio?acao=jogar', { desafio })];
    for (const board of boards) await ana.guess(board, 'm');
  });

  it('a pupil who gives rounds up gets no word, meaning or hidden category from any command or button', async () => {
    for (const board of boards) {
      const [word, { text }] = [await school.secretOf(board), await ana.giveUp(board)];
      expect(text)
        .to.include('Você desistiu')
        .and.not.match(new RegExp(`${word}|Pista`, 'i'));
    }
    const ids = { desafio, disputa: seat.args.disputa, confirmar: 'sim', rodada: '1' };
    const seen = await explore(
      ana,
      everyCall([
        ...boards.map(({ message }) => ({ ...ids, partida: message.board.id })),
        { ...ids, desafio: ids.disputa },
        ...Object.keys(LISTS).map((categoria) => ({ categoria, jogo: 'destaque', rodadas: '1' })),
        { categoria: 'servidor', modo: 'canal' },
        { formulario: 'sim' },
      ]),
    );
    expect(wordsIn(seen)).to.deep.equal([]);
    expect(seen).to.include('ficam ocultas').and.not.include('Pista secreta');
  });

  it('nor can they tell its words from the rest of the list, by looking them up or guessing them', async () => {
    const caio = await school.pupil('Caio');
    const free = await caio.call('diaria?jogo=dueto');
    for (const word of Object.values(LISTS).flat()) {
      expect((await caio.call('significado', { palavra: word })).text).to.match(/^Não encontrei/);
      expect((await caio.guess(free, word)).text).to.include('Não conheço');
    }
    expect((await bia.call('significado?palavra=casa')).text).to.include('no meio de uma rodada');
  });

  it('the projector shows none, on anything that it leads to or on the report', async () => {
    const start = [
      { ...seat, args: { ...seat.args, acao: 'cartao' } },
      { command: 'relatorio', args: {} },
    ];
    const seen = await explore(school.teacher, start, ({ args }) => !args.confirmar && args.acao !== 'jogar');
    expect(seen).to.include('Relatório').and.include('Resultado');
    expect(wordsIn(seen + JSON.stringify(school.pushes))).to.deep.equal([]);
  });
});
