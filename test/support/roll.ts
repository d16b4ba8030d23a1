// A class's roll, as a teacher pastes and prints it, and as a pupil signs in from it.
import { execFileSync } from 'node:child_process';

const textOfPdf = (bytes) => execFileSync('pdftotext', ['-raw', '-', '-'], { input: bytes, encoding: 'utf8' });

/** Each slip of a PDF, by the name that its pupil picks. */
export function slipsIn(bytes) {
  const slips = textOfPdf(bytes).matchAll(/1\. Abra (?<address>.+)\n.+\n3\. Escolha (?<name>.+)\s+PIN\s*(?<pin>\d{4})/g);
  return Object.fromEntries(Array.from(slips, ({ groups }) => [groups.name, { ...groups }]));
}

/** From the class's page, in a teacher's tab. Gives the slips. The page must be closed to the network. */
export async function pasteRoll(teacher, names) {
  await teacher.press('Alunos');
  await teacher.press('Lista de chamada');
  await teacher.fill('Nomes', names);
  await teacher.press('Continuar');
  await teacher.press('Salvar a lista');
  await teacher.press('Imprimir bilhetes');
  return slipsIn(await teacher.download('Confirmar'));
}

export async function joinFromRoll(tab, link, { name, pin }) {
  await tab.page.goto(link);
  await tab.press(name);
  await tab.fill('PIN', pin);
  await tab.press('Entrar');
  await tab.sees('Jogos do dia');
}
