import { expect } from 'chai';
import { useCalendar } from '../support/calendar.js';
import { until } from '../support/until.js';

describe('a daily among friends', () => {
  const w = useCalendar();
  beforeEach(() => w.goTo('2041-03-04T10:00:00'));

  it('says where you stand, and shows the others’ colours only once you have finished', async () => {
    const first = await w.playDaily(w.ana, 3);
    expect(first.text).to.include('primeira pessoa');
    expect((await w.bia.pressId(first, first.idOf('Ver jogos'))).text).to.include('quem já terminou');
    const [best, loser] = w.guild.members(2);
    expect((await w.playDaily(best, 2)).text).to.include('1º lugar entre 2 pessoas');
    expect((await w.playDaily(loser, 0)).text).to.include('2 de 3 pessoas acertaram');
    const board = await w.playDaily(w.bia, 3);
    expect(board.text).to.include('2º lugar entre 4 pessoas');

    const { text } = await w.bia.press(board, 'Ver jogos');
    expect(text.match(/^.* (não )?acertou.*/gm)).to.deep.equal([
      'Aluno 01 acertou em 2 tentativas.',
      'Ana acertou em 3 tentativas.',
      'Aluno 02 não acertou.',
    ]);
    expect(text.match(/🟩🟩🟩🟩🟩/g)).to.have.length(2);
    expect(text).not.to.match(/[A-Z]{5}|<:/);
  });

  describe('that is shared', () => {
    const playAll = async () => [
      await w.playDaily(w.ana, 2),
      await w.playDaily(w.ana, 3, 'dueto'),
      await w.playDaily(w.ana, 5, 'quarteto'),
    ];

    it('makes one message for a member, which grows, even hours later', async () => {
      const [palavra, dueto, quarteto] = await playAll();
      await w.ana.press(palavra, 'Compartilhar');
      await w.settle();
      expect((await w.ana.press(dueto, 'Compartilhar')).text).to.include('entrou na mensagem');
      await until(() => w.guild.posts[0].text.includes('Também jogou Dueto'));
      await w.goTo('2041-03-04T15:00:00');
      await w.ana.press(quarteto, 'Compartilhar');
      await until(() =>
        /Ana jogou Palavra do dia[^]*Também jogou Dueto[^]*Também jogou Quarteto/.test(w.guild.posts[0].text),
      );
      await w.bia.press(await w.playDaily(w.bia, 2), 'Compartilhar');
      expect(w.guild.posts).to.have.length(2);
    });

    it('makes one message of three shared at once', async () => {
      await Promise.all((await playAll()).map((board) => w.ana.press(board, 'Compartilhar')));
      await until(() => w.guild.posts[0]?.text.match(/ jogou /g).length === 3);
      expect(w.guild.posts).to.have.length(1);
    });

    it('can be shared again once its message has been deleted', async () => {
      const [palavra, dueto] = await playAll();
      w.discord.messages.delete((await w.ana.press(palavra, 'Compartilhar')).id);
      await w.settle();
      await w.ana.press(dueto, 'Compartilhar');
      await until(async () => (await w.db.game.count({ where: { ownerId: w.ana.id, shared: true } })) === 0);
      expect((await w.ana.press(dueto, 'Compartilhar')).text).to.include('Ana jogou Dueto');
    });
  });

  describe('of another day', () => {
    it('is played for nothing, with that day’s word, once', async () => {
      const { words } = await w.playDaily(w.ana, 2);
      await w.goTo('2041-03-06T10:00:00');
      const board = await w.bia.type('/diaria', { dia: '4 de março' });
      expect(board.text)
        .to.include('Palavra do dia nº 1, de 04/03/2041')
        .and.include('não conta para o ranking nem para a sequência');
      expect((await w.bia.type('/diaria', { chute: words[0] })).text)
        .to.include('Você acertou em 1 tentativa')
        .and.not.include('pontos');
      expect((await w.bia.type('/stats')).text).to.include('ainda não terminou');
      expect((await w.bia.type('/diaria', { dia: '4/3' })).text).to.include('não perdeu nenhum');
      expect(await w.db.dailyWord.count({ where: { serverId: w.guild.id } })).to.equal(1);
    });

    it('does not take the guess meant for today’s, once it has been left for a day', async () => {
      await w.playDaily(w.ana, 2);
      await w.goTo('2041-03-06T10:00:00');
      await w.bia.type('/diaria', { dia: '4/3' });
      await w.goTo('2041-03-07T10:00:00');
      expect((await w.bia.type('/diaria', { chute: 'aulas' })).text).to.include('Palavra do dia nº 2');
    });

    it('offers the nearest for a day that is open, was played, or had no game, and draws nothing', async () => {
      await w.playDaily(w.ana, 2);
      await w.goTo('2041-03-05T10:00:00');
      await Promise.all([w.playDaily(w.ana, 2), w.playDaily(w.bia, 2)]);
      await w.goTo('2041-03-08T10:00:00');
      await w.playDaily(w.ana, 2);
      await w.goTo('2041-03-09T05:00:00');
      for (const dia of ['ontem', 'hoje', '5/3', '1/3', '10/03/2050'])
        expect((await w.bia.type('/diaria', { dia })).labels, dia).to.include('Jogar o de 04/03');
      await w.goTo('2041-03-09T06:01:00');
      const offer = await w.bia.type('/diaria', { dia: '7/3' });
      expect((await w.bia.press(offer, 'Jogar o de 08/03')).text).to.include('nº 3, de 08/03/2041');
      expect((await w.bia.type('/diaria', { dia: '31/2' })).text).to.include('Não entendi a data');
      expect(await w.db.dailyWord.count({ where: { serverId: w.guild.id } })).to.equal(3);
    });
  });

  describe('with a reminder', () => {
    const opened = () => w.discord.requests.filter(({ json }) => json?.recipient_id === w.ana.id);
    const isOn = async () => (await w.ana.type('/preferencias')).labels.includes('Parar o lembrete');

    it('sends one direct message at that hour by the server’s clock, only while the Palavra is unplayed', async () => {
      await w.admin.type('/servidor', { fuso: 'America/Manaus' });
      expect(await isOn()).to.equal(false);
      await w.ana.type('/preferencias', { lembrete: 19 });
      await w.goTo('2041-03-04T19:59:00');
      expect(w.ana.directMessages).to.deep.equal([]);
      await w.goTo('2041-03-04T20:00:01');
      const reminder = await until(() => w.ana.directMessages[0]);
      expect(reminder.link).to.equal(`https://discord.com/channels/${w.guild.id}/${w.guild.channelId}`);

      await w.goTo('2041-03-05T12:00:00');
      await w.playDaily(w.ana, 2);
      await w.goTo('2041-03-05T20:00:01');
      await w.goTo('2041-03-06T23:00:00');
      expect(w.ana.directMessages).to.have.length(1);
      await w.goTo('2041-03-07T20:00:01');
      await until(() => w.ana.directMessages[1]);
      expect(opened()).to.have.length(1);

      await w.ana.in().press(reminder, 'Parar o lembrete');
      await w.goTo('2041-03-08T20:00:01');
      expect(w.ana.directMessages).to.have.length(2);
    });

    it('stops when Discord refuses it', async () => {
      w.discord.closedDirects.add(w.ana.id);
      await w.ana.type('/preferencias', { lembrete: 11 });
      await w.goTo('2041-03-04T11:00:01');
      await until(async () => !(await w.db.reminder.count({ where: { userId: w.ana.id } })));
      expect(await isOn()).to.equal(false);
    });

    it('stops after two weeks unheeded, and says so', async () => {
      await w.ana.type('/preferencias', { lembrete: 9 });
      await w.goTo('2041-03-06T10:00:00');
      await w.playDaily(w.ana, 2);
      await w.goTo('2041-03-19T09:00:01');
      expect((await until(() => w.ana.directMessages[0])).text).not.to.include('último');
      await w.goTo('2041-03-20T09:00:01');
      expect((await until(() => w.ana.directMessages[1])).text).to.include('último lembrete');
      expect(await isOn()).to.equal(false);
    });

    it('is in a player’s data, and goes with it', async () => {
      const screen = await w.ana.type('/preferencias', { lembrete: 9 });
      const { files } = await w.ana.press(screen, 'Baixar meus dados');
      expect(JSON.parse(files['meus-dados.json']).lembrete).to.deep.equal({ servidor: w.guild.id, hora: 9 });
      await w.ana.press(await w.ana.press(screen, 'Apagar meus dados'), 'Confirmar');
      expect(await isOn()).to.equal(false);
    });
  });
});
