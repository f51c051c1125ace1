import { useState } from "preact/hooks";
import { recall, remember } from "../app/storage";

/** What is being typed, kept through a reload until it is set to null. `blank` gives its shape. */
export function useKept<T extends object>(name: string, blank: T) {
  const key = `event-draft.${name}`;
  const [kept, setKept] = useState(() => recall(key) as Partial<T> | null);
  const value = { ...blank };
  for (const field of Object.keys(blank) as (keyof T)[]) {
    const held = kept?.[field];
    if (held !== undefined && (blank[field] === null || kind(held) === kind(blank[field]))) {
      value[field] = held as T[keyof T];
    }
  }
  const change = (changes: Partial<T> | null) => {
    const next = changes && { ...(recall(key) as Partial<T> | null), ...changes };
    remember(key, next);
    setKept(next);
  };
  return [value, change] as const;
}

const kind = (value: unknown) => Object.prototype.toString.call(value);
