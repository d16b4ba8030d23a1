import { fileURLToPath } from 'node:url';
import { expect } from 'chai';
import { Guild } from '../support/discord/people.js';
import { stopAll, travel } from '../support/executable.js';
import { restoreInto } from '../support/restore.js';
import { useStage } from '../support/stage.js';

const fixture = (name) => fileURLToPath(new URL(`../fixtures/${name}.backup.gz`, import.meta.url));

describe('a dictionary stored by the first release', () => {
  const s = useStage();
  let admin;
  const listing = async () => (await admin.type('/dicionario listar')).text;

  async function upgrade(name) {
    await restoreInto(s.database, fixture(name));
    await travel(s.discord, '2026-12-25T16:00:00Z');
    ({ admin } = new Guild(s.discord, '1000000000000000000'));
    await s.start({ fakeClock: true });
  }

  it('keeps its Atualizar and Desfazer, and takes a word in a second category', async () => {
    await upgrade('format-1');
    const message = await admin.type('/ajuda');
    await admin.pressId(message, 'dicionario?acao=atualizar&lote=Xun-0QWbzCSz');
    await admin.type('/dicionario add', { palavra: 'fogão', categoria: 'futebol', dica: 'Apelido de um clube.' });
    expect(await listing())
      .to.include('FOGÃO (cozinha, fácil): Outra dica.')
      .and.include('Apelido de um clube.');
    await admin.pressId(message, 'dicionario?acao=desfazer&lote=OZ7CsyC92ogj');
    expect(await listing())
      .to.include('FOGÃO (futebol')
      .and.not.include('cozinha');
  });

  it('migrates whole, and comes back from /dicionario limpar after a restart', async () => {
    await upgrade('format-1.open-games');
    const before = await listing();
    for (const word of ['PEDRA', 'FOGÃO', 'CARRO', 'TERRA', 'TIGRE', 'NUVEM', 'LIVRO', 'PRAIA', 'ABACAXI (corrida']) {
      expect(before).to.include(word);
    }
    const done = await admin.press(await admin.type('/dicionario limpar'), 'Confirmar');
    await stopAll();
    await s.start({ fakeClock: true });
    expect(await listing()).to.include('não há palavras próprias');
    await admin.press(done, 'Desfazer');
    expect(await listing()).to.equal(before);
  });
});
