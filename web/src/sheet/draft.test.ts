import { expect, test } from "vitest";
import type { SheetView } from "../protocol.gen";
import { changed, newDeal, readScore, rebased, UNMARKED } from "./draft";

const five = (revision: number, dealer: number, out: number) =>
  ({
    revision,
    names: ["Ann", "Bob", "Cy", "Di", "Ed"],
    next: { dealer, out, present: [0, 1, 2, 3, 4] },
    deals: [],
  }) as unknown as SheetView;

function scored() {
  const draft = newDeal(five(0, 0, 4), { ending: "win", player: 2 });
  draft.entry.marks = [8, 16, 100, 4, null].map((score) => ({ ...UNMARKED, score }));
  return draft;
}

test("a deal overtaken by another follows who now sits out", () => {
  const [{ entry }, news] = rebased(scored(), five(1, 1, 0));
  expect([entry.out, entry.dealer, entry.player]).toEqual([0, 1, 2]);
  expect(entry.marks.map(({ score }) => score)).toEqual([null, 16, 100, 4, null]);
  expect(news).toContain("Ann now sits out and Ed plays");
  expect(rebased(scored(), five(1, 3, 2))[0].entry.player).toBeNull();
});

test("a sitter-out chosen by hand stays while the seating does", () => {
  const [draft] = changed(scored(), { out: 3 });
  expect(rebased(draft, five(1, 0, 4))[0].entry.out).toBe(3);
});

test("a change of winner clears both winners' scores", () => {
  const [{ entry }, cleared] = changed(scored(), { player: 1 });
  expect(entry.marks.map(({ score }) => score)).toEqual([8, null, null, 4, null]);
  expect(cleared).toEqual([1, 2]);
});

test("a deal overtaken by a change of players follows who is there", () => {
  const sheet = five(1, 0, 4);
  sheet.names.push("Flo");
  Object.assign(sheet.next, { present: [0, 5, 2, 3], out: null });
  const [{ entry }, news] = rebased(scored(), sheet);
  expect([entry.present, entry.out]).toEqual([[0, 5, 2, 3], null]);
  expect(entry.marks.map(({ score }) => score)).toEqual([8, null, 100, 4, null, null]);
  expect(news).toContain("The players have changed");
});

test("only a whole number is a score", () => {
  expect(["1,280", "1,000,000", " 40 ", ""].map(readScore)).toEqual([1280, 1_000_000, 40, null]);
  for (const typed of ["1.5", "1,5", "-20", "1e3", "2 0"]) expect(readScore(typed)).toBeUndefined();
});
