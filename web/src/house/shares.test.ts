import { expect, test } from "vitest";
import { followingLimit } from "./shares";

const rules = (limit: number, dragons: unknown, out: unknown, tier: unknown, winds: unknown) => ({
  payment: { limit, dragon_sets: dragons },
  penalties: { faulty_out: out },
  ready: { 50: tier },
  hands: { winds: { ready: winds }, knitting: { value: 50 } },
});
const usual = rules(1000, 1000, 500, 200, 1000);

test("the usual sums move with the limit, and a club's own stay", () => {
  const moved = followingLimit(rules(500, 1000, 300, 200, 1000), usual);
  expect(moved).toEqual(rules(500, "100%", 300, "20%", "100%"));
});

test("putting the limit back leaves no change behind", () => {
  expect(followingLimit(rules(1000, "100%", "50%", "20%", "100%"), usual)).toEqual(usual);
});
