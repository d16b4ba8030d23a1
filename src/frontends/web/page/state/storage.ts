// What outlasts a reload. A browser may refuse to keep it, and the page goes on without.
type Store = 'sessionStorage' | 'localStorage';

function tolerating<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function recall(key: string, store: Store = 'sessionStorage'): unknown {
  return tolerating((): unknown => JSON.parse(window[store].getItem(key) ?? ''));
}

export function remember(key: string, value: unknown, store: Store = 'sessionStorage'): void {
  tolerating(() => {
    if (value === undefined) window[store].removeItem(key);
    else window[store].setItem(key, JSON.stringify(value));
  });
}

export function forgetAll(store: Store = 'sessionStorage'): void {
  tolerating(() => {
    window[store].clear();
  });
}
