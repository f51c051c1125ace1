import { expect, test } from "vitest";
import { emptyRack, moved, type RackOrder, reconcile, sorted } from "./order";
import { rackPlaces } from "./places";

const split = (tiles: string) => tiles.split(" ");
const faces = (rack: RackOrder) => rack.tiles.map(({ tile }) => tile).join(" ");
const dealt = (hand: string, drawn: string | null = null) =>
  reconcile(emptyRack("suit"), split(hand), drawn);
const idAt = (rack: RackOrder, index: number) => rack.tiles[index]?.id ?? -1;

test("the drawn tile stands apart, and joins the rest after the discard", () => {
  const drew = reconcile(dealt("1m 5m E"), split("1m 2m 5m E"), "2m");
  expect(faces(drew)).toBe("1m 5m E 2m");
  expect(drew.apart).toBe(idAt(drew, 3));
  const after = reconcile(drew, split("1m 2m 5m"), null);
  expect([faces(after), after.apart]).toEqual(["1m 2m 5m", null]);
});

test("sorting by number gathers the knits and leaves honours last", () => {
  expect(faces(sorted(dealt("1m 2m 1p 2p 1s E"), "number"))).toBe("1m 1p 1s 2m 2p E");
});

test("the player's own order outlasts draws, discards and a reload", () => {
  const start = dealt("1m 5m E");
  const own = moved(start, idAt(start, 2), 0);
  const drew = reconcile(JSON.parse(JSON.stringify(own)), split("1m 2m 5m E"), "2m");
  expect(faces(reconcile(drew, split("2m 5m E"), null))).toBe("E 5m 2m");
});

test("of two alike, the one that was tapped goes", () => {
  const start = dealt("1m 1m E");
  const own = moved(start, idAt(start, 2), 1);
  expect(faces(reconcile(own, split("1m E"), null, [idAt(own, 0)]))).toBe("E 1m");
  expect(faces(reconcile(own, split("1m E"), null, [idAt(own, 2)]))).toBe("1m E");
});

test("a drawn tile that has been put in its place stays there", () => {
  const drew = dealt("1m 2m 5m", "2m");
  const own = moved(drew, idAt(drew, 2), 0);
  const again = reconcile(own, split("1m 2m 5m"), "2m");
  expect([faces(again), again.apart]).toEqual(["2m 1m 5m", null]);
});

test("a tablet has one row of large tiles, and an upright phone two", () => {
  const tablet = rackPlaces({ width: 756, height: 85 }, 14);
  const phone = rackPlaces({ width: 380, height: 160 }, 14);
  expect([tablet.rows, phone.rows]).toEqual([1, 2]);
  for (const { width, place, indexAt } of [tablet, phone]) {
    expect(width).toBeGreaterThanOrEqual(48);
    for (let i = 0; i < 14; i++) expect(indexAt(place(i))).toBe(i);
  }
});
