// Fits tiles into boxes, so that a crowded table gets smaller tiles and never a scroll bar.
import type { Size } from "../app/hooks";
import type { Side } from "./sides";

export type Rect = Size & { x: number; y: number };
export const TALL = 4 / 3;
const SMALLEST = 6;

export const rectStyle = ({ x, y, width, height }: Rect) => ({
  left: `${x}px`,
  top: `${y}px`,
  width: `${width}px`,
  height: `${height}px`,
});

/** The gap between groups, in tile widths. The style sheet's `.shelf` has the same. */
const GROUP_GAP = 0.2;

/** The widest tile at which groups of these lengths wrap into the box, none split. */
export function fitGroups(lengths: number[], box: Size, widest: number): number {
  for (let width = Math.floor(widest); width > SMALLEST; width--) {
    const room = box.width / width - 0.02;
    let [rows, used] = [1, -GROUP_GAP];
    for (const length of lengths) {
      used += GROUP_GAP + length;
      if (used > room) [rows, used] = [rows + 1, length];
    }
    const height = (rows * (TALL + GROUP_GAP) - GROUP_GAP) * width;
    if (height <= box.height && lengths.every((length) => length <= room)) return width;
  }
  return SMALLEST;
}

/** A steady stand-in for chance, from -1 to 1. */
function wobble(slot: number, salt: number): number {
  let n = Math.imul(slot * 3 + salt + 1, 0x9e3779b1);
  n = Math.imul(n ^ (n >>> 15), 0x85ebca6b);
  return ((n ^ (n >>> 13)) >>> 0) / 2 ** 31 - 1;
}

const POOL_TILT = 6;
export type PoolPlace = Rect & { tilt: number };

/** A cell for every slot, in reading order, around a clearing for the hub. */
export function poolLayout(box: Size, slots: number) {
  let best = { width: 0, columns: 1, rows: 1, across: 0, down: 0 };
  for (let columns = 6; columns <= 40; columns++) {
    for (let rows = 2; rows <= 24; rows++) {
      // The clearing is central only if it leaves an even number of cells each way.
      const across = columns % 2 ? 5 : 6;
      const down = rows % 2 ? 3 : 2;
      if (columns * rows - across * down < slots) continue;
      const width = Math.min(box.width / columns / 1.14, box.height / rows / (TALL + 0.11));
      if (width > best.width) best = { width, columns, rows, across, down };
    }
  }
  const { width, columns, rows, across, down } = best;
  const height = width * TALL;
  const cell = { width: box.width / columns, height: box.height / rows };
  const [firstColumn, firstRow] = [(columns - across) / 2, (rows - down) / 2];
  const places: PoolPlace[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const inColumns = column >= firstColumn && column < firstColumn + across;
      if (inColumns && row >= firstRow && row < firstRow + down) continue;
      const stray = (salt: number) => wobble(places.length, salt);
      const tilt = stray(0) * POOL_TILT;
      const lean = Math.abs(Math.sin((tilt * Math.PI) / 180));
      // A tile strays only as far as its own cell allows, so none covers another.
      const slackX = Math.max(0, cell.width - width - height * lean) / 2;
      const slackY = Math.max(0, cell.height - height - width * lean) / 2;
      const x = (column + 0.5) * cell.width - width / 2 + stray(1) * slackX;
      const y = (row + 0.5) * cell.height - height / 2 + stray(2) * slackY;
      places.push({ x, y, width, height, tilt });
    }
  }
  const hub = centred(box, { width: across * cell.width, height: down * cell.height });
  return { places, hub };
}

/** In pixels. */
const [SMALL_TILE, COUNT_HEIGHT, LOWEST_HUB] = [24, 9, 38];

/** Thirty-six places under the hub: a suit to a row, or two in a box that is long and low. */
export function sortedLayout(box: Size) {
  const [across, down, hubRows] = [1.08, TALL + 0.1, 1.5];
  const widthIn = (columns: number) =>
    Math.min(box.width / columns / across, box.height / (36 / columns + hubRows) / down);
  // Two rows leave room for the counts, which is worth a little width when the tiles are small.
  const columns = widthIn(18) > widthIn(9) * (widthIn(9) < SMALL_TILE ? 0.8 : 1) ? 18 : 9;
  const width = widthIn(columns);
  // A count would hide a small tile, so it goes beneath, in room taken from the hub.
  const rows = 36 / columns;
  const spare = box.height - rows * (down * width + COUNT_HEIGHT);
  const beneath = width < SMALL_TILE && spare >= LOWEST_HUB;
  const pitch = down * width + (beneath ? COUNT_HEIGHT : 0);
  const room = { width: box.width, height: box.height - rows * pitch };
  const left = (box.width - (columns * across - (across - 1)) * width) / 2;
  const places = Array.from(
    { length: 36 },
    (_, i): Rect => ({
      x: left + (i % columns) * across * width,
      y: room.height + Math.floor(i / columns) * pitch,
      width,
      height: width * TALL,
    }),
  );
  return { places, beneath, hub: centred(room, room) };
}

/** The width, in pixels, that the hub's words need at their smallest. */
const HUB_WORDS = 100;

/** The hub keeps its shape if its words fit, and leaves a margin in the room that it is given. */
function centred(box: Size, room: Size): Rect {
  const height = Math.max(0, Math.min(room.height * 0.9, room.width / 2.4, 130));
  const width = Math.max(height * 2.3, Math.min(room.width * 0.96, HUB_WORDS));
  return { x: (box.width - width) / 2, y: (box.height - height) / 2, width, height };
}

/** Four rows of discards around the hub, each with room for `capacity` tiles. */
export function riverLayout(box: Size, capacity: number) {
  const plans = [];
  for (let endRows = 1; endRows <= 3; endRows++) {
    for (let sideColumns = 2; sideColumns <= 10; sideColumns++) {
      // In tile widths. Either the end rivers fit between the side ones, or the other way about.
      const end = { width: Math.ceil(capacity / endRows), height: endRows * TALL };
      const side = { width: sideColumns, height: Math.ceil(capacity / sideColumns) * TALL };
      const hub = { width: 4.2, height: 2.1 };
      const spans = [
        [
          2 * side.width + Math.max(end.width, hub.width),
          Math.max(side.height, 2 * end.height + hub.height),
        ],
        [
          Math.max(end.width, 2 * side.width + hub.width),
          2 * end.height + Math.max(side.height, hub.height),
        ],
      ] as const;
      for (const [across, down] of spans) {
        const width = Math.floor(Math.min(box.width / (across + 0.5), box.height / (down + 0.4)));
        plans.push({ width, end, side });
      }
    }
  }
  const { width, end, side } = plans.reduce((a, b) => (b.width > a.width ? b : a));
  const rect = (size: Size, across: number, down: number): Rect => ({
    x: (box.width - size.width * width) * across,
    y: (box.height - size.height * width) * down,
    width: size.width * width,
    height: size.height * width,
  });
  const rivers: Record<Side, Rect> = {
    bottom: rect(end, 0.5, 1),
    right: rect(side, 1, 0.5),
    top: rect(end, 0.5, 0),
    left: rect(side, 0, 0.5),
  };
  const room = {
    width: box.width - 2 * side.width * width,
    height: box.height - 2 * end.height * width,
  };
  return { width, rivers, hub: centred(box, room) };
}
