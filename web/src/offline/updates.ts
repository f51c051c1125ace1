// The page's side of site/sw.js: whether Sparrow is ready offline, and moving to a new build.
import { messageSW } from "workbox-window";
import { reload } from "../app/navigation";
import { engineReady } from "../browser";

export interface Offline {
  copy: "unknown" | "saving" | "ready" | "failed" | "insecure" | "unavailable";
  /** `blocked` by another tab, which may be in mid-deal. */
  update: "none" | "ready" | "blocked";
}

const CHECK_MS = 60 * 60 * 1000;

let current: Offline = { copy: "unknown", update: "none" };
let registration: ServiceWorkerRegistration | undefined;
let checkedAt = 0;
const watchers = new Set<(now: Offline) => void>();

export const offline = () => current;

export function watchOffline(watcher: (now: Offline) => void) {
  watchers.add(watcher);
  watcher(current);
  return () => void watchers.delete(watcher);
}

function change(changes: Partial<Offline>) {
  current = { ...current, ...changes };
  for (const watcher of watchers) watcher(current);
}

export async function keepOffline() {
  if (!isSecureContext) return change({ copy: "insecure" });
  try {
    const found = await navigator.serviceWorker.getRegistration();
    // One for a folder above this belongs to something else.
    if (found?.scope === new URL(".", document.baseURI).href) registration = found;
  } catch {
    return change({ copy: "unavailable" });
  }
  if (registration?.active) {
    follow(registration);
    if (registration.waiting) await takeOver(registration.waiting);
  } else {
    change({ copy: "saving" });
    // By then the engine is in the cache, so nothing large is fetched twice.
    await engineReady;
  }
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && Date.now() > checkedAt + CHECK_MS) void check();
  });
  await check();
}

/** Installs the build that the host has now, if this device lacks it. */
export async function check() {
  checkedAt = Date.now();
  if (current.copy === "failed") change({ copy: "saving" });
  try {
    if (registration?.active) await registration.update();
    else follow(await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" }));
  } catch {
    // Having no signal is no fault, if the copy here is whole.
  }
  await review();
}

function follow(found: ServiceWorkerRegistration) {
  registration = found;
  found.onupdatefound = () => found.installing?.addEventListener("statechange", review);
  for (const worker of [found.installing, found.waiting, found.active]) {
    worker?.addEventListener("statechange", review);
  }
  void review();
}

async function review() {
  const { active, waiting, installing } = registration ?? {};
  if (!active) {
    const coming = [waiting, installing].some((worker) => worker && worker.state !== "redundant");
    return change({ copy: coming ? "saving" : "failed" });
  }
  if (active.state !== "activated") return;
  const whole = await messageSW(active, { type: "whole" });
  // The host may have changed builds between this page's loading and the first install.
  const same = await messageSW(active, { type: "has", url: import.meta.url });
  const newer = registration?.waiting || (!same && navigator.serviceWorker.controller);
  const update = current.update === "none" ? "ready" : current.update;
  change({ copy: whole ? "ready" : "failed", update: newer ? update : "none" });
}

async function takeOver(waiting: ServiceWorker) {
  const changed = () => waiting.state === "activated" && reload();
  waiting.addEventListener("statechange", changed);
  const taken: boolean = await messageSW(waiting, { type: "takeOver" });
  if (!taken) waiting.removeEventListener("statechange", changed);
  return taken;
}

export async function takeUpdate() {
  if (!registration?.waiting) reload();
  else if (!(await takeOver(registration.waiting))) change({ update: "blocked" });
}
