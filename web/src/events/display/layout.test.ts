import { expect, test } from "vitest";
import { ranges } from "../seating";
import { gridFor, paged } from "./layout";

test("every name is on one page, and no page overflows", () => {
  for (const room of [
    { width: 1240, height: 500 },
    { width: 980, height: 540 },
    { width: 360, height: 400 },
  ]) {
    for (let players = 3; players <= 400; players++) {
      const all = [...Array(players).keys()];
      const grid = gridFor(room, 26, players);
      const pages = paged(all, grid);
      // As text, since comparing so many lists deeply can outlast the time limit on a busy machine.
      expect(pages.join()).toBe(all.join());
      const deepest = Math.max(...pages.map((page) => Math.ceil(page.length / grid.columns)));
      expect(deepest * grid.font * 1.5).toBeLessThanOrEqual(room.height);
    }
  }
});

test("tables' numbers are run together", () => {
  expect(ranges([1, 2, 4, 5, 6, 7, 9])).toBe("1, 2, 4–7, 9");
});
