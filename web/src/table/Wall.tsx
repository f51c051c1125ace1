import type { TableView } from "../protocol.gen";
import { SIDES } from "./sides";

/** Stacks of two along each side. */
const STACKS = { australian: 18, monster: 10 };

/** The wall around the discards. It shortens as tiles are drawn; the hub has the exact count. */
export function Wall({ view }: { view: TableView }) {
  const length = STACKS[view.game];
  return (
    <div class="wall-ring" aria-hidden="true">
      {SIDES.map((side, turn) => (
        <div key={side} class={side}>
          {Array.from({ length }, (_, i) => {
            // Counted from the last stack to go, so that the wall is used up clockwise.
            const stack = turn * length + i;
            return <i key={i} data-high={Math.max(0, Math.min(2, view.wall - 2 * stack))} />;
          })}
        </div>
      ))}
    </div>
  );
}
