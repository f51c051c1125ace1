import { expect, test } from "vitest";
import type { Size } from "../app/hooks";
import {
  fitGroups,
  type PoolPlace,
  poolLayout,
  type Rect,
  riverLayout,
  sortedLayout,
  TALL,
} from "./layout";

const MIDDLES = [
  { width: 616, height: 400 },
  { width: 450, height: 560 },
  { width: 546, height: 160 },
  { width: 382, height: 290 },
  { width: 950, height: 470 },
];

function expectApart(rects: Rect[], box: Size) {
  const within = (start: number, end: number) => end - start > 0.01;
  const outside = rects.filter(
    ({ x, y, width, height }) =>
      within(x, 0) ||
      within(y, 0) ||
      within(box.width, x + width) ||
      within(box.height, y + height),
  );
  const covered = rects.filter((a) =>
    rects.some(
      (b) =>
        a !== b &&
        within(Math.max(a.x, b.x), Math.min(a.x + a.width, b.x + b.width)) &&
        within(Math.max(a.y, b.y), Math.min(a.y + a.height, b.y + b.height)),
    ),
  );
  expect({ outside, covered }).toEqual({ outside: [], covered: [] });
}

function tilted({ x, y, width, height, tilt }: PoolPlace): Rect {
  const turn = (Math.abs(tilt) * Math.PI) / 180;
  const wide = width * Math.cos(turn) + height * Math.sin(turn);
  const tall = height * Math.cos(turn) + width * Math.sin(turn);
  return { x: x - (wide - width) / 2, y: y - (tall - height) / 2, width: wide, height: tall };
}

test.each(MIDDLES)("a full pool fits $width by $height with no tile covered", (box) => {
  const { places, hub } = poolLayout(box, 96);
  expect(places.length).toBeGreaterThanOrEqual(96);
  expectApart([hub, ...places.map(tilted)], box);
});

test("the pool is scattered the same way every time", () => {
  const box = { width: 616, height: 400 };
  const tilts = poolLayout(box, 96).places.map(({ tilt }) => tilt);
  expect(poolLayout(box, 96)).toEqual(poolLayout(box, 96));
  expect(new Set(tilts).size).toBeGreaterThan(50);
});

test.each(MIDDLES)("a sorted pool fits $width by $height, with larger tiles", (box) => {
  const { places, hub } = sortedLayout(box);
  expectApart([hub, ...places], box);
  expect(places[0]?.width).toBeGreaterThan(poolLayout(box, 96).places[0]?.width ?? Infinity);
});

test.each(MIDDLES)("four long rivers fit $width by $height", (box) => {
  for (const capacity of [12, 18, 24]) {
    const { width, rivers, hub } = riverLayout(box, capacity);
    expectApart([hub, ...Object.values(rivers)], box);
    for (const river of Object.values(rivers)) {
      const room = Math.round(river.width / width) * Math.round(river.height / width / TALL);
      expect(room).toBeGreaterThanOrEqual(capacity);
    }
  }
});

test("sets shrink only when they must", () => {
  const box = { width: 180, height: 60 };
  expect(fitGroups([3], box, 40)).toBe(40);
  expect(fitGroups([4, 4, 4, 4], box, 40)).toBe(20);
});
