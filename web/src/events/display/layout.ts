// How large the projector's type can be, and how its lists fall into pages.
import type { Size } from "../../app/hooks";
import { inGroups } from "../seating";

/** `font` is in pixels. */
export type Grid = { font: number; columns: number; rows: number };

// In ems. A row's least height is also in display.css.
const ROW = 1.5;
const COLUMN = 15.5;
const SCALES = [2, 1.8, 1.6, 1.45, 1.3, 1.15];

/** The largest type that shows `wanted` rows at once, or else `smallest`, over several pages. */
export function gridFor({ width, height }: Size, smallest: number, wanted: number): Grid {
  const at = (font: number) => ({
    font,
    columns: Math.max(1, Math.floor(width / font / COLUMN)),
    rows: Math.max(1, Math.floor(height / font / ROW)),
  });
  const roomy = SCALES.map((scale) => at(smallest * scale)).find(
    ({ font, columns, rows }) => columns * rows >= wanted && font * COLUMN <= width,
  );
  return roomy ?? at(smallest);
}

/** Pages of about one length, so that the last has no lone name. */
export function paged<T>(all: T[], { columns, rows }: Grid): T[][] {
  return all.length
    ? inGroups(all, Math.ceil(all.length / Math.ceil(all.length / columns / rows)))
    : [];
}
