import { Button } from "../app/Button";
import { Dialog } from "../app/Dialog";
import { Reload } from "../app/Notice";
import { useLoaded } from "../app/useLoaded";
import type { Part } from "../rulebook/place";
import "./rulebook-dialog.css";

type Props = {
  table: string;
  name: string;
  start: Part;
  /** Other people are waiting for this player. */
  awaited: boolean;
  onClose: () => void;
};

/** The table's own rulebook, laid over the game. Its code is fetched when it is first opened. */
export function RulebookDialog({ table, name, start, awaited, onClose }: Props) {
  const [code, failed] = useLoaded(() => import("../rulebook"));
  return (
    <Dialog title={`Rulebook: ${name}`} name="rulebook" onClose={onClose}>
      <Button look={awaited ? "win" : "gold"} onPress={onClose}>
        <span aria-live="polite">{awaited ? "Your move: go back" : "Back to the game"}</span>
      </Button>
      {failed ? (
        <p role="alert">
          The rulebook did not load. Check that you are connected. <Reload />
        </p>
      ) : (
        code && <code.Reader rules={`table-${table}`} start={start} atTable />
      )}
    </Dialog>
  );
}
