// What a tab remembers across a reload. A browser may refuse it, or run out of room, and the page goes on without.
export function recall(key: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? '');
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    if (value === undefined) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Only a reload would miss it.
  }
}

export function forgetAll(): void {
  sessionStorage.clear();
}
