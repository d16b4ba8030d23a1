import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'chai';
import { run, travel } from '../support/executable.js';
import { describeWithPowerCuts, Disk, randomFrom } from '../support/power-cut.js';
import { useStage } from '../support/stage.js';
import { until } from '../support/until.js';
import { exhaustingFile } from '../support/workbook.js';

const MISSES = ['AULAS', 'REAJO', 'ATIRE', 'FUGIU', 'COMEU'];

describeWithPowerCuts('a bot on the default database @slow', () => {
  const s = useStage();

  it('keeps every answered guess through a crashing file, a backup and a power cut', async () => {
    const disk = new Disk();
    await travel(s.discord, '2041-03-04T15:00:00Z');
    const bot = await s.start({ ...disk.powerOn(), fakeClock: true });
    const answered = new Map();
    const failures = [];
    let isOn = true;
    async function play() {
      while (isOn) {
        const member = s.guild.member();
        for (const [turn, chute] of MISSES.entries()) {
          const { text } = await member.type('/palavra', { chute });
          if (text.includes(chute)) answered.set(member, MISSES.slice(0, turn + 1));
          else failures.push(text);
          await sleep(50);
        }
      }
    }
    // A guess that the cut leaves unanswered never settles.
    for (let table = 0; table < 4; table++) play().catch((error) => isOn && failures.push(error));
    const morePlay = () => ((before) => until(() => answered.size >= before + 8))(answered.size);

    await morePlay();
    const { text } = await s.guild.admin.type('/dicionario importar', { arquivo: { bytes: exhaustingFile() } });
    expect(text).to.include('MB de memória');
    await morePlay();
    await travel(s.discord, '2041-03-05T15:00:00Z', bot);
    const backup = join(disk.database.folder, 'backups', 'verbete-2041-03-05.backup.gz');
    await until(() => existsSync(backup));
    await morePlay();
    isOn = false;
    await disk.cut(bot, randomFrom(1));

    const again = await s.start({ database: disk.database, fakeClock: true });
    expect(failures).to.deep.equal([]);
    for (const [member, guesses] of answered)
      expect((await member.type('/palavra')).text.match(/[A-Z]{5}/g)).to.include.members(guesses);
    await again.stop();
    expect((await run(['restore', backup], { database: s.database })).stdout).to.match(
      /\d\d partidas.*\nCópia restaurada/,
    );
  });
});
