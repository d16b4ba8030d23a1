import { expect } from 'chai';
import { useWorld } from '../support/world.js';

describe('/servidor and /ajuda', () => {
  const w = useWorld();

  it('makes a role’s members editors, but not managers, until it is cleared', async () => {
    w.ana.roles = ['555'];
    const settings = await w.admin.type('/servidor', { cargo: '555' });
    expect(settings.text).to.include('<@&555>').and.include('Integrações');
    expect((await w.ana.type('/dicionario add', { palavra: 'xis' })).text).to.include('adicionada');
    expect((await w.ana.press(settings, 'Desligar o cargo dos editores')).text).to.include('Gerenciar servidor');
    await w.admin.press(settings, 'Desligar o cargo dos editores');
    expect((await w.ana.type('/dicionario listar')).text).to.include('só para editores');
  });

  it('clears each setting again', async () => {
    const untouched = (await w.admin.type('/servidor')).blocks[1];
    const settings = await w.admin.type('/servidor', {
      fuso: 'america/manaus',
      canal: '7',
      cargo: '8',
      fonte: 'servidor',
      desafios: 'editores',
      filtro: false,
    });
    expect((await w.ana.type('/forca')).text).to.include('só são sorteadas as palavras próprias');
    expect(settings.labels).to.have.length(7);
    for (const label of settings.labels.slice(0, -1)) await w.admin.press(settings, label);
    expect(settings.blocks[1]).to.equal(untouched);
  });

  it('suggests time zones, and refuses an unknown one and the role that everyone has', async () => {
    expect(await w.admin.suggestions('/servidor', 'fuso', 'são pau')).to.deep.equal(['America/Sao_Paulo']);
    expect((await w.admin.type('/servidor', { fuso: 'Marte/Olimpo' })).text).to.include('Não conheço o fuso');
    expect((await w.admin.type('/servidor', { cargo: w.guild.id })).text).to.include('todo mundo veria');
  });

  it('registers editors’ commands under Manage Server', () => {
    const restricted = w.discord.commands.filter((command) => command.default_member_permissions === '32');
    expect(restricted.map(({ name }) => name)).to.deep.equal([
      'dicionario',
      'imprimir',
      'relatorio',
      'membro',
      'servidor',
    ]);
  });

  /** Presses every button of the help and of its pages, and gives the calls that lead out of it. */
  async function commandsInHelp(member, page = 'ajuda', seen = new Set([page])) {
    const open = async () => member.pressId(await member.type('/ajuda'), page);
    const shown = await open();
    const calls = [];
    for (const id of shown.labels.map((label) => shown.idOf(label)).filter((id) => !seen.has(id))) {
      seen.add(id);
      // Nobody may press buttons this fast.
      w.wait(5);
      const { message, data } = await member.click(await open(), id).outcome;
      expect(message?.text ?? data.title, id).not.to.match(/não funciona|Não consegui|só para editores/);
      calls.push(...(id.startsWith('ajuda') ? await commandsInHelp(member, id, seen) : [id]));
    }
    return calls;
  }

  it('offers each member only what they may do, and every button works', async () => {
    const members = await commandsInHelp(w.ana);
    expect(members).to.include.members(['forca?modo=solo', 'forca?modo=canal', 'palavra?modo=quarteto']);
    expect(members.join()).not.to.match(/dicionario|servidor|relatorio/);
    expect((await commandsInHelp(w.ana.in())).join()).not.to.match(/canal|disputa|desafio/);
    const reached = (await commandsInHelp(w.admin)).map((id) => id.split('?')[0]);
    expect(reached).to.include.members(
      'diaria palavra forca destaque quiz disputa desafio stats ranking preferencias significado dicionario relatorio servidor'.split(
        ' ',
      ),
    );
  });
});
