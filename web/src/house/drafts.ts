// Rules being edited. They stay on this device until they are saved or thrown away.

import { newId } from "../app/ids";
import { recall, remember } from "../app/storage";
import { bounds } from "../operations.gen";
import type { HouseOption, HouseRules } from "../protocol.gen";

/** Rules, or any table within them, with the keys of a rules file. */
export type Data = Record<string, unknown>;
/** A hand on the workbench. A new one has no id yet. */
export type Building = { table: string; id: string; hand: Data };
export type Draft = { from: HouseRules; data: Data; building: Building | null };

export const NEW = "new-";

const isTable = (value: unknown): value is Data =>
  typeof value === "object" && value !== null && !Array.isArray(value);
export const within = (data: Data, key: string): Data => (isTable(data[key]) ? data[key] : {});
export const put = (data: Data, table: string, key: string, value: unknown): Data => ({
  ...data,
  [table]: { ...within(data, table), [key]: value },
});

/** What an option is when the rules leave it out. */
export const unsaid = (option: HouseOption) =>
  option.tick ? false : (option.default ?? undefined);
export const valueIn = (data: Data, option: HouseOption) =>
  within(data, option.table)[option.key] ?? unsaid(option);

export function same(a: unknown, b: unknown): boolean {
  if (!isTable(a) || !isTable(b)) return JSON.stringify(a) === JSON.stringify(b);
  return Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
}

/** Both editors' changes to `base`. Where they clash `mine` wins, and `clashes` has the path. */
export function combined(base: Data, mine: Data, theirs: Data) {
  const clashes: string[][] = [];
  const merge = (was: unknown, a: unknown, b: unknown, path: string[]): unknown => {
    if (same(was, a)) return b;
    if (same(was, b) || same(a, b)) return a;
    if (!(isTable(was) && isTable(a) && isTable(b))) {
      clashes.push(path);
      return a;
    }
    const keys = Object.keys({ ...b, ...a });
    const pairs = keys.map((key) => [key, merge(was[key], a[key], b[key], [...path, key])]);
    return Object.fromEntries(pairs.filter(([, value]) => value !== undefined));
  };
  return { data: merge(base, mine, theirs, []) as Data, clashes };
}

/** By the rules' id, or for unsaved rules by a made-up one that begins with `NEW`. */
export function drafts(): Record<string, Draft> {
  const all = recall("house-drafts");
  const sound = ([, draft]: [string, unknown]) =>
    isTable(draft) && isTable(draft.data) && Array.isArray(within(draft, "from").sections);
  const entries = Object.entries(isTable(all) ? all : {}).filter(sound);
  return Object.fromEntries(entries) as Record<string, Draft>;
}

export const keepDraft = (slot: string, draft: Draft | undefined) =>
  remember("house-drafts", { ...drafts(), [slot]: draft });

/** Returns the route of its editor. */
export function beginDraft(from: HouseRules, changes: Data = {}): string {
  const slot = NEW + newId();
  const data = { ...from.data, ...changes };
  keepDraft(slot, { from: { ...from, id: "", key: "" }, data, building: null });
  return `/rules/${slot}/edit`;
}

export const copyName = (data: Data) =>
  `${String(data.name).slice(0, bounds.longestTitle - " (copy)".length)} (copy)`;
