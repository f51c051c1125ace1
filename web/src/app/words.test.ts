import { expect, test } from "vitest";
import type { PracticeView, Result, TableView } from "../protocol.gen";
import { winWords } from "./words";

const view = { game: "australian", you: 0 } as TableView;
const result = { seat: 0, hands: [{ title: "Hidden Treasure" }] } as Result;

test("a win is named for the hand practised, but only if that was made", () => {
  const words = (made: boolean) =>
    winWords(view, result, { name: "Big Four Winds", made } as PracticeView);
  expect(words(true)).toBe("You win with Big Four Winds!");
  expect(words(false)).toBe("You win with Hidden Treasure!");
});
