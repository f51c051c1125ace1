import { expect, test } from "vitest";
import { answered, due, type Miss, missesIn, within } from "./schedule";

const key = { topic: "name", hand: "windy-chows", seed: 7 } as const;

test("a miss comes back at once, the next day and four days on, and is then done", () => {
  let misses = answered([], key, false, 100);
  expect(answered(misses, key, false, 100)).toEqual(misses);
  for (const [day, seed] of [
    [100, 7],
    [101, 8],
    [105, 9],
  ] as const) {
    expect(due(misses, day - 1)).toEqual([]);
    expect(due(misses, day)).toEqual([{ ...key, seed }]);
    misses = answered(misses, { ...key, seed }, true, day);
    expect(answered(misses, { ...key, seed }, true, day)).toEqual(misses);
  }
  expect(misses).toEqual([]);
});

test("a wrong answer starts it again", () => {
  const misses: Miss[] = [["name", key.hand, 7, 2, 90]];
  expect(answered(misses, key, false, 100)).toEqual([["name", key.hand, 7, 0, 100]]);
});

test("damage is skipped, and a full list drops the best known", () => {
  const fresh: Miss = ["score", "a", 1, 0, 5];
  expect(missesIn([null, ["toString", "a", 1, 0, 5], fresh, ["name", "a", -1, 0, 5]])).toEqual([
    fresh,
  ]);
  expect(missesIn("no")).toEqual([]);
  expect(within([fresh, ["name", "b", 1, 2, 5]], 30)).toEqual([fresh]);
});
