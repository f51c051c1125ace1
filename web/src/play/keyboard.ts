import { useLayoutEffect, useState } from "preact/hooks";
import { dialogIsOpen } from "../app/Dialog";
import type { Prompt, Update } from "../protocol.gen";
import { newFocusTargets } from "../table/focus";
import type { Decision } from "./decision";

/** Chooses whether the rack or the calls have the focus: at each prompt, and by the arrow keys. */
export function useKeyboard({ view, lesson }: Update, asked: Prompt | null, decision: Decision) {
  const [targets] = useState(newFocusTargets);

  useLayoutEffect(() => {
    if (dialogIsOpen()) return;
    const [calls, rack] = [targets.calls.current, targets.rack.current];
    if (!asked) {
      if (document.activeElement === document.body) rack?.cursor();
      return;
    }
    if (lesson && (calls?.advised() || rack?.advised())) return;
    if (view.strict ? calls?.ofKind("pass") : !decision.riichi && calls?.ofKind("win")) return;
    if (decision.picking) rack?.playable();
    else calls?.first();
  }, [asked?.id, decision.riichi]);

  const onKeyDown = ({ key }: KeyboardEvent) => {
    if (key === "Escape") decision.cancel();
    else if (key === "ArrowUp") targets.calls.current?.first();
    else if (key === "ArrowDown") targets.rack.current?.cursor();
  };
  return { targets, onKeyDown };
}
