import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { emptyDatabase, scratchFolder } from '../support/database.js';
import { run, stopAll, Verbete } from '../support/executable.js';
import { readPdf } from '../support/pdf.js';

function expectInOrder(output, parts) {
  let from = 0;
  for (const part of parts) {
    expect(output.slice(from), part).to.include(part);
    from = output.indexOf(part, from) + part.length;
  }
}

describe('the terminal', () => {
  afterEach(stopAll);

  it('says how to connect a bot, and plays every game by menu, commands, words and numbers', async () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'minha lista.txt'), 'falar - Dizer algo.\n');
    const script = [
      ['/dicionario importar arquivo:minha lista.txt', '1 palavra adicionada: FALAR'],
      ['/servidor fonte:servidor', 'só as próprias'],
      ['/palavra dificil:sim chute:fogão', '🟩⬛⬛🟩⬛ FOGÃO'],
      ['falar', 'Você acertou em 2 tentativas!'],
      ['1', 'Descubra a palavra'],
      ['/forca', 'Palavra: _ _ _ _ _'],
      ['7', 'não é uma letra'],
      ['falar', 'Palavra encontrada!'],
      ['1', 'Vidas'],
      ...[...'bcdeg'].map((letter) => [letter, 'Não tem a letra']),
      ['h', 'Palavra oculta: FALAR'],
      ['/destaque', 'Dica: Dizer algo.'],
      ['1', 'Qual é a palavra? ('],
      ['falar', 'Seu total: 170 pontos'],
      ['1', 'Vale 60 pontos'],
      ['2', 'Desistir?'],
      ['1', 'A palavra era FALAR'],
      ['/dicionario exportar', `Arquivo salvo em`],
      ['/imprimir lacunas titulo:Ditado: verbos', 'lacunas.pdf'],
      ['/palavra modo:xis', 'Use livre, diária, dueto, quarteto ou canal'],
      ['0', '[8] Ajuda e mais opções'],
      ['8', '[11] Palavras e ajustes'],
      ['11', '[9] Importar palavras'],
      ['1', 'palavra ('],
      ['xis', 'categoria ('],
      ['', 'dica ('],
      ['Uma letra.', 'nível ('],
      ['', '1 palavra adicionada: XIS'],
      ['/jogador Bia', 'vez de Bia'],
      ['2', 'Não há a opção 2'],
      ['/stats membro:visitante', '5 partidas'],
      ['/sair', 'Que tal a primeira?'],
    ];
    const { code, stdout } = await run([], { cwd, database: await emptyDatabase() }, [
      ...script.map(([line]) => line),
      '/ajuda',
    ]);
    expectInOrder(stdout, [
      'escolha Conectar um bot',
      '[1] Jogos do dia',
      '[10] Sair',
      ...script.map(([, shown]) => shown),
    ]);
    expect(stdout)
      .to.match(/Até a próxima!\n$/)
      .and.not.include('\u001b')
      .and.not.include('**');
    expect((await readPdf(readFileSync(join(cwd, 'lacunas.pdf')))).pages[0].text).to.include('Ditado: verbos');
    expect(readFileSync(join(cwd, 'dicionario.csv'), 'utf8')).to.match(/^FALAR;.+;Dizer algo\./m);
    expect(code).to.equal(0);
  });

  it('lets pupils take turns at a challenge and at a channel game', async () => {
    const script = [
      ['desafio', 'jogo ('],
      ['/desafio jogo:forca palavras:uva', 'Desafio de Forca'],
      ['/jogador Ana', '[1] Jogar'],
      ['1', 'rodada 1 de 1'],
      ['uva', 'Palavra encontrada!'],
      ['/forca canal numero:20', 'Forca em grupo'],
      ['p', 'Palavra: P _ _'],
      ['/jogador Bia', 'Palavra: P _ _'],
      ['paz', 'Vitória de Ana e Bia'],
      ['0', '[7] Ver desafios'],
      ['7', '[1] Forca A'],
      ['1', '[2] Resultado'],
      ['2', 'Ana: 60 pontos'],
    ];
    const { stdout } = await run(
      ['terminal'],
      { database: await emptyDatabase() },
      script.map(([line]) => line),
    );
    expectInOrder(
      stdout,
      script.map(([, shown]) => shown),
    );
    expect(stdout.slice(0, stdout.indexOf('vez de Ana'))).not.to.include('UVA');
  });

  it('says by itself that time ran out, and prints the summary on Ctrl-C', async () => {
    const verbete = new Verbete(['terminal', '--jogador', 'Ana'], { database: await emptyDatabase(), fakeClock: true });
    verbete.child.stdin.write('/destaque tempo:30\n/forca modo:canal\n');
    await verbete.prints('Forca em grupo\n\nCategoria');
    await verbete.passTime(15 * 60_000);
    await verbete.prints('O tempo acabou.');
    await verbete.prints('expirou');
    expect(await verbete.stop('SIGINT')).to.equal(0);
    expectInOrder(verbete.stdout, ['Estatísticas de Ana', 'Não acertou: 100%']);
  });

  it('lets the host pause a match, and offers Próxima when it waits for them', async () => {
    const verbete = new Verbete(['terminal'], { database: await emptyDatabase() });
    const script = [
      ['/dicionario add palavra:uva', 'UVA'],
      ['/disputa jogo:forca rodadas:1 categoria:servidor ritmo:manual', '[2] Começar'],
      ['2', 'Valendo!'],
      ['2', '[2] Pausar'],
      ['2', '[1] Continuar'],
      ['1', 'voltou a correr'],
      ['1', 'Vidas'],
      ['uva', 'Pódio quando'],
      ['2', 'Saiu o pódio'],
    ];
    for (const [line, shown] of script) {
      verbete.child.stdin.write(`${line}\n`);
      await verbete.prints(shown);
    }
  });

  it('plays the classic hangman as the assignment prints it', async () => {
    const scene = (head, word, wrong = '') => `\n+++++\n|   |\n|${head}\n|\n|\n+_______\nPalavra: ${word}\n${wrong}`;
    const missed = 'Tentativa(s) incorreta(s): e\n';
    expect((await run(['forca-classica'], {}, ['46', 'e', 'e', 'u', 'v', 'a'])).stdout).to.equal(
      [
        `Escolha um numero entre 0 e 49: ${scene('', '_  _  _')}`,
        scene('   O', '_  _  _', missed),
        `Voce jah escolheu esta letra.\n${scene('   O', '_  _  _', missed)}`,
        scene('   O', 'u  _  _', missed),
        scene('   O', 'u  v  _', missed),
        `${scene('   O', 'u  v  a', missed)}Palavra encontrada!\n`,
      ].join('Proxima letra: '),
    );
    expect((await run(['forca-classica'], {}, ['50'])).stdout).to.equal(
      'Escolha um numero entre 0 e 49: Numero invalido.\n',
    );
  });

  it('prints its help and version', async () => {
    expect((await run(['--help'])).stdout).to.include('verbete restore ARQUIVO');
    expect((await run(['--version'])).stdout).to.equal(`${JSON.parse(readFileSync('package.json')).version}\n`);
  });
});
