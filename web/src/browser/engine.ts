// The worker's life, as the page sees it: starting it, noticing its death, and starting another.
import type { Failure, FromWorker, ToWorker } from "./messages";

export interface Status {
  phase: "starting" | "ready" | "failed";
  failure: Failure | null;
  /** Bytes of the engine's files. */
  loaded: number;
  total: number;
  /** The last worker died, and this one replaces it. */
  restarted: boolean;
  saving: boolean;
  /** Why the last change could not be saved. */
  trouble: "full" | "refused" | null;
}

/** `down` means that whatever the worker was doing will never be answered. */
type EngineEvent = FromWorker | { type: "down" };

export const FOLDER = new URL(".", document.baseURI).href;

const PING_MS = 2000;
/** Pings are counted, and not time, since a sleeping device stops both page and worker. */
const MOST_UNANSWERED = 30;
/** A worker that dies this often is not replaced until the player asks. */
const MOST_DEATHS = 3;
const DEATHS_MS = 60_000;

const FRESH = { phase: "starting", failure: null, loaded: 0, total: 0, trouble: null } as const;
let current: Status = { ...FRESH, restarted: false, saving: true };
let worker: Worker | null = null;
let unanswered = 0;
let deaths: number[] = [];
const watchers = new Set<(status: Status) => void>();
const listeners = new Set<(event: EngineEvent) => void>();

export const status = () => current;
export const post = (message: ToWorker) => worker?.postMessage(message);

export function watchStatus(watcher: (status: Status) => void) {
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

export function listen(listener: (event: EngineEvent) => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Settles when the engine is first ready, by when all its files have been fetched and checked. */
export const engineReady = new Promise<void>((resolve) => {
  listen((event) => event.type === "ready" && resolve());
});

function change(changes: Partial<Status>) {
  current = { ...current, ...changes };
  for (const watcher of watchers) watcher(current);
}

function announce(event: EngineEvent) {
  for (const listener of [...listeners]) listener(event);
}

/** Starts the first worker. A tab opened in the background leaves the games to the one in use. */
export function boot() {
  const wake = () => {
    if (document.hidden) return;
    if (!worker && current.phase === "starting") start();
    else post({ type: "ping" });
  };
  document.addEventListener("visibilitychange", wake);
  setInterval(() => {
    if (document.hidden || !worker) return;
    if (++unanswered > MOST_UNANSWERED) fail("stopped");
    else post({ type: "ping" });
  }, PING_MS);
  wake();
}

/** Starts a worker, in place of any other, and takes the saved games from any other tab. */
export function start({ saving = current.saving, restarted = false } = {}) {
  stop({ ...FRESH, saving, restarted });
  if (!canRunPython()) return fail("too-old");
  const name = `sparrow-${crypto.getRandomValues(new Uint32Array(4)).join("-")}`;
  const own = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const died = (failure: Failure) => worker === own && fail(failure);
  let heard = false;
  worker = own;
  own.onerror = () => died(heard ? "stopped" : "download");
  own.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if (worker !== own) return;
    heard = true;
    unanswered = 0;
    if (data.type === "failed") return fail(data.failure);
    if (data.type === "locked") navigator.locks.request(name, () => died("stopped"));
    if (data.type === "progress") change({ loaded: data.loaded, total: data.total });
    if (data.type === "storage") change({ trouble: data.trouble });
    if (data.type === "ready") change({ phase: "ready" });
    announce(data);
  };
  post({ type: "start", folder: FOLDER, name, saving });
}

export const dismissTrouble = () => change({ trouble: null });

function stop(changes: Partial<Status>) {
  const wasReady = current.phase === "ready";
  worker?.terminate();
  worker = null;
  unanswered = 0;
  change(changes);
  if (wasReady) announce({ type: "down" });
}

function fail(failure: Failure): void {
  // Without saving, a new worker would lack the game, and the player must be told so first.
  if (failure === "stopped" && current.saving) {
    deaths = [...deaths.filter((at) => at > Date.now() - DEATHS_MS), Date.now()];
    if (current.phase === "ready" && deaths.length < MOST_DEATHS) {
      if (document.hidden) stop({ ...FRESH, restarted: true });
      else start({ restarted: true });
      return;
    }
  }
  stop({ phase: "failed", failure, trouble: null });
}

/** Pyodide needs Safari 16.4, which was also the first to look behind in a regular expression. */
function canRunPython() {
  try {
    const lookBehind = "(?<=a)b";
    return new RegExp(lookBehind).test("ab") && Boolean(WebAssembly.instantiate) && Boolean(Worker);
  } catch {
    return false;
  }
}
