import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect } from 'chai';
import { createApp } from '../../bin/app.js';
import { backUp } from '../../src/store/database/backup.js';
import { openStore } from '../../src/store/store.js';
import { scratchFolder } from '../support/database.js';
import { run } from '../support/executable.js';
import { useStage } from '../support/stage.js';
import { exhaustingFile } from '../support/workbook.js';

describe('an import @slow', () => {
  const s = useStage();

  async function inDatabase(look) {
    const store = await openStore(s.database);
    return look(store).finally(store.close);
  }

  it('is adjusted after a restart, stays out of backups, and has its file deleted after a day', async () => {
    const { admin } = s.guild;
    let bot = await s.start();
    const preview = await admin.type('/dicionario importar', { arquivo: { bytes: Buffer.from('voar,xpqzw') } });
    await bot.stop();

    const path = join(scratchFolder(), 'copia');
    await inDatabase(async (store) => {
      expect(await store.db.import.count()).to.equal(1);
      await backUp(store, path);
    });
    expect(gunzipSync(readFileSync(path)).toString()).to.not.include('xpqzw');

    bot = await s.start();
    // A process is slow on its first request, and a form cannot be deferred.
    expect((await admin.type('/dicionario listar')).text).to.include('não há palavras próprias');
    await admin.press(await admin.fill(preview, 'Ajustar', { colunas: 'dica, palavra' }), 'Importar');
    expect((await admin.type('/dicionario listar')).text).to.include('XPQZW: voar');

    await bot.stop();
    await inDatabase(async ({ db }) => {
      for (const [hours, kept] of [
        [23, 1],
        [25, 0],
      ]) {
        const clock = () => new Date(Date.now() + hours * 3_600_000);
        await createApp(db).runDueJobs({ now: clock }, { serverId: s.guild.id })[Symbol.asyncIterator]().next();
        expect(await db.import.count()).to.equal(kept);
      }
    });
  });

  it('is refused, and the bot plays on, when its file would exhaust the reader', async () => {
    const { admin } = s.guild;
    await s.start();
    const send = (bytes) => admin.type('/dicionario importar', { arquivo: { bytes } });
    const [refusal, board] = await Promise.all([send(exhaustingFile()), admin.type('/palavra', { chute: 'aulas' })]);
    expect(refusal.text).to.include('Nada foi importado').and.include('MB de memória');
    expect(board.text).to.include('Restam 5');
    expect((await send(Buffer.from('xpqzw'))).text).to.include('1 palavra adicionada');
  });

  it('is pasted, adjusted and confirmed in the terminal', async () => {
    const paste = ['/dicionario colar categoria:aula', 'voar\txpqzw', '', 'nadar\twzqpx', '.', ''];
    const adjust = ['2', 'dica, palavra', '', '', '3', ''];
    const { stdout } = await run(['terminal'], { database: s.database }, [
      ...paste,
      ...adjust,
      '1',
      '/dicionario listar',
    ]);
    expect(stdout).to.include('Enter para manter “tabulação”');
    expect(stdout.split('Dicionário: 2 palavras')[1]).to.include('XPQZW (aula): voar');
  });
});
