import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Dialog } from "../app/Dialog";
import { count } from "../app/words";
import type { SheetFixture, SheetView } from "../protocol.gen";
import { type Props, useEdit } from "./Dialogs";
import type { Source } from "./source";

/** For a table at an event: how to end its session, and to take that back. */
export function HandIn(props: { sheet: SheetView; fixture: SheetFixture; source: Source }) {
  const { sheet, fixture, source } = props;
  const [asking, setAsking] = useState<"finish" | "resume" | null>(null);
  const full = fixture.deals !== null && sheet.deals.length >= fixture.deals;
  const close = () => setAsking(null);
  if (full || sheet.deals.length === 0) return null;
  return (
    <div class="tally-tools">
      <Button onPress={() => setAsking(fixture.finished ? "resume" : "finish")}>
        {fixture.finished
          ? "Play on"
          : fixture.deals === null
            ? "Hand in at the bell"
            : "Hand in early"}
      </Button>
      {asking && <HandInDialog sheet={sheet} source={source} action={asking} onClose={close} />}
    </div>
  );
}

function HandInDialog(props: Props & { action: "finish" | "resume" }) {
  const { sheet, action, onClose } = props;
  const { send, armed, alert } = useEdit(props);
  const finishing = action === "finish";
  const about = finishing
    ? `The organiser gets your totals after ${count(sheet.deals.length, "deal")}. You can still correct a deal afterwards.`
    : "Your table will be shown as still out, until you hand in again.";
  return (
    <Dialog
      title={finishing ? "Hand in the scores?" : "Play on?"}
      about={about}
      name="tally"
      onClose={onClose}
    >
      {alert}
      <div class="tally-tools">
        <Button onPress={onClose}>Go back</Button>
        <Button look="gold" armed={armed} onPress={() => send({ action })}>
          {finishing ? "Hand in" : "Take the sheet back"}
        </Button>
      </div>
    </Dialog>
  );
}
