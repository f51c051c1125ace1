import { expect, test } from "vitest";
import { shortNames } from "./shortNames";

test("names that begin alike keep the part that differs", () => {
  expect(shortNames(["Margaret Smith", "Margaret Jones", "Bo", "Bartholomew"], 8)).toEqual([
    "Marg…Smi",
    "Marg…Jon",
    "Bo",
    "Barthol…",
  ]);
  expect(shortNames(["Margaret A", "Margaret B"], 7)).toEqual(["Marga…A", "Marga…B"]);
});

test("different names get different labels that fit", () => {
  const names = [
    "Christine",
    "Christina",
    "Christopher",
    "Chris",
    "Chris…",
    "aaaaaaaaXaa",
    "aaaaaaaaYaa",
    "aaaaaaaa",
  ];
  for (let most = 3; most < 12; most++) {
    const labels = shortNames(names, most);
    expect(new Set(labels).size).toBe(names.length);
    for (const label of labels) expect(label.length).toBeLessThanOrEqual(most);
  }
});
