import { expect } from 'chai';
import { Guild } from '../support/discord/people.js';
import { useWorld } from '../support/world.js';

describe('/dicionario', () => {
  const w = useWorld();
  const add = (palavra, details = {}) => w.admin.type('/dicionario add', { palavra, ...details });
  const meaning = async (palavra) => (await w.ana.type('/significado', { palavra })).text;

  it('reports what was added, what was there and what was refused, and how to play', async () => {
    await add('pé de moleque');
    const { text } = await add(`PÉ DE MOLEQUE, copo-d’água, x, 1822, ${'a'.repeat(51)}`);
    expect(text)
      .to.include("1 palavra adicionada: COPO-D'ÁGUA.")
      .and.include('1 já estava no dicionário: PÉ DE MOLEQUE.')
      .and.include('“x”: a palavra precisa de pelo menos 2 letras')
      .and.include('“1822”: use letras (ao menos uma)')
      .and.include('passa de 50 caracteres')
      .and.include('Para jogar com ela em');
  });

  it('takes accents as another word, with a warning, and asks for them when it matters', async () => {
    await add('xavó');
    expect((await add('xavô')).text)
      .to.include('1 palavra adicionada')
      .and.include('XAVÔ (já existe XAVÓ)');
    expect((await w.admin.type('/dicionario remover', { palavra: 'xavo' })).text).to.include('Escreva com os acentos');
  });

  it('refuses a long category or clue, and changes nothing', async () => {
    expect((await add('casa', { categoria: 'c'.repeat(41) })).text).to.include('categoria passa de 40');
    expect((await add('casa', { dica: 'd'.repeat(201) })).text).to.include('dica passa de 200');
    expect((await w.admin.type('/dicionario listar')).text).to.include('não há palavras próprias');
  });

  it('updates an existing entry only when the button is pressed', async () => {
    await add('xpqzw', { categoria: 'velha', dica: 'Antiga.' });
    const report = await add('xpqzw', { dica: 'Nova.' });
    expect(await meaning('xpqzw')).to.equal('XPQZW (velha): Antiga.');
    await w.admin.press(report, 'Atualizar');
    expect(await meaning('xpqzw')).to.equal('XPQZW (velha): Nova.');
  });

  it('makes a word a valid guess at once, in this server only', async () => {
    const board = await w.ana.type('/palavra');
    await add('xpqzé');
    expect((await w.ana.guess(board, 'xpqze')).text).to.include(' XPQZÉ');
    const stranger = new Guild(w.discord).member();
    expect((await stranger.type('/significado', { palavra: 'xpqze' })).text).to.include('Não encontrei');
  });

  it('puts a word in the place of the built-in one, inheriting what it leaves blank', async () => {
    await add('abacaxi', { dica: 'Problema difícil.' });
    expect(await meaning('abacaxi')).to.equal('ABACAXI (frutas, fácil): Problema difícil.');
    await w.admin.type('/dicionario editar', { palavra: 'abacaxi', dica: '-', nivel: 'dificil' });
    expect(await meaning('abacaxi')).to.include('ABACAXI (frutas, difícil) é uma palavra válida, mas ainda não');
  });

  it('stops drawing a removed built-in word, brings it back on add, and disturbs no game', async () => {
    const board = await w.ana.type('/forca', { numero: 46 });
    await w.admin.type('/dicionario remover', { palavra: 'uva' });
    expect(await w.admin.suggestions('/dicionario remover', 'palavra', 'uva')).not.to.include('UVA');
    expect((await w.ana.guess(board, 'uva')).text).to.include('Palavra encontrada!');

    const report = await add('uva');
    expect(await w.admin.suggestions('/dicionario remover', 'palavra', 'uva')).to.include('UVA');
    await w.admin.press(report, 'Desfazer');
    expect(await w.admin.suggestions('/dicionario remover', 'palavra', 'uva')).not.to.include('UVA');
  });

  it('lists in pages that fit Discord, whatever is stored', async () => {
    const words = [...'abcdefghijklmn'].map((letter) => letter + 'á'.repeat(49));
    const categoria = '&*'.repeat(20);
    await add(words.join(), { categoria, dica: '*'.repeat(200) });
    const page = await w.admin.type('/dicionario listar', { categoria, busca: 'A'.repeat(45) });
    const seen = [];
    for (;;) {
      seen.push(...page.text.match(/^\p{Lu}{50}/gmu));
      if (!page.labels.includes('Próxima')) break;
      await w.admin.press(page, 'Próxima');
    }
    expect(seen).to.deep.equal(words.map((word) => word.toUpperCase()));
  });

  it('keeps the names of what was mentioned in a clue, and not the markup', async () => {
    const [user, role, channel] = Array.from({ length: 3 }, () => w.discord.snowflake());
    const dica = `<@${user}> e <@&${role}> em <#${channel}> <a:festa:${user}>`;
    const resolved = {
      users: { [user]: { username: 'bia01', global_name: 'Beatriz' } },
      members: { [user]: { nick: 'Bia' } },
      roles: { [role]: { name: 'Mods' } },
      channels: { [channel]: { name: 'geral', type: 0, permissions: '0' } },
    };
    await w.admin.send(2, { ...w.admin.commandData('/dicionario add', { palavra: 'xpqzw', dica }), resolved }).outcome;
    const { clue } = await w.db.entry.findFirst({ where: { serverId: w.guild.id } });
    expect(clue).to.equal('@Bia e @Mods em #geral :festa:');
  });

  it('takes a question for a clue, even before its word or on every line', async () => {
    for (const list of ['É o quê? - xanga', 'xanga, É o quê?\nxinga, É o quê?']) {
      const preview = await w.admin.type('/dicionario importar', { arquivo: { bytes: Buffer.from(list) } });
      expect(preview.text).to.include('XANGA: É o quê?').and.not.include('recusada');
    }
  });

  it('shows users’ text as typed, never as Markdown, a link or a mention', async () => {
    await add('xpqzw', { dica: '# [a](https://x.example) <@1> @everyone __b__' });
    expect((await w.ana.type('/significado', { palavra: 'xpqzw' })).markdown).to.equal(
      '**XPQZW**: \\# \\[a\\](https\\:\\/\\/x.example) \\<@\u200b1\\> @\u200beveryone \\_\\_b\\_\\_',
    );
  });

  it('loses no word when editors add at once', async () => {
    await Promise.all([...'abcdefgh'].map((letter) => add(`xx${letter}, comum`)));
    expect((await w.admin.type('/dicionario listar')).text).to.include('9 palavras');
  });

  it('refuses a member who is no editor: commands, buttons, forms and suggestions', async () => {
    const report = await add('segredo');
    const help = await w.admin.press(await w.admin.type('/ajuda'), 'Palavras e ajustes');
    const form = await w.admin.openForm(help, 'Adicionar palavras');
    for (const answer of [
      w.ana.type('/dicionario listar'),
      w.ana.type('/dicionario exportar'),
      w.ana.type('/relatorio'),
      w.ana.press(report, 'Desfazer'),
      w.ana.press(help, 'Adicionar palavras'),
      w.ana.submit(help, form, { palavra: 'intrusa' }),
    ]) {
      expect((await answer).text).to.include('só para editores');
    }
    expect(await w.ana.suggestions('/dicionario editar', 'palavra', 'seg')).to.deep.equal([]);
    expect((await w.admin.submit(help, form, { palavra: 'nova' })).text).to.include('1 palavra adicionada');
  });

  it('looks up a word with no clue, and one that is no word', async () => {
    expect(await meaning('zurzir')).to.equal('ZURZIR é uma palavra válida, mas ainda não tem dica.');
    expect(await meaning('zzzzz')).to.include('Não encontrei “zzzzz”');
  });

  it('suggests categories to everyone, accents aside', async () => {
    await add('xpqzw', { categoria: 'Ciência da turma' });
    expect(await w.ana.suggestions('/forca', 'categoria', 'CIEN')).to.deep.equal(['Ciência da turma', 'ciências']);
  });
});
