import { readXlsx } from 'hucre/xlsx';

/** The rows of the gradebook attached to a message. */
export async function gradebookIn({ files }) {
  return (await readXlsx(files['boletim.xlsx'])).sheets[0].rows;
}
