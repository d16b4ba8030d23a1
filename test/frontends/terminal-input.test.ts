import { expect } from 'chai';
import { commandsFor } from '../../commands/index.js';
import { specOf } from '../../src/app/command.js';
import { GAMES } from '../../src/games/index.js';
import { complete, parseCommand } from '../../src/frontends/terminal/commands.js';

const commands = commandsFor(GAMES).map(specOf);

describe('a typed command', () => {
  it('has values with spaces, quotes and colons, and names in any case or accents', () => {
    expect(
      parseCommand(commands, '/Dicionário ADD são paulo Nível: fácil dica:Atenção: é grande categoria:"a b"').args,
    ).to.deep.equal({
      acao: 'add',
      palavra: 'são paulo',
      nivel: 'fácil',
      dica: 'Atenção: é grande',
      categoria: 'a b',
    });
    expect(parseCommand(commands, '/dicionario importar arquivo:C:\\Meus Documentos\\a.csv').args.arquivo).to.equal(
      'C:\\Meus Documentos\\a.csv',
    );
  });

  it('is told what it got wrong', () => {
    expect(parseCommand(commands, '/palavra dificl:sim').problem).to.include('As opções são: chute, modo');
    expect(parseCommand(commands, '/dicionario').problem).to.include('add, editar');
    expect(parseCommand(commands, '/xadrez').problem).to.include('/ajuda');
  });

  it('is completed by Tab: commands, subcommands, options and values', async () => {
    const offers = async (line) => (await complete(commands, async () => ['frutas', 'casa'], line))[0];
    expect(await offers('/de')).to.have.members(['/desafio ', '/destaque ']);
    expect(await offers('/dicionario im')).to.deep.equal(['importar ']);
    expect(await offers('/palavra chute:a c')).to.deep.equal(['categoria:']);
    expect(await offers('/palavra modo:d')).to.deep.equal(['modo:diaria ', 'modo:dueto ']);
    expect(await offers('/forca categoria:fr')).to.deep.equal(['categoria:frutas ']);
  });
});
