// Requests to the worker. One made while the engine starts waits for it, however long that takes.
import type { Arguments, CallOptions, Operation } from "../app/transport";
import type { Problem } from "../protocol.gen";
import { listen, post, status } from "./engine";

interface Pending {
  operation: Operation;
  send: () => void;
  /** Set once it has been sent. */
  timer?: ReturnType<typeof setTimeout>;
  resolve: (answer: unknown) => void;
  reject: (error: Error) => void;
}

// Callers' shorter limits are for noticing a lost network. Here a request can only be queueing.
const LIMIT_MS = 120_000;
const LATE = "Sparrow did not answer in time.";
const UNSURE = " If this was a change, it may still have been made.";

const pending = new Map<number, Pending>();
let lastId = 0;

function take(id: number) {
  const found = pending.get(id);
  pending.delete(id);
  clearTimeout(found?.timer);
  return found;
}

function giveUp(id: number, why: string) {
  const found = take(id);
  const unsure = found?.timer !== undefined && found.operation.method === "POST";
  found?.reject(new Error(unsure ? why + UNSURE : why));
}

export function request<T>(
  operation: Operation,
  { body = {}, ...args }: Arguments,
  { limitMs = 0 }: CallOptions = {},
): Promise<T> {
  const id = ++lastId;
  const carried = body instanceof Blob ? body : JSON.stringify(body);
  const { name, method } = operation;
  return new Promise((resolve, reject) => {
    const send = () => {
      entry.timer = setTimeout(() => giveUp(id, LATE), Math.max(limitMs, LIMIT_MS));
      const sent = method === "POST" ? carried : undefined;
      post({ type: "call", id, name, args: JSON.stringify(args), body: sent });
    };
    const entry: Pending = { operation, send, resolve: (answer) => resolve(answer as T), reject };
    pending.set(id, entry);
    if (status().phase === "ready") send();
  });
}

listen((event) => {
  if (event.type === "ready") {
    for (const each of pending.values()) each.send();
  } else if (event.type === "down") {
    // A question is put again to the next worker, but a change might then be made twice.
    for (const [id, each] of pending) {
      if (each.operation.method === "POST") giveUp(id, "Sparrow had to start again.");
      else clearTimeout(each.timer);
    }
  } else if (event.type === "file") {
    const blob = new Blob([event.bytes], { type: event.mediaType });
    take(event.id)?.resolve({ name: event.name, blob });
  } else if (event.type === "answer") {
    const [found, answer] = [take(event.id), JSON.parse(event.json)];
    if (event.status < 400) return found?.resolve(answer);
    found?.reject(Object.assign(new Error((answer as Problem).error), { status: event.status }));
  }
});
