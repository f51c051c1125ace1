// Who is at a sheet's table, as people arrive and go home.
import type { SheetStanding } from "../protocol.gen";

export const [FEWEST, MOST] = [3, 5];

export type Seating = Pick<SheetStanding, "present" | "dealer" | "out">;

/** Of five, whoever was sitting out takes the empty chair. */
export function without({ present, dealer, out }: Seating, gone: number): Seating {
  const heir = out === gone ? null : out;
  const left = present.flatMap((p) => (p === gone ? (heir ?? []) : p === heir ? [] : p));
  const next = heir ?? present[(present.indexOf(gone) + 1) % present.length] ?? null;
  return { present: left, dealer: dealer === gone ? next : dealer, out: null };
}

/** A fifth sits out first, next in line for the dealer's chair. Any other follows `after`. */
export function joined(seating: Seating, comer: number, after: number): Seating {
  const present = [...seating.present];
  const fifth = present.length === MOST - 1;
  const dealing = present.indexOf(seating.dealer ?? -1);
  const at = fifth ? dealing : present.indexOf(after) + 1;
  present.splice(at > 0 ? at : present.length, 0, comer);
  return { ...seating, present, out: fifth ? comer : null };
}
