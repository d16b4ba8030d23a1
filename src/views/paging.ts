import { call, type Call } from '../screen/call.js';
import type { Button } from '../screen/reply.js';
import { present } from '../views/text.js';

export const PAGE_SIZE = 10;

export function pageOf<Item>(
  items: readonly Item[],
  page: number,
  size = PAGE_SIZE,
): { items: Item[]; page: number; pages: number } {
  const pages = Math.max(1, Math.ceil(items.length / size));
  // An old button can point past the end of a list that has shrunk.
  const shown = Math.min(page, pages);
  return { items: items.slice((shown - 1) * size, shown * size), page: shown, pages };
}

export function pageButtons({ command, args }: Call, page: number, hasNext: boolean): Button[] {
  return present<Button>(
    page > 1 && { label: 'Anterior', call: call(command, { ...args, pagina: page - 1 }) },
    hasNext && { label: 'Próxima', call: call(command, { ...args, pagina: page + 1 }) },
  );
}

export function pageNumber(page: number, pages: number): string | false {
  return pages > 1 && `-# Página ${page} de ${pages}`;
}
