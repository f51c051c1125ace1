import type { TableView } from "../protocol.gen";

/** Play runs to the right. */
export const SIDES = ["bottom", "right", "top", "left"] as const;
export type Side = (typeof SIDES)[number];

export const sideOf = (view: TableView, seat: number): Side =>
  SIDES[(seat - (view.you ?? 0) + 4) % 4] ?? "bottom";

export const seatAt = (view: TableView, side: Side) => (SIDES.indexOf(side) + (view.you ?? 0)) % 4;
