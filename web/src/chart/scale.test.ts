import { expect, test } from "vitest";
import { ticks } from "./scale";

test("ticks are round, and take in both ends", () => {
  expect(ticks(-130, 410, 4)).toEqual([-200, 0, 200, 400, 600]);
  expect(ticks(9, 11, 4)).toEqual([9, 10, 11]);
});

test("totals that never moved still have a scale", () => {
  expect(ticks(2000, 2000, 4)).toEqual([1999, 2000, 2001]);
});
