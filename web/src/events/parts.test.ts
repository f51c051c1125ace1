import { expect, test } from "vitest";
import { numbered } from "./parts";

test("numbers read as part of a sentence", () => {
  const said = [[2], [1, 2], [1, 2, 3]].map((numbers) => numbered("Session", numbers));
  expect(said).toEqual(["Session 2", "Sessions 1 and 2", "Sessions 1–3"]);
});
