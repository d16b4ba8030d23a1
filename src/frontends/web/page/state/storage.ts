// What outlasts a reload. A browser may refuse to store it, and the page then goes on without.
type Store = 'sessionStorage' | 'localStorage';

function withStorage(store: Store, work: (storage: Storage) => unknown): unknown {
  try {
    return work(window[store]);
  } catch {
    return undefined;
  }
}

export const recall = (key: string, store: Store = 'sessionStorage'): unknown =>
  withStorage(store, (storage) => JSON.parse(storage.getItem(key) ?? ''));

export function remember(key: string, value: unknown, store: Store = 'sessionStorage'): void {
  withStorage(store, (storage) => {
    if (value === undefined) storage.removeItem(key);
    else storage.setItem(key, JSON.stringify(value));
  });
}

export function forgetAll(store: Store = 'sessionStorage'): void {
  withStorage(store, (storage) => {
    storage.clear();
  });
}
