import { expect, test } from "vitest";
import { combined } from "./drafts";

const base = { payment: { limit: 1000, rounding: 100 }, hands: { old: { value: 50 } } };

test("two editors' separate changes are both kept", () => {
  const mine = { payment: { limit: 500, rounding: 100 }, hands: {} };
  const theirs = { payment: { limit: 1000, rounding: 10 }, hands: { ...base.hands, new: {} } };
  expect(combined(base, mine, theirs)).toEqual({
    data: { payment: { limit: 500, rounding: 10 }, hands: { new: {} } },
    clashes: [],
  });
});

test("changes to the same thing are named", () => {
  const limit = (limit: number) => ({ ...base, payment: { limit, rounding: 100 } });
  expect(combined(base, limit(500), limit(2000))).toEqual({
    data: limit(500),
    clashes: [["payment", "limit"]],
  });
});
