import { expect, test } from "vitest";
import { reshaped } from "./hands";
import { asLimit, digitsIn } from "./limits";
import { shapeOf } from "./shape";
import { outcome, SAME_RUN, type Taps } from "./taps";

function tapped(taps: Partial<Taps>, letters: string[] = []) {
  const first = { kind: "pair", length: 4, count: 1, manner: "", limits: {} };
  const all = { ...first, suits: [], numbers: [], others: [], ...taps };
  const { parts, limits, lacks } = outcome(all, { room: 14, letters });
  return lacks || shapeOf(parts, limits);
}

test.each<[Partial<Taps>, string]>([
  [{ kind: "mixed-chow", count: 7, suits: ["a"], others: ["E"] }, "4 mixed-chow(suits)"],
  [{ kind: "mixed-chow", numbers: [..."789"] }, "mixed-chow(789m | 789p | 789s)"],
  [
    { kind: "chow", suits: ["a"], numbers: [..."135"] },
    "Choose at least 3 numbers in a row, or none.",
  ],
  [{ kind: "paired-run", length: 7, suits: ["a"], count: 2 }, "paired-run(7, a)"],
  [{ kind: "set", suits: ["a"], numbers: ["x"], limits: { x: "2-8" } }, "set(xa) where x is 2-8"],
  [{ kind: "set", suits: ["a"], limits: { x: "2-8" } }, "set(a)"],
  [{ kind: SAME_RUN, suits: [..."abc"] }, "run(4, xa) run(4, xb) run(4, xc)"],
  [{ kind: SAME_RUN, suits: ["a", "suits"] }, "Choose two or three suits."],
  [
    { kind: SAME_RUN, length: 3, suits: [..."ab"], numbers: [..."2345678"] },
    "chow(xa) chow(xb) where x is 2-6",
  ],
])("%j makes %s", (taps, shape) => expect(tapped(taps)).toBe(shape));

test("a shared run leaves alone a number that the hand already uses", () => {
  const taps = { kind: SAME_RUN, suits: [..."ab"] };
  expect(tapped(taps, ["x"])).toBe("run(4, ya) run(4, yb)");
  expect(tapped(taps, ["x", "y"])).toBe("The hand already uses both of its numbers.");
});

test("a limit is written shortly, and read back", () => {
  const limits = ["2-8", "19", "2468", "45", ""];
  expect(limits.map((limit) => asLimit(digitsIn(limit)))).toEqual(limits);
  expect(asLimit([..."987654321"])).toBe("");
});

test("a preset's wording and page go with its tiles, and a club's own stay", () => {
  const usual = { shape: "7 pair(a)", wording: "Seven pairs", page: 22 };
  const changed = reshaped(usual, "7 pair(any)", usual);
  expect(changed).toEqual({ shape: "7 pair(any)" });
  expect(reshaped(changed, usual.shape, usual)).toEqual(usual);
  const ours = { ...usual, wording: "Twins" };
  expect(reshaped(ours, "", usual)).toEqual({ ...ours, shape: "" });
  expect(reshaped(usual, "", null)).toEqual({ ...usual, shape: "" });
});
