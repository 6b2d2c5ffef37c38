// What the browser keeps. Every entry is JSON under `damier.KEY`, with its format's version.

const PREFIX = 'damier.';
const VERSION = 1;

/** `failing` while the browser refuses to store: play goes on, but a reload would lose it. */
export const storage = $state({ failing: false });

/** What could not be stored, so that it lasts at least as long as the page. */
const unstored: Record<string, unknown> = {};

// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- the key decides the type
export function load<T>(key: string): T | null {
  if (key in unstored) return unstored[key] as T | null;
  try {
    const entry = JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null') as {
      version: number;
      value: T;
    } | null;
    return entry?.version === VERSION ? entry.value : null;
  } catch {
    return null;
  }
}

export function save(key: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify({ version: VERSION, value }));
    Reflect.deleteProperty(unstored, key);
    storage.failing = false;
  } catch {
    unstored[key] = value;
    storage.failing = true;
  }
}

export function forget(key: string): void {
  if (key in unstored) unstored[key] = null;
  else if (load(key) !== null) localStorage.removeItem(PREFIX + key);
}

export function forgetAll(group: string): void {
  keysOf(group).forEach(forget);
}

function keysOf(group: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`${PREFIX}${group}.`));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** The values of all entries whose key starts with `group.` */
export function loadAll<T>(group: string): T[] {
  return keysOf(group).flatMap((key) => load<T>(key) ?? []);
}

/** Calls back when another tab changes an entry. Returns the way to stop. */
export function watch(key: string, changed: () => void): () => void {
  const listener = (event: StorageEvent): void => {
    if (event.key === PREFIX + key) changed();
  };
  addEventListener('storage', listener);
  return () => {
    removeEventListener('storage', listener);
  };
}
