import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'chai';
import { stopAll, Verbete } from '../support/executable.js';
import { freePort } from '../support/ports.js';
import { describeWithPowerCuts, Disk, randomFrom } from '../support/power-cut.js';
import { Site } from '../support/site.js';
import { until } from '../support/until.js';

/** `.ci/run` asks for a hundred. */
const CUTS = Number(process.env.TEST_POWER_CUTS ?? 6);
const CUTS_A_DISK = Math.min(CUTS, 25);
const LETTERS = 'ABCDEFGHIJKLM';

/** Plays hangmen until the server stops answering, noting each move that was answered. */
async function play(player) {
  for (;;) {
    const board = await player.caller.call('forca?categoria=servidor');
    const { id, guesses } = board.screen.board;
    player.answered.set(id, guesses);
    for (const letter of LETTERS.slice(guesses)) {
      player.answered.set(id, (await player.caller.guess(board, letter)).screen.board.guesses);
      await sleep(200);
    }
  }
}

describeWithPowerCuts('a power cut @slow', () => {
  afterEach(stopAll);

  for (let seed = 1; seed <= CUTS / CUTS_A_DISK; seed++) {
    it(`at any moment loses no answered move, and it starts again: ${CUTS_A_DISK} cuts, from seed ${seed}`, async function () {
      this.timeout(CUTS_A_DISK * 60_000);
      const random = randomFrom(seed * 7919);
      const [disk, port] = [new Disk(), await freePort()];
      const players = [];
      const moves = () => players.flatMap(({ answered }) => [...answered.values()]).reduce((sum, n) => sum + n, 0);
      let startMs = 3000;
      let teacher;

      async function start() {
        const begun = performance.now();
        const site = await Site.launch(port, disk.powerOn());
        startMs = performance.now() - begun;
        if (!teacher) {
          const classroom = await site.newClass('6º A', LETTERS);
          for (let pupil = 0; pupil < 8; pupil++)
            players.push({ caller: await classroom.pupil(`Aluno ${pupil}`), answered: new Map() });
          teacher = classroom.teacher;
        }
        for (const { caller, answered } of players) {
          for (const [partida, guesses] of answered)
            expect((await caller.call('forca', { partida })).screen.board?.guesses).to.be.at.least(guesses);
        }
        return site;
      }

      for (let cut = 0; cut < CUTS_A_DISK; cut++) {
        // The first falls while the database is being created, and some others during its recovery.
        if (cut === 0 || random() < 0.2) {
          const launch = disk.powerOn();
          const starting = new Verbete(['web'], { ...launch, env: { ...launch.env, WEB_PORT: String(port) } });
          await sleep((0.4 + 0.6 * random()) * startMs);
          await disk.cut(starting, random);
          continue;
        }
        const site = await start();
        const before = moves();
        const playing = Promise.allSettled([...players.map(play), teacher.open('copia/baixar', { body: {} })]);
        await until(() => moves() > before);
        await sleep(1000 * random());
        await disk.cut(site.process, random);
        for (const { reason } of await playing) expect(reason?.code ?? 'ECONNRESET', reason).to.match(/^(ECONN|EPIPE)/);
      }
      await start();
      expect(moves()).to.be.above(0);
    });
  }
});
