import { expect, test } from "vitest";
import { search } from "./search";

const hand = (name: string, also: string[] = [], words = "") => {
  const rest = {
    value: "",
    ready: "",
    claims: "",
    notes: [],
    groups: [],
    page: null,
    in_full: [],
    filing: null,
  };
  return { id: name, name, also, words, ...rest };
};
const HANDS = [
  hand("All Terminal and Honour Pairs", ["All Pair Honours"]),
  hand("One Suit and Honour Pairs", ["All Pair"]),
  hand("Dragonfly", [], "One of each dragon"),
  hand("Peking Garden", ["Greta's Garden"], "One of each wind and dragon"),
  hand("🐉"),
];
const passage = (text: string, table: string[][] = []) => ({
  sentences: [{ text, ours: false }],
  tiles: [],
  table,
});
const MORE = [
  hand("Wriggling Snake", ["Wriggly Snake"], "1 to 7 and a pair"),
  hand("Red Lily"),
  hand("Hidden Treasure"),
  { ...hand("Heavenly Twins", [], "Seven pairs of one suit."), page: 22 },
];
const BOOK = {
  sections: [{ title: "Hands", about: [], hands: [...HANDS, ...MORE] }],
  chapters: [
    { title: "Play", passages: [passage("That is Mah Jong."), passage("Take a supplement.")] },
    { title: "Count", passages: [passage("These count.", [["Hand"], ["Purity"], ["Pung hand"]])] },
  ],
  other_words: { "Buried Treasure": "Hidden Treasure", "Loose tile": "supplement" },
};
const found = (typed: string) => search(BOOK, typed).hands.map(({ name }) => name);
const passages = (typed: string) => search(BOOK, typed).chapters.flatMap((each) => each.passages);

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

test.each([
  ["snakes", "Wriggling Snake", false],
  ["red lilies", "Red Lily", false],
  ["7 pairs", "Heavenly Twins", false],
  ["page 22", "Heavenly Twins", false],
  ["buried treasure", "Hidden Treasure", false],
  ["burried treasure", "Hidden Treasure", true],
  ["wriggley snake", "Wriggling Snake", true],
])("%s finds just %s", (typed, name, near) => {
  expect(found(typed)).toEqual([name]);
  expect(search(BOOK, typed).near).toBe(near);
});

test("a rule is found however it is spelt, and a table is cut to the rows that were sought", () => {
  for (const typed of ["mah jong", "mahjong", "Mah-Jongg", "mahjongg"]) {
    expect(passages(typed)).toEqual([passage("That is Mah Jong.")]);
  }
  for (const typed of ["loose tiles", "suplement"]) {
    expect(passages(typed)).toEqual([passage("Take a supplement.")]);
  }
  expect(passages("purity")[0]?.table).toEqual([["Hand"], ["Purity"]]);
  expect(passages("zebra")).toEqual([]);
});

test("another book's word is explained only when it was meant", () => {
  expect(search(BOOK, "buried").instead).toEqual([["Buried Treasure", "Hidden Treasure"]]);
  expect(search(BOOK, "treasure").instead).toEqual([]);
});

test("a name that is spelt as it sounds is offered", () => {
  const sections = [{ title: "Hands", about: [], hands: [...HANDS, hand("Dragon's Tail")] }];
  const { hands, near } = search({ ...BOOK, sections }, "dragon tale");
  expect([hands.map(({ name }) => name), near]).toEqual([["Dragon's Tail"], true]);
});
