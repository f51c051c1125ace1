import { expect, test } from "vitest";
import { joined, without } from "./players";

test("whoever sat out takes the chair of one who leaves", () => {
  const five = { present: [0, 1, 2, 3, 4], dealer: 1, out: 0 };
  expect(without(five, 3)).toEqual({ present: [1, 2, 0, 4], dealer: 1, out: null });
  expect(without(five, 1)).toEqual({ present: [0, 2, 3, 4], dealer: 0, out: null });
  expect(without(five, 0).present).toEqual([1, 2, 3, 4]);
});

test("a fourth sits where asked, and a fifth waits for the dealer's chair", () => {
  const four = joined({ present: [0, 1, 2], dealer: 2, out: null }, 3, 0);
  expect(four).toEqual({ present: [0, 3, 1, 2], dealer: 2, out: null });
  expect(joined(four, 4, 0)).toEqual({ present: [0, 3, 1, 4, 2], dealer: 2, out: 4 });
  expect(joined({ ...four, dealer: 0 }, 4, 0).present).toEqual([0, 3, 1, 2, 4]);
});
