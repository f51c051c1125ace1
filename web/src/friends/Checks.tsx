// Finding out whether someone whose page is open has walked away.
import { useEffect } from "preact/hooks";
import { Button } from "../app/Button";
import { Dialog } from "../app/Dialog";
import { useArmed, useSettled } from "../app/hooks";
import type { Send } from "../app/transport";
import { playSound } from "../play/sound";
import type { SeatingView, Update } from "../protocol.gen";
import { holdingUp } from "./words";
import "./asking.css";
import "./dialogs.css";

const PATIENCE_MS = 30_000;

/** Offered once the table has stood still for a while. */
export function CheckButton({ update, send }: { update: Update; send: Send }) {
  const { view, company } = update;
  const seats = holdingUp(update);
  const moment = [view.deal, view.phase, view.turn, view.wall, view.exchange, view.offer?.tile];
  const stalled = useSettled([moment, seats].join(), PATIENCE_MS);
  if (!company || !stalled || seats.length === 0 || view.you === null) return null;
  return (
    <Button kind="check" onPress={() => send({ type: "check", seats })}>
      Still there?
    </Button>
  );
}

type Props = { company: SeatingView; you: number | null; send: Send };

/** Put to a player who has been checked on, until they answer. */
export function StillThere({ company, you, send }: Props) {
  const chair = company.chairs[you ?? -1];
  const checked = !!chair?.checked;
  const armed = useArmed(checked);
  useEffect(() => {
    if (checked) playSound("offer");
  }, [checked]);
  if (!chair || !checked) return null;
  const here = () => send({ type: "here" });
  const about = chair.minded
    ? "A bot is playing for you until you are back."
    : chair.away
      ? "You are shown as away, so the others may go on without you."
      : "Someone at the table is asking. If you do not answer, they may go on without you.";
  return (
    <Dialog title="Are you still there?" about={about} name="request" onClose={here}>
      <div class="buttons">
        <Button look="gold" armed={armed} onPress={here}>
          I’m here
        </Button>
      </div>
    </Dialog>
  );
}
