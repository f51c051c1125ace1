import { useEffect, useState } from "preact/hooks";
import { ON_DEVICE } from "./edition";
import { recall, remember } from "./storage";
import { onKeptValues } from "./transport";

const DEFAULTS = {
  name: "",
  speed: "normal" as "slow" | "normal" | "fast",
  /** Three levels, with spaces between. */
  bots: "",
  sort: "suit" as "suit" | "number",
  oneTap: false,
  sortedPool: false,
  sounds: true,
  speech: false,
  largeText: false,
  highContrast: false,
  lessMotion: false,
};
export type Settings = typeof DEFAULTS;

function load(): Settings {
  const saved = (recall("settings") ?? {}) as Record<string, unknown>;
  const entries = Object.entries(DEFAULTS).map(([key, usual]) => [
    key,
    typeof saved[key] === typeof usual ? saved[key] : usual,
  ]);
  return Object.fromEntries(entries);
}

let current = load();
const listeners = new Set<(settings: Settings) => void>();

export const settings = () => current;

export function changeSettings(change: Partial<Settings>) {
  current = { ...current, ...change };
  remember("settings", current);
  applySettings();
  for (const listener of listeners) listener(current);
}

// In the browser edition, the kept values arrive after the page is drawn.
if (ON_DEVICE) {
  onKeptValues(() => {
    if (JSON.stringify(load()) !== JSON.stringify(current)) changeSettings(load());
  });
}

export function useSettings(): Settings {
  const [, setSeen] = useState(current);
  useEffect(() => {
    listeners.add(setSeen);
    return () => void listeners.delete(setSeen);
  }, []);
  return current;
}

/** Puts the settings that style sheets need on the root element. */
export function applySettings() {
  const { dataset } = document.documentElement;
  dataset.text = current.largeText ? "large" : "normal";
  dataset.contrast = current.highContrast ? "high" : "normal";
  dataset.motion = current.lessMotion ? "less" : "normal";
}

export const reducedMotion = () =>
  current.lessMotion || matchMedia("(prefers-reduced-motion: reduce)").matches;
