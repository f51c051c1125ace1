import { read, write } from "../devices/local";
import { changed, restore } from "../devices/sync";

restore();

/** What this device saved, or null. It may be damaged, so check its shape. */
export const recall = read;

/** What matters is copied to the server too. `devices/values.ts` says what that is. */
export function remember(key: string, value: unknown) {
  const before = read(key);
  write(key, value);
  changed(key, before, value);
}

/** A remembered list of things with ids, newest first. Entries that are not `sound` are skipped. */
export function keptList<T extends { id: string }>(
  key: string,
  most: number,
  sound: (each: Partial<T>) => boolean,
) {
  const all = (): T[] => {
    const kept = recall(key);
    return Array.isArray(kept) ? kept.filter((each) => each && sound(each)) : [];
  };
  const without = (id: string) => all().filter((each) => each.id !== id);
  return {
    all,
    keep: (entry: T) => remember(key, [entry, ...without(entry.id)].slice(0, most)),
    forget: (id: string) => remember(key, without(id)),
  };
}
