// What the player got wrong, and when it comes back. Each set of rules has its own list.

import type { DrillKey } from "../protocol.gen";

export type Topic = DrillKey["topic"];
export const TOPICS: Record<Topic, string> = {
  name: "Name this hand",
  fishing: "Which tiles win?",
  score: "What does it score?",
  discard: "What would you discard?",
};

/** Terse, since a device's value is small. `rights` are in a row, and `due` is a day's number. */
export type Miss = [topic: Topic, hand: string, seed: number, rights: number, due: number];

/** Days until it comes back, after each right answer. One more right answer ends it. */
const GAPS = [1, 4];
const SEEDS = 2 ** 24;

export const dayOf = (now: Date) =>
  Math.floor(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000);

const isMiss = (each: unknown): each is Miss =>
  Array.isArray(each) &&
  each.length === 5 &&
  Object.keys(TOPICS).includes(each[0]) &&
  typeof each[1] === "string" &&
  each[1].length <= 200 &&
  each.slice(2).every((n) => Number.isInteger(n) && n >= 0 && n < 2 ** 32);

/** Whatever is sound in what was stored. */
export const missesIn = (stored: unknown): Miss[] =>
  Array.isArray(stored) ? stored.filter(isMiss) : [];

const isOf = ([topic, hand, seed]: Miss, key: DrillKey) =>
  topic === key.topic && hand === key.hand && seed === key.seed;

export const without = (misses: Miss[], keys: DrillKey[]) =>
  misses.filter((miss) => !keys.some((key) => isOf(miss, key)));

export const due = (misses: Miss[], today: number): DrillKey[] =>
  misses.filter((miss) => miss[4] <= today).map(([topic, hand, seed]) => ({ topic, hand, seed }));

/** A wrong one is due at once. A right one returns with new tiles, so the picture is no help. */
export function answered(misses: Miss[], key: DrillKey, right: boolean, today: number): Miss[] {
  const rest = without(misses, [key]);
  if (!right) return [...rest, [key.topic, key.hand, key.seed, 0, today]];
  const rights = misses.find((miss) => isOf(miss, key))?.[3] ?? GAPS.length;
  const gap = GAPS[rights];
  if (gap === undefined) return rest;
  return [...rest, [key.topic, key.hand, (key.seed + 1) % SEEDS, rights + 1, today + gap]];
}

/** Cut to fit. The best known go first, and of those the oldest. */
export function within(misses: Miss[], bytes: number): Miss[] {
  const kept = [...misses];
  while (new Blob([JSON.stringify(kept)]).size > bytes) {
    const most = Math.max(...kept.map((miss) => miss[3]));
    kept.splice(
      kept.findIndex((miss) => miss[3] === most),
      1,
    );
  }
  return kept;
}
