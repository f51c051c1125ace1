import { useEffect, useState } from "preact/hooks";
import { Button } from "../../app/Button";
import { Dialog } from "../../app/Dialog";
import { ON_DEVICE } from "../../app/edition";
import { hrefOf } from "../../app/navigation";
import { Link } from "../../app/router";
import { answerProjectors } from "./relay";

const ABOUT =
  "It shows who sits where, the tables still out and the leaders, and can change nothing. Drag a new window to the projector, and go on working in this one.";

export function ProjectorButton({ eventId }: { eventId: string }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  // Not on the press, so that a window is answered again after this tab reloads.
  useEffect(() => {
    if (ON_DEVICE) answerProjectors();
  }, []);
  const route = `/events/${eventId}`;
  return (
    <>
      <Button onPress={() => setOpen(true)}>Projector</Button>
      {open && (
        <Dialog title="The projector’s page" about={ABOUT} name="projector" onClose={close}>
          <div class="buttons">
            <a
              class="button gold"
              href={hrefOf(ON_DEVICE ? `${route}/window` : route)}
              target="_blank"
              rel="noreferrer"
              onClick={close}
            >
              Open a new window
            </a>
            <Link href={`${route}?back`} class="button plain">
              Show it here
            </Link>
            <Button onPress={close}>Close</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
