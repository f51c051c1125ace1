import { expect, test } from "vitest";
import { otherSign, readTotal } from "./totals";

test("a total is read as people write it", () => {
  const typed = ["2000", " 2,000 ", "12 500", "-300", "−1,300", "+40", "-0"];
  expect(typed.map(readTotal)).toEqual([2000, 2000, 12500, -300, -1300, 40, 0]);
});

test("what could mean two things is not guessed", () => {
  for (const typed of ["", "-", "2.000", "20,00", "1e3", "3-", "1 2", "x"]) {
    expect(readTotal(typed)).toBeNull();
  }
});

test("the sign can be changed before or after the digits are typed", () => {
  expect(["", "-", "300", "−300", "+5"].map(otherSign)).toEqual(["-", "", "-300", "300", "-5"]);
});
