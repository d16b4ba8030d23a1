import type { Context } from '../app/context.js';
import { ownCategories, ownEntries } from '../dictionary/dictionary.js';
import { loadDictionary } from '../dictionary/load.js';
import type { Desk } from '../screen/home.js';
import type { ServerSettings } from '../servers/settings.js';
import { loadClassrooms, loadRoster } from '../store/classes.js';
import { classSections, IMPORT_FILE, NEW_CLASS } from './desk-view.js';
import { loadLatePupils } from './late-pupils.js';
import { byName } from './names.js';

export async function loadDesk(context: Context, server: ServerSettings): Promise<Desk> {
  const { db } = context;
  const classes = (await loadClassrooms(db)).sort((a, b) => byName(a.name, b.name));
  const classroom = classes.find(({ id }) => id === server.id);
  if (!classroom) return { classes, newClass: NEW_CLASS, sections: [] };

  const [dictionary, roster] = await Promise.all([loadDictionary(db, server), loadRoster(db, server.id)]);
  const sections = classSections({
    isOpen: classroom.isOpen,
    words: ownEntries(dictionary).length,
    lists: ownCategories(dictionary),
    pupils: roster.sort((a, b) => byName(a.name, b.name)),
    late: await loadLatePupils(context, roster),
  });
  return { classes, newClass: NEW_CLASS, sections, takesFile: IMPORT_FILE };
}
