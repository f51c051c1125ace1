import { expect, test } from "vitest";
import { findHands } from "./search";

const hand = (name: string, also: string[] = [], words = "") => {
  const rest = { value: "", ready: "", claims: "", notes: [], groups: [] };
  return { id: name, name, also, words, ...rest };
};
const HANDS = [
  hand("All Terminal and Honour Pairs", ["All Pair Honours"]),
  hand("One Suit and Honour Pairs", ["All Pair"]),
  hand("Dragonfly", [], "One of each dragon"),
  hand("Peking Garden", ["Greta's Garden"], "One of each wind and dragon"),
  hand("🐉"),
];
const found = (typed: string) => findHands(HANDS, typed).map(({ name }) => name);

test("a hand is found by any name, however it is typed", () => {
  for (const typed of ["GRETA’S", "gretas gar", " garden peking ", "Péking"]) {
    expect(found(typed)).toEqual(["Peking Garden"]);
  }
  expect(found("dragon fly")).toEqual(["Dragonfly"]);
  expect(found("terminal honor")).toEqual(["All Terminal and Honour Pairs"]);
  expect(found("🐉")).toEqual(["🐉"]);
  expect(found("(")).toEqual([]);
});

test("the very name comes first, and a mere description last", () => {
  expect(found("all pair")[0]).toBe("One Suit and Honour Pairs");
  expect(found("dragon")).toEqual(["Dragonfly", "Peking Garden"]);
});
