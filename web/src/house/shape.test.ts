import { expect, test } from "vitest";
import { partsOf, partWords, shapeOf, suited } from "./shape";

test.each([
  "run(4, a) run(4, b) run(4, c) pair(honours)",
  "4 knit(a b c) knit(a b)",
  "each(1-7a | winds) 3 different pair(dragons | own-wind)",
])("%s survives being taken apart", (shape) => expect(shapeOf(partsOf(shape) ?? [])).toBe(shape));

test("a shape with alternatives is left as text", () =>
  expect(partsOf("3 set(a) or 3 set(red)")).toBeNull());

test("taps become terms", () => {
  expect(suited(["a", "s"], [])).toEqual(["a", "bamboos"]);
  expect(suited(["suits"], ["9", "1"])).toEqual(["19m", "19p", "19s"]);
});

test("parts are read out", () =>
  expect(partsOf("4 different pair(2468a) run(4, b)")?.map((p) => partWords(p, ""))).toEqual([
    "4 different pairs: 2, 4, 6, 8 in one suit",
    "A run of 4: a second suit",
  ]));
