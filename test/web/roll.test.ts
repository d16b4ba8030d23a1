import { expect } from 'chai';
import { laptop, SCHOOL } from '../support/laptop.js';
import { slipsIn } from '../support/roll.js';
import { useSite } from '../support/use-site.js';
import { manyWords } from '../support/words.js';

const slipsOf = ({ screen }) => slipsIn(Buffer.from(screen.file.base64, 'base64'));

describe('a class’s roll @slow', () => {
  const { nodeOptions, env } = laptop();
  const s = useSite({ shared: true, nodeOptions, env });
  let classes = 0;

  async function newClass() {
    const made = await s.site.newClass(`Turma ${++classes}`);
    const { teacher, code } = made;
    const roll = async () => (await s.site.caller().post('turma', { code })).roll;
    return {
      ...made,
      roll,
      paste: (nomes) => teacher.call('turma?acao=chamada&confirmar=sim', { nomes }),
      print: async () => slipsOf(await teacher.press(await teacher.call('turma?acao=bilhetes'), 'Confirmar')),
      async pick({ name, pin }, caller = s.site.caller()) {
        const pupilId = (await roll()).find((listed) => listed.name === name).id;
        return caller.post('entrar', { code, name: '', pupilId, pin });
      },
    };
  }

  it('lets in only its own names, each with the PIN on its slip or the one that it had', async () => {
    const { teacher, code, pupil, roll, paste, print, pick } = await newClass();
    await pupil('Bia Lima', '4321');
    expect(await roll()).to.deep.equal([]);
    await paste('1 ANA SOUZA\n2 BIA LIMA\n3 ANA REIS');
    expect((await roll()).map(({ name }) => name)).to.deep.equal(['Ana R.', 'Ana S.', 'Bia']);
    expect((await pick({ name: 'Ana R.', pin: '1234' })).problem).to.include('ainda não tem PIN');

    const slips = await print();
    expect(slips).to.have.keys('Ana R.', 'Ana S.');
    expect(await pick(slips['Ana R.'])).to.include({ status: 200 });
    expect(await pick({ name: 'Bia', pin: '4321' })).to.include({ status: 200 });
    expect(await pick({ name: 'Bia', pin: '1234' })).to.include({ status: 403, field: 'pin' });

    const stranger = () => s.site.caller().post('entrar', { code, name: 'Zeca', pin: '1234', isFirstTime: true });
    expect((await stranger()).problem).to.include('fechada');
    await teacher.call('turma?acao=abrir');
    await paste('Davi');
    expect(await stranger()).to.include({ status: 200 });
  });

  it('asks before printing again, and then replaces only the PINs that were never used', async () => {
    const { teacher, paste, print, pick } = await newClass();
    await paste('Ana\nBia');
    const first = await print();
    await pick(first.Ana);
    expect((await teacher.call('turma?acao=bilhetes&confirmar=sim')).text).to.include('Todos já têm PIN');
    expect((await teacher.call('turma?acao=bilhetes')).text).to.include('ainda não entrou (Bia)');
    const second = await print();
    expect(second).to.have.keys('Bia');
    expect(await pick(first.Ana)).to.include({ status: 200 });
    expect(await pick(second.Bia)).to.include({ status: 200 });
    expect(await pick(first.Bia)).to.include({ status: first.Bia.pin === second.Bia.pin ? 200 : 403 });
  });

  it('adds nobody twice, even once renamed, and keeps long namesakes apart', async () => {
    const { teacher, paste, roll } = await newClass();
    const names = 'Ana Souza\nMaria Eduarda Albuquerque de Oliveira Santos\nMaria Eduarda Alcântara de Oliveira Santos';
    await paste(names);
    await teacher.call('turma?acao=renomear-aluno&nome=Aninha', { aluno: (await roll())[0].id });
    expect((await paste(`${names.toUpperCase()}\nBia`)).text).to.include('1 nome novo');
    expect(await roll()).to.have.length(4);
    expect((await paste(manyWords(497).join('\n'))).text).to.include('cabem 500');
    expect((await paste('1\n2')).text).to.include('Não achei nenhum nome');
    expect(await roll()).to.have.length(4);
  });

  it('opens a test that is under way to a pasted name, and grades one who never signed in', async () => {
    const { teacher, paste, print, pick } = await newClass();
    const { args } = (await teacher.call('desafio?jogo=forca&palavras=limão')).screen.buttons[0].call;
    await paste('Ana\nBia');
    const ana = s.site.caller();
    await pick((await print()).Ana, ana);
    await ana.guess(await ana.call('desafio', { ...args, acao: 'jogar' }), 'limao');
    await teacher.call('desafio', { ...args, acao: 'encerrar', confirmar: 'sim' });
    expect((await teacher.call('turma?acao=boletim')).text).to.match(/Ana.*10,0.*\nBia.*0,0/);
  });

  it('prints an address only if phones can reach it, and the one that the teacher picked', async () => {
    const { teacher, paste, print, roll } = await newClass();
    await paste('Ana');
    expect((await teacher.call('turma?acao=bilhetes')).text).to.include('sem endereço nem QR code');
    expect((await print()).Ana.address).to.equal('o endereço que está no telão');

    await teacher.post('rede', { isOpen: true });
    await paste('Bia');
    expect((await slipsOf(await teacher.call('turma?acao=bilhetes'))).Bia.address).to.equal(
      `${SCHOOL.address}:${s.port}`,
    );
    const body = { command: 'turma', args: { acao: 'pin', aluno: (await roll())[0].id, confirmar: 'sim' } };
    const again = await teacher.send(`chamada?endereco=http://192.168.140.1:${s.port}`, { body });
    await teacher.post('rede', { isOpen: false });
    expect((await slipsOf(again)).Ana.address).to.equal(`192.168.140.1:${s.port}`);
  });
});
