const DAY_MS = 24 * 60 * 60 * 1000;

/** On its first screen: loading the same address again would only reload the screen that it was on. */
export async function reopen(site, tab) {
  await tab.page.goto('about:blank');
  await tab.page.goto(site.address);
}

/**
 * Has a pupil's tab answer right all that is due 1, 3 and 7 days from now, which learns the words missed today.
 * `meanings` has each word, in capitals, with its clue. The site must be on a fake clock.
 */
export async function learnOverAWeek(site, tab, meanings) {
  for (const days of [1, 2, 4]) {
    await site.process.passTime(days * DAY_MS);
    await reopen(site, tab);
    await tab.card('Revisar');
    const start = tab.button(/^Revisar \d+ palavras?$/);
    const questions = Number(/\d+/.exec(await start.innerText())[0]);
    await tab.click(start);
    for (let number = 1; number <= questions; number++) {
      if (questions > 1) await tab.sees(`Pergunta ${number} de ${questions}`);
      const clue = await tab.page.locator('.question').innerText();
      const word = Object.keys(meanings).find((one) => meanings[one] === clue);
      if (days === 1) await tab.press(word);
      else await tab.fill('O seu chute', word).then(() => tab.page.keyboard.press('Enter'));
    }
    await tab.sees('A revisão não conta');
  }
  await tab.sees('Você aprendeu');
}

/** What the open table of words says of one pupil: `{ DOG: 'aprendeu', … }`. */
export async function stagesOf(tab, pupil) {
  const table = tab.page.getByRole('table', { name: 'Alunos e palavras' });
  await table.waitFor();
  const words = (await table.getByRole('columnheader').allTextContents()).slice(1);
  const row = table.getByRole('row').filter({ has: tab.page.getByRole('rowheader', { name: pupil, exact: true }) });
  const stages = await row.locator('td .unseen').allTextContents();
  return Object.fromEntries(words.map((word, column) => [word, stages[column]]));
}
