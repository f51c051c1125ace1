// The browser's own storage, which may be blocked, full, damaged or from another version.
const VERSION = 1;
const PREFIX = "sparrow.";

/** What the browser would not store lasts as long as the page. */
const unstored = new Map<string, unknown>();

export function read(key: string): unknown {
  if (unstored.has(key)) return unstored.get(key);
  try {
    const saved = JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
    return saved?.version === VERSION ? saved.value : null;
  } catch {
    return null;
  }
}

export function write(key: string, value: unknown) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify({ version: VERSION, value }));
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
}

export function keys(): string[] {
  try {
    const own = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return [...own.map((key) => key.slice(PREFIX.length)), ...unstored.keys()];
  } catch {
    return [...unstored.keys()];
  }
}
