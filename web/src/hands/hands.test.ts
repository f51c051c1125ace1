import { expect, test } from "vitest";
import { byFamily, type Family, familiesIn, type Listed } from "./families";
import { type Filter, NO_FILTER, passes } from "./filter";
import { byName } from "./names";

const hand = (name: string, families: Family[], values: number[], ...also: string[]): Listed => ({
  name,
  also,
  filing: { families, values, claimable: values.length > 1, elsewhere: [] },
});
const HANDS = [
  hand("Wriggly Snake", ["Runs", "Winds"], [1000]),
  hand("Sunrise", ["Winds", "Sets"], [500, 1000]),
  hand("All Pair Honours", ["Pairs"], [1000]),
  hand("All Pair", ["Pairs"], [500], "Seven Pairs"),
  hand("Dragon's Run", ["Runs", "Dragons"], [1500]),
];
const names = (hands: Listed[]) => hands.map(({ name }) => name);

test("each hand is listed once, and the family asked for leads", () => {
  expect(byFamily(HANDS, "Winds").map(({ family, hands }) => [family, ...names(hands)])).toEqual([
    ["Winds", "Sunrise"],
    ["Runs", "Dragon's Run", "Wriggly Snake"],
    ["Pairs", "All Pair", "All Pair Honours"],
  ]);
  expect(familiesIn(HANDS)).toEqual(["Runs", "Pairs", "Sets", "Winds", "Dragons"]);
});

test.each<[Partial<Filter>, string[]]>([
  [{ family: "Winds" }, ["Wriggly Snake", "Sunrise"]],
  [{ value: "500" }, ["Sunrise", "All Pair"]],
  [{ family: "Winds", claims: "no" }, ["Wriggly Snake"]],
])("the filter %j", (filter, found) =>
  expect(names(HANDS.filter((each) => passes(each, { ...NO_FILTER, ...filter })))).toEqual(found),
);

test.each([
  ["all pair", ["All Pair", "All Pair Honours"], false],
  ["7 pairs", ["All Pair"], false],
  ["DRAGON’S", ["Dragon's Run"], false],
  ["honors", ["All Pair Honours"], false],
  ["wriggley snake", ["Wriggly Snake"], true],
  ["snakes", ["Wriggly Snake"], false],
  ["(", [], false],
])("searching for %s", (typed, found, near) => {
  const result = byName(HANDS, typed);
  expect([names(result.hands), result.near]).toEqual([found, near]);
});
