import type { Size } from "../app/hooks";

export type Point = { x: number; y: number };

/** In tile widths: the gap before the drawn tile, and a row with room to lift a tile. */
const GAP = 0.35;
const LIFT = 0.24;
const ROW = 4 / 3 + LIFT;

/** Where the rack's tiles stand: in one row, or in two if that makes them larger. */
export function rackPlaces(box: Size, capacity: number, held = capacity) {
  const widthIn = (rows: number) =>
    Math.floor(Math.min(box.width / (Math.ceil(capacity / rows) + GAP), box.height / rows / ROW));
  const rows = widthIn(2) > widthIn(1) ? 2 : 1;
  const width = widthIn(rows);
  // The rack closes up when a set is laid down, but holds still for a draw or a discard.
  const inUse = capacity - 3 * Math.floor((capacity - held) / 3);
  const oneRow = inUse <= Math.ceil(capacity / rows);
  const columns = Math.max(1, oneRow ? inUse : Math.ceil(inUse / rows));
  const left = (box.width - (columns + GAP) * width) / 2;
  const top = box.height - rows * ROW * width;

  const place = (index: number, apart = false): Point => ({
    x: Math.round(left + ((index % columns) + (apart ? GAP : 0)) * width),
    y: Math.round(top + (Math.floor(index / columns) * ROW + LIFT) * width),
  });
  const within = (value: number, count: number) =>
    Math.max(0, Math.min(Math.round(value), count - 1));
  /** The place nearest to a tile whose corner is at this point. */
  const indexAt = ({ x, y }: Point) =>
    within(((y - top) / width - LIFT) / ROW, rows) * columns + within((x - left) / width, columns);
  return { width, rows, place, indexAt };
}
