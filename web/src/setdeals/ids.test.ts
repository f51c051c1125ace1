import { expect, test } from "vitest";
import { isoDay } from "../app/dates";
import { daysAfter, dealName, idOfDay } from "./ids";

test("the day is the player's own, from midnight to midnight", () => {
  expect(idOfDay(isoDay(new Date(2027, 2, 4, 0, 1)))).toBe("1-2027-03-04");
  expect(idOfDay(isoDay(new Date(2027, 2, 4, 23, 59)))).toBe("1-2027-03-04");
});

test("days are counted across months and years", () => {
  expect(daysAfter("2028-03-01", -1)).toBe("2028-02-29");
  expect(daysAfter("2026-12-31", 1)).toBe("2027-01-01");
});

test("a deal is named by its date or its code", () => {
  expect(dealName("1-2027-05-04")).toBe("Set deal of 4 May 2027");
  expect(dealName("1-00c0ffee00")).toBe("Set deal 00C0FFEE00");
});
