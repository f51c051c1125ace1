import type { TableView } from "../protocol.gen";
import { SIDES } from "./sides";
import "./wall.css";

/** Tiles to a stack. */
const HIGH = 2;

/** The wall around the discards. It shortens as tiles are drawn; the hub has the exact count. */
export function Wall({ view }: { view: TableView }) {
  const length = Math.ceil(view.wall_size / HIGH / SIDES.length);
  return (
    <div class="wall-ring" aria-hidden="true">
      {SIDES.map((side, turn) => (
        <div key={side} class={side}>
          {Array.from({ length }, (_, i) => {
            // Counted from the last stack to go, so that the wall is used up clockwise.
            const stack = turn * length + i;
            const left = view.wall - HIGH * stack;
            return <i key={i} data-stack={left >= HIGH ? "whole" : left > 0 ? "half" : "gone"} />;
          })}
        </div>
      ))}
    </div>
  );
}
