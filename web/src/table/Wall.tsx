import type { TableView } from "../protocol.gen";
import { SIDES } from "./sides";

/** How many stacks stand along each side, and how high they are. */
const BUILD = { australian: { length: 18, high: 2 }, monster: { length: 14, high: 1 } };

/** The wall around the discards. It shortens as tiles are drawn; the hub has the exact count. */
export function Wall({ view }: { view: TableView }) {
  const { length, high } = BUILD[view.game];
  return (
    <div class="wall-ring" aria-hidden="true">
      {SIDES.map((side, turn) => (
        <div key={side} class={side}>
          {Array.from({ length }, (_, i) => {
            // Counted from the last stack to go, so that the wall is used up clockwise.
            const stack = turn * length + i;
            const left = view.wall - high * stack;
            return <i key={i} data-stack={left >= high ? "whole" : left > 0 ? "half" : "gone"} />;
          })}
        </div>
      ))}
    </div>
  );
}
