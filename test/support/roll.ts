// A class's roll, as a teacher pastes and prints it, and as a pupil signs in from it.
import { readPdf } from './pdf.js';

const SLIP = /1\. Abra (?<address>.+?) 2\. Digite o código \w+ 3\. Escolha (?<name>.+?) PIN (?<pin>\d{4})/g;

/** Each slip of a PDF, by the name that its pupil picks. */
export async function slipsIn(bytes) {
  const slips = (await readPdf(bytes)).pages.flatMap(({ text }) => [...text.matchAll(SLIP)]);
  return Object.fromEntries(slips.map(({ groups }) => [groups.name, { ...groups }]));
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
