// Every screen that is drawn and checked. Each entry is one sheet of pictures, played in a server of its own.
import { drawableBuiltIns } from '../../src/words/built-in.js';
import { flatten } from '../../test/support/discord/limits.js';
import type { FakeMessage } from '../../test/support/discord/message.js';
import { Guild } from '../../test/support/discord/people.js';
import { until } from '../../test/support/until.js';
import type { Sheets } from './collect.js';

const HOUR_SECONDS = 3600;

/** A guess that fits no board, so that it is refused. */
const NOT_A_WORD = 'zzzzz';

const LIST = 'palavra;dica\ndog;cachorro\ncat;gato\nbird;pássaro\nfish;peixe\nowl;coruja';
const fileOf = (text: string): { bytes: Buffer } => ({ bytes: Buffer.from(text) });

const answersTo = ({ text }: FakeMessage): string[] =>
  [...drawableBuiltIns.values()].filter(({ clue }) => text.includes(clue ?? '')).map(({ word }) => word);

export const SHEETS: Sheets = {
  /** The README's picture. */
  async cover({ guild, ana, bia, admin, show }) {
    await guild.onlyWords('verbo');
    show('/palavra', await ana.guess(await ana.type('/palavra'), 'lição', 'perto', 'nervo'));
    await admin.type('/servidor', { fonte: 'todas' });
    const gallows = await bia.type('/forca', { modo: 'canal', numero: 3 });
    for (const letter of 'AESO') await (letter < 'F' ? ana : bia).press(gallows, letter);
    show('/forca modo:canal', gallows);
    show('/quiz', await ana.type('/quiz', { categoria: 'animais' }));
    show('/destaque', await ana.type('/destaque', { categoria: 'frutas' }));
  },

  async help({ ana, admin, show }) {
    show('/ajuda', await ana.type('/ajuda'));
    for (const label of (await admin.type('/ajuda')).labels) {
      const help = await admin.type('/ajuda');
      if (help.idOf(label).startsWith('ajuda')) show(label, await admin.press(help, label));
    }
    show('/preferencias', await ana.type('/preferencias'));
    show('/servidor', await admin.type('/servidor'));
  },

  async palavra({ ana, bia, show, secretOf }) {
    const board = show('/palavra', await ana.type('/palavra'));
    show('Chutar', await ana.openForm(await ana.guess(board, 'aulas'), 'Chutar'));
    show('a refused guess', await ana.guess(board, 'reajo', NOT_A_WORD));
    show('won', await ana.guess(board, await secretOf(ana.id)));
    show('Compartilhar', await ana.press(board, 'Compartilhar'));
    show('Análise', await ana.press(board, 'Análise'));
    const dueto = show('Dueto', await bia.type('/palavra', { modo: 'dueto', chute: 'aulas' }));
    show('Desistir', await bia.press(dueto, 'Desistir'));
    show('given up', await bia.press(dueto, 'Confirmar'));
    show('Quarteto', await bia.guess(await bia.type('/palavra', { modo: 'quarteto' }), 'aulas', 'reajo', 'fugiu'));
  },

  async games({ guild, ana, bia, admin, show, secretOf }) {
    const gallows = await ana.type('/forca', { categoria: 'animais' });
    show('/forca', await ana.guess(gallows, 'a', 'w'));
    show('won', await ana.guess(gallows, await secretOf(ana.id)));
    const board = show('/destaque', await ana.type('/destaque', { categoria: 'frutas' }));
    show('won', await ana.guess(board, await secretOf(ana.id)));
    show('a race', await bia.type('/destaque', { modo: 'canal', nivel: 'dificil' }));
    await bia.guess(await bia.type('/destaque', { modo: 'canal' }), await secretOf(guild.channelId));
    const quiz = show('/quiz', await ana.type('/quiz'));
    show('answered', await ana.press(quiz, quiz.labels[0] ?? ''));
    while (quiz.labels.includes('Desistir')) await ana.press(quiz, quiz.labels[0] ?? '');
    show('over', quiz);
    show('/quiz modo:escrever', await bia.type('/quiz', { modo: 'escrever' }));
    show('/palavra modo:canal', await admin.guess(await admin.type('/palavra', { modo: 'canal' }), 'aulas'));
  },

  async cruzadas({ guild, ana, bia, admin, show }) {
    const board = show('/cruzadas', await ana.type('/cruzadas'));
    const answers = answersTo(board);
    show('two found', await ana.guess(board, ...answers.slice(0, 2)));
    const form = show('Revelar letra', await ana.openForm(board, 'Revelar letra'));
    await ana.submit(board, form, { chute: flatten(form.components).at(-1)?.options?.[0]?.label ?? '' });
    for (const answer of answers.slice(2)) if (board.labels.includes('Chutar')) await ana.guess(board, answer);
    show('won', board);
    show('Compartilhar', await ana.press(board, 'Compartilhar'));
    const shared = await bia.type('/cruzadas', { modo: 'canal' });
    show('modo:canal', await ana.guess(shared, ...answersTo(shared).slice(0, 2)));
    await admin.type('/desafio', { jogo: 'cruzadas', categoria: 'ciências', rodadas: 12 });
    const test = await bia.press(await until(() => guild.posts.find(({ text }) => text.includes('preparou'))), 'Jogar');
    show('a test of 12 words', await bia.guess(test, ...answersTo(test).slice(0, 2)));
  },

  async visuals({ guild, ana, bia, show }) {
    await guild.onlyWords('falar, pé-de-moleque', { categoria: 'lição' });
    for (const [member, visual] of [
      [ana, 'contraste'],
      [bia, 'texto'],
    ] as const) {
      await member.type('/preferencias', { visual });
      const board = show(`${visual}: /palavra`, await member.type('/palavra', { chute: 'fruta' }));
      await member.guess(board, 'falar');
      show(`${visual}: /destaque`, await member.type('/destaque'));
      show(`${visual}: /forca`, await member.type('/forca', { chute: 'a' }));
      show(`${visual}: /stats`, await member.type('/stats'));
      show(`${visual}: /ranking`, await member.type('/ranking'));
    }
  },

  async dictionary({ admin, ana, show }) {
    const dica = 'É o quê? Pergunte a <@1234567890123456789> <:pensando:1234567890123456789>';
    show('add', await admin.type('/dicionario add', { palavra: 'xodó', categoria: 'afeto', dica }));
    show('importar', await admin.type('/dicionario importar', { arquivo: fileOf(LIST), categoria: 'inglês' }));
    const doubtful = await admin.type('/dicionario importar', { arquivo: fileOf('É o quê? - cafuné') });
    show('importar, in doubt', doubtful);
    show('Ajustar', await admin.openForm(doubtful, 'Ajustar'));
    show('listar', await admin.type('/dicionario listar'));
    show('editar', await admin.type('/dicionario editar', { palavra: 'dog', dica: 'cão' }));
    show('remover', await admin.type('/dicionario remover', { palavra: 'owl' }));
    show('limpar', await admin.type('/dicionario limpar', { categoria: 'inglês' }));
    show('/significado', await ana.type('/significado', { palavra: 'xodó' }));
    show('not an editor', await ana.type('/dicionario listar'));
  },

  async challenge({ guild, admin, ana, bia, show }) {
    const options = { jogo: 'destaque', palavras: 'girafa, tucano', titulo: 'Bichos', dicas: true };
    show('/desafio', await admin.type('/desafio', options));
    const card = show('its card', await until(() => guild.posts[0]));
    const board = show('Jogar', await ana.press(card, 'Jogar'));
    show('a round won', await ana.guess(board, board.text.includes('pescoço') ? 'girafa' : 'tucano'));
    await bia.giveUp(await bia.press(card, 'Jogar'));
    show('Resultado', await ana.press(card, 'Resultado'));
    const results = show('Resultado, for an editor', await admin.press(card, 'Resultado'));
    show('Encerrar agora', await admin.press(results, 'Encerrar agora'));
    await admin.press(results, 'Confirmar');
    await until(() => card.text.includes('terminou'));
    show('ended', card);
    show('Ver desafios', await ana.pressId(board, 'desafio?acao=listar'));
    const report = show('/relatorio', await admin.type('/relatorio'));
    show('Quem aprendeu', await admin.press(report, 'Quem aprendeu'));
    const due = show('/revisar', await bia.type('/revisar'));
    const review = show('a review', await bia.press(due, 'Revisar 1 palavra'));
    show('its end', await bia.press(review, review.text.includes('pescoço') ? 'GIRAFA' : 'TUCANO'));
  },

  async match({ ana, bia, show, secretOf }) {
    const card = show('/disputa', await ana.type('/disputa', { jogo: 'destaque', rodadas: 1 }));
    const [anas, bias] = [show('waiting', await ana.press(card, 'Jogar')), await bia.press(card, 'Jogar')];
    await ana.press(card, 'Começar');
    await until(() => [card, anas, bias].every(({ text }) => text.includes('rodada 1')));
    show('a round', card);
    show('its board', anas);
    await ana.press(card, 'Pausar');
    await until(() => card.labels.includes('Continuar'));
    await ana.press(show('paused', card), 'Continuar');
    await until(() => card.labels.includes('Pausar'));
    const word = await secretOf(ana.id);
    show('solved', await ana.guess(anas, word));
    await bia.guess(bias, word);
    await until(() => card.text.includes('pódio'));
    show('the podium', card);
    show('Resultado', await bia.press(card, 'Resultado'));
  },

  async daily({ guild, admin, ana, bia, show, secretOf }) {
    show('/diaria', await ana.type('/diaria'));
    show('/stats, with no games', await ana.type('/stats'));
    for (const member of [bia, admin, ana]) {
      const board = await member.type('/diaria', { jogo: 'palavra', chute: 'aulas' });
      await member.guess(board, await secretOf(member.id));
      if (member !== ana) continue;
      await ana.press(show('a daily won', board), 'Compartilhar');
      show('Compartilhar', await until(() => guild.posts[0]));
      show('Ver jogos', await ana.press(board, 'Ver jogos'));
    }
    for (const game of ['/forca', '/destaque', '/palavra'])
      await ana.guess(await ana.type(game), await secretOf(ana.id));
    show('/diaria, later', await ana.type('/diaria'));
    show('/stats', await ana.type('/stats'));
    show('/stats jogo', await ana.type('/stats', { jogo: 'diaria' }));
    show('/ranking', await ana.type('/ranking'));
    const member = show('/membro', await admin.type('/membro', { membro: ana.id }));
    show('Anular ou devolver', await admin.openForm(member, 'Anular ou devolver'));
    show('Tirar do ranking', await admin.press(member, 'Tirar do ranking'));
  },

  /** Last, since it moves the clock. */
  async month({ discord, guild, admin, ana, bia, show, secretOf, skip }) {
    const postWith = (text: string): Promise<FakeMessage> =>
      until(() => guild.posts.find((post) => post.text.includes(text)));
    const joined = new Guild(discord, undefined, undefined, { greetsIn: 'channel' });
    show('the greeting', await until(() => joined.posts[0]));
    show('/servidor canal', await admin.type('/servidor', { canal: guild.channelId }));
    show('the day’s post', await postWith('Ninguém jogou'));
    for (const member of [bia, ana])
      await member.guess(await member.type('/diaria', { jogo: 'palavra' }), await secretOf(member.id));
    await skip(10);
    show('later', await postWith('Bia e Ana'));
    show('lembrete', await ana.type('/preferencias', { lembrete: 10 }));
    await skip(25 * HOUR_SECONDS);
    show('the next morning', await postWith('Ontem'));
    show('the reminder', await until(() => ana.directMessages[0]));
    show('/diaria dia, played', await ana.type('/diaria', { dia: '1/3' }));
    show('/diaria dia, missed', await admin.type('/diaria', { dia: 'ontem', chute: 'aulas' }));
    await skip(27 * 24 * HOUR_SECONDS);
    show('Campeões', await ana.press(show('the podium', await postWith('pódio')), 'Campeões'));
    show('last month', await ana.type('/ranking', { periodo: 'mes-passado' }));
  },
};
