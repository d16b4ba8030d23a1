// What restoring says and does, in the terminal and on the page alike.
import { dayOf } from '../src/base/calendar.js';
import { showDay } from '../src/base/typed-dates.js';
import { plain, present } from '../src/screen/text.js';
import { count, list } from '../src/screen/wording.js';
import { DEFAULT_TIME_ZONE } from '../src/servers/settings.js';
import type { Contents } from '../src/store/backup-file.js';
import { nextReplacedPath } from '../src/store/backup-folder.js';
import { backUp } from '../src/store/backup.js';
import type { Connection } from '../src/store/connection.js';

export const REPLACES_ALL = 'Ela toma o lugar de todos os dados de agora, que antes são guardados em outra cópia.';

export function describeContents({ discordServers, classes, pupils, words, games, lastPlayedAt }: Contents): string {
  const parts = present(
    discordServers > 0 && `${count(discordServers, 'servidor', 'servidores')} do Discord`,
    classes.length > 0 && `${count(classes.length, 'turma')} (${plain(list(classes.toSorted(), 200), 'typed')})`,
    pupils > 0 && count(pupils, 'aluno'),
    count(words, 'palavra própria', 'palavras próprias'),
    count(games, 'partida'),
  );
  const when = lastPlayedAt ? ` A última jogada é de ${showDay(dayOf(lastPlayedAt, DEFAULT_TIME_ZONE))}.` : '';
  return `Esta cópia tem ${plain(list(parts), 'typed')}.${when}`;
}

/** Returns the sentence that says where it went. */
export async function saveWhatIsReplaced(connection: Connection, dataFolder: string): Promise<string> {
  const path = nextReplacedPath(dataFolder);
  await backUp(connection, path);
  return `Os dados de antes ficaram em ${path}.`;
}
