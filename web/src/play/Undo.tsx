import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Dialog } from "../app/Dialog";
import { useArmed } from "../app/hooks";
import type { TableView } from "../protocol.gen";
import { Tool } from "../table/Tools";

type Props = { view: TableView; onUndo: (decision: string) => void };

function consequences({ phase, practice, stacked, result }: TableView): string {
  const [ended, whose] = phase === "game-over" || stacked ? ["game", "final"] : ["deal", "deal’s"];
  return [
    result
      ? `This reopens the finished ${ended}, and the ${whose} result is taken back.`
      : "Play goes back to that decision.",
    !practice &&
      "From then on this is a practice game, and is marked so in your history and its record. You can undo as often as you like within a deal.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** For games alone against bots. It asks before it turns a game into practice, or reopens a deal. */
export function Undo({ view, onUndo }: Props) {
  const [asking, setAsking] = useState(false);
  const armed = useArmed(asking);
  const undo = () => {
    setAsking(false);
    if (view.undo) onUndo(view.undo);
  };
  return (
    <>
      <Tool
        icon="undo"
        armed={armed && view.undo !== null}
        onPress={view.practice && !view.result ? undo : () => setAsking(true)}
      >
        Undo
      </Tool>
      {asking && (
        <Dialog
          name="undo"
          title={`Take back your ${view.undo_move ?? "last move"}?`}
          about={consequences(view)}
          onClose={() => setAsking(false)}
        >
          <div class="buttons">
            <Button armed={armed} onPress={() => setAsking(false)}>
              {view.result ? "Keep the result" : "Play on"}
            </Button>
            <Button look="gold" armed={armed} onPress={undo}>
              Take it back
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
