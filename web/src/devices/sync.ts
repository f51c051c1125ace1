// Keeps the server's copy of what matters in step with the browser's. The server's wins, except
// for changes that it has yet to hear of.

import { onNavigate } from "../app/navigation";
import { onKeptValues } from "../app/transport";
import { bounds, client } from "../operations.gen";
import { keys, read, write } from "./local";
import { deliberate, isSynced, join, keyOf, REMOVED, split, type Values } from "./values";

const PAUSE_MS = 400; // so that typing a name is one request
/** The server's limits, in bytes: on a value, and with room to spare on a request. */
const LARGEST_VALUE = bounds.largestKeptValue;
const LARGEST_BATCH = 12_000;

let timer: ReturnType<typeof setTimeout>;
let sending = Promise.resolve();

let known = false;
/** Whether the server has shown that this browser holds a token. */
export const isKnown = () => known;

const bytes = (text: string) => new Blob([text]).size;
const held = (): Values =>
  Object.assign({}, ...keys().map((key) => isSynced(key) && split(key, read(key))));

function unsent(): string[] {
  const names = read("unsent");
  return Array.isArray(names) ? names.filter((name) => typeof name === "string") : [];
}

function queue(names: string[]) {
  if (!names.length) return;
  write("unsent", [...unsent().filter((name) => !names.includes(name)), ...names]);
  clearTimeout(timer);
  timer = setTimeout(send, PAUSE_MS);
}

export function changed(key: string, before: unknown, after: unknown) {
  // A first visit notes the standard rules, which must not displace a choice made elsewhere.
  if (!isSynced(key) || (before === null && key === `rules.${after}`)) return;
  const [old, now] = [split(key, before), split(key, after)];
  queue(Object.keys({ ...old, ...now }).filter((name) => old[name] !== now[name]));
}

/** Takes in the server's copy, and queues whatever only this browser has. */
export function adopt(copy: Values) {
  known = true;
  const own = held();
  const waiting = unsent();
  const all = { ...own, ...copy };
  for (const name of waiting) {
    delete all[name];
    all[name] = own[name] ?? REMOVED;
  }
  for (const key of new Set(Object.keys(all).map(keyOf))) {
    if (isSynced(key)) write(key, join(key, all));
  }
  queue(Object.keys(own).filter((name) => !(name in copy) || waiting.includes(name)));
}

/** Sends what is waiting. If that fails, it waits for the next change, page or visit. */
export function send(): Promise<void> {
  clearTimeout(timer);
  sending = sending.then(sendAll).catch(() => {});
  return sending;
}

async function sendAll() {
  for (let names = unsent(); names.length; names = unsent()) {
    const before = held();
    const values: Values = {};
    const taken: string[] = [];
    for (const name of names) {
      if (bytes(JSON.stringify(values)) > LARGEST_BATCH) break;
      const text = before[name] ?? REMOVED;
      if (bytes(text) <= LARGEST_VALUE) values[name] = text;
      taken.push(name);
    }
    const create = names.some((name) => deliberate(name, before[name] ?? REMOVED));
    const kept = await client.keepValues({ body: { values, create } }, { keepalive: true });
    if (!kept.known) return;
    known = true;
    const after = held();
    const left = unsent().filter((name) => !taken.includes(name) || after[name] !== before[name]);
    write("unsent", left);
  }
}

/** Before anything is drawn, unless the application has yet to start. */
export function restore() {
  if (typeof document === "undefined") return;
  queue(unsent());
  onKeptValues(adopt);
  // Opening a table makes a token, and then changes the page.
  onNavigate(send);
  addEventListener("online", send);
  document.addEventListener("visibilitychange", send);
}
