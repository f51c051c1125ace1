import { expect, test } from "vitest";
import { limitsOf } from "./limits";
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

const PRESETS = import.meta.glob<string>("../../../src/sparrow/rules/presets/*.toml", {
  query: "?raw",
  import: "default",
  eager: true,
});

test("every preset's shape without alternatives opens as parts, and comes back unchanged", () => {
  const lines = [
    ...Object.values(PRESETS)
      .join("\n")
      .matchAll(/^shape = "(.*)"$/gm),
  ];
  const shapes = lines.map(([, shape = ""]) => shape).filter((shape) => !shape.includes(" or "));
  expect(shapes.length).toBeGreaterThan(84);
  expect(shapes.map((shape) => shapeOf(partsOf(shape) ?? [], limitsOf(shape)))).toEqual(shapes);
});

test("mixed chows, paired runs and shared runs are read out", () =>
  expect(
    partsOf("3 mixed-chow(suits) paired-run(7, 2-8a) run(4, xb) where x is 19")?.map((part) =>
      partWords(part, ""),
    ),
  ).toEqual([
    "3 mixed chows",
    "A run of 7, with one of them paired: 2 to 8 in one suit",
    "A run of 4: starting at one number in a second suit",
  ]));
