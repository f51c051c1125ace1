// Which of the things that pages remember are copied to the server, and under what names.

/** JSON texts by name, oldest first. */
export type Values = Record<string, string>;
export const REMOVED = "null";

type Entry = { id: string };
/** Lists of things with ids, newest first. Each entry is a value of its own, as `sheets/ID`. */
const LISTS = ["sheets", "house"];
const SINGLE = /^(settings|drills\.[\w-]{1,50}|rules(\.[\w.-]{1,50})?)$/;

export const isSynced = (key: string) => LISTS.includes(key) || SINGLE.test(key);
export const keyOf = (name: string) => name.split("/")[0] ?? "";

export function split(key: string, value: unknown): Values {
  if (!LISTS.includes(key)) return value === null ? {} : { [key]: JSON.stringify(value) };
  const entries: Entry[] = Array.isArray(value) ? value : [];
  const sound = entries.filter((each) => /^[\w-]{1,40}$/.test(each?.id ?? "")).reverse();
  return Object.fromEntries(sound.map((each) => [`${key}/${each.id}`, JSON.stringify(each)]));
}

export function join(key: string, values: Values): unknown {
  if (!LISTS.includes(key)) return JSON.parse(values[key] ?? REMOVED);
  return Object.entries(values)
    .filter(([name, text]) => keyOf(name) === key && text !== REMOVED)
    .map(([, text]) => JSON.parse(text))
    .reverse();
}

/** Whether it is worth a token. Pages note the rules in use, and links opened, on a mere visit. */
export const deliberate = (name: string, text: string) =>
  name === "settings" || name.startsWith("drills.") || Boolean(JSON.parse(text)?.key);
