const VERSION = 1;

/** What this device saved, or null. Storage may be blocked, damaged or from another version. */
export function recall(key: string): unknown {
  try {
    const saved = JSON.parse(localStorage.getItem(`sparrow.${key}`) ?? "null");
    return saved?.version === VERSION ? saved.value : null;
  } catch {
    return null;
  }
}

export function remember(key: string, value: unknown) {
  try {
    localStorage.setItem(`sparrow.${key}`, JSON.stringify({ version: VERSION, value }));
  } catch {
    // Only preferences live here, so play goes on without them.
  }
}
