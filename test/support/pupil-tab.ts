/** Gives a function that makes a new class with some words, and opens a tab in which Ana has joined it. */
export function pupilOpener(running, open) {
  let classes = 0;
  return async (words, screen = 'phone') => {
    const classroom = await running.site.newClass(`Turma ${++classes}`, words);
    const tab = await open(screen);
    await tab.join(classroom.link, 'Ana', '1234');
    await tab.sees('Jogos do dia');
    return { ...classroom, tab };
  };
}
