import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Confirm } from "../app/Confirm";
import { ON_DEVICE } from "../app/edition";
import { thenTo } from "../app/navigation";
import { count } from "../app/words";
import { BackupDialog } from "../backup/BackupDialog";
import { bounds, client } from "../operations.gen";
import type { SheetLinks } from "../protocol.gen";
import { ShareDialog } from "../share/ShareDialog";
import { Alert } from "../sheet/Alert";
import { DrawChoices, type Drawing, Length, redrawWords, waiting } from "./parts";
import { type Desk, type Edit, forgetEvent, useSending } from "./source";

/** What most days do not need: the title, sessions, a new draw, links, and deleting. */
export function More({ event, secret, send, links }: Desk & { links: SheetLinks }) {
  const { attempt, refusal, setRefusal } = useSending(send);
  const [title, setTitle] = useState(event.title);
  const [drawing, setDrawing] = useState<Drawing>({
    remainder: event.remainder,
    movement: event.movement,
  });
  const [dialog, setDialog] = useState<"share" | "backup" | "redraw" | "drop" | "delete" | null>(
    null,
  );
  const [done, setDone] = useState("");
  const close = () => setDialog(null);
  const last = event.sessions[event.sessions.length - 1];
  const results = event.sessions.flatMap(({ tables }) => tables.filter(({ begun }) => begun));
  const make = (edit: Edit, outcome = "") => {
    close();
    setDone("");
    return attempt(edit, () => setDone(outcome));
  };
  const remove = () => {
    close();
    client
      .removeEvent({ eventId: event.id, body: { key: secret, stamp: event.stamp } })
      .then(() => forgetEvent(event.id))
      .then(
        thenTo(() => "/events", { replace: true }),
        (error: Error) => setRefusal(error.message),
      );
  };
  return (
    <>
      <Alert text={refusal} />
      <div class="tally-halves">
        <section class="tally-card paper">
          <h2>This event</h2>
          <label class="field">
            Title
            <input
              type="text"
              maxLength={bounds.longestTitle}
              value={title}
              onInput={(input) => setTitle(input.currentTarget.value)}
              onChange={(input) => make({ action: "retitle", title: input.currentTarget.value })}
            />
          </label>
          <div class="event-pair">
            {event.sessions.map(({ id, number, deals }) => (
              <Length
                key={id}
                label={`Session ${number} lasts`}
                deals={deals}
                onPick={(picked) => make({ action: "set-deals", session: id, deals: picked })}
              />
            ))}
          </div>
          <div class="tally-tools">
            <Button onPress={() => make({ action: "add-session", deals: last?.deals })}>
              Add a session
            </Button>
            {event.sessions.length > 1 && !last?.tables.some(({ begun }) => begun) && (
              <Button onPress={() => setDialog("drop")}>Drop session {last?.number}</Button>
            )}
          </div>
        </section>
        {waiting(event).length > 0 && (
          <section class="tally-card paper">
            <h2>The draw</h2>
            <DrawChoices value={drawing} onPick={setDrawing} />
            <Button onPress={() => setDialog("redraw")}>Draw again with these</Button>
            <p>This draw was made from the seed {event.seed}.</p>
            <p role="status">{done}</p>
          </section>
        )}
        <section class="tally-card paper">
          <h2>Other devices</h2>
          <p>
            {ON_DEVICE
              ? "This event is on this device alone. A backup keeps it safe, and can take it to another."
              : "Players can watch on their own phones, and a helper can type totals on a second device."}
          </p>
          <div class="tally-tools">
            {!ON_DEVICE && <Button onPress={() => setDialog("share")}>Share</Button>}
            <Button onPress={() => setDialog("backup")}>Backup</Button>
          </div>
        </section>
      </div>
      <div class="tally-last">
        <Button onPress={() => setDialog("delete")}>Delete this event</Button>
      </div>
      {dialog === "backup" && <BackupDialog onClose={close} />}
      {dialog === "share" && <Links links={links} onClose={close} />}
      {dialog === "redraw" && (
        <Confirm
          title="Draw again?"
          about={redrawWords(event)}
          action="Draw again"
          onYes={() => make({ action: "redraw", ...drawing }, "The new draw is under Tables.")}
          onNo={close}
        />
      )}
      {dialog === "drop" && (
        <Confirm
          title={`Drop session ${last?.number}?`}
          about="It has no scores. The other sessions stay as they are."
          action="Drop it"
          onYes={() => make({ action: "drop-session", session: last?.id })}
          onNo={close}
        />
      )}
      {dialog === "delete" && (
        <Confirm
          title="Delete this event?"
          about={`Its list of ${count(event.players.length, "player")} and ${count(results.length, "result")} will go for good${ON_DEVICE ? "" : ", for everyone who has a link"}.`}
          action="Delete it"
          onYes={remove}
          onNo={close}
        />
      )}
    </>
  );
}

function Links({ links, onClose }: { links: SheetLinks; onClose: () => void }) {
  const offers = [
    {
      purpose: "Watch",
      about: "It shows who sits where and the leaders, and can change nothing.",
      link: links.watch,
      qr: links.watch_qr,
    },
    {
      purpose: "Organise",
      about: "Anyone who has this one can change the draw or any result, or delete the event.",
      link: links.edit,
      qr: links.edit_qr,
    },
  ];
  return (
    <ShareDialog
      title="Share the event"
      offers={offers}
      localOnly={links.local_only}
      onClose={onClose}
    />
  );
}
