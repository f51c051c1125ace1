import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Dialog } from "../app/Dialog";
import { when } from "../app/dates";
import { useArmed } from "../app/hooks";
import { Problem } from "../app/Problem";
import { client } from "../operations.gen";
import type { TableSummary } from "../protocol.gen";
import { gameName } from "./words";

type Props = { table: TableSummary; onRemoved: () => void };

/** Takes a game off this player's lists, once they have confirmed it. */
export function Remove({ table, onRemoved }: Props) {
  const [asking, setAsking] = useState(false);
  const [problem, setProblem] = useState("");
  const armed = useArmed(asking);
  const verb = table.finished ? "Remove" : "Abandon";
  const which = `${gameName(table)}, ${when(table.played_at)}`;
  const others = table.finished
    ? "The other players keep it."
    : "The other players keep it, and can have a bot play your seat.";
  const close = () => {
    setAsking(false);
    setProblem("");
  };
  const remove = () =>
    client.removeTable({ tableId: table.id }).then(
      () => {
        close();
        onRemoved();
      },
      (error: Error) => setProblem(error.message),
    );
  return (
    <>
      <Button label={`${verb} ${which}`} onPress={() => setAsking(true)}>
        {verb}
      </Button>
      {asking && (
        <Dialog
          name="confirm"
          title={`${verb} this game?`}
          about={`${which}. It comes off your lists. ${table.friends ? others : ""} You can put it back from History, under Removed games.`}
          onClose={close}
        >
          <Problem text={problem} />
          <div class="buttons">
            <Button look="gold" armed={armed} onPress={close}>
              Keep it
            </Button>
            <Button armed={armed} onPress={remove}>
              {verb} it
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
