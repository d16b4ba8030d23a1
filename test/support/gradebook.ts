import { readXlsx } from 'hucre/xlsx';

/** The rows of the gradebook attached to a message in Discord, or to an answer of the page's server. */
export async function gradebookIn({ files, screen }) {
  const bytes = screen ? Buffer.from(screen.file.base64, 'base64') : Object.values(files)[0];
  return (await readXlsx(bytes)).sheets[0].rows;
}
