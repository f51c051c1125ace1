// What the player is told about the engine and its storage. Each has a `data-notice`.
import { type ComponentChildren, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Dialog } from "../app/Dialog";
import { CLUB_SERVER } from "../app/edition";
import { reload } from "../app/navigation";
import { dismissTrouble, type Status, start, status, watchStatus } from "./engine";
import type { Failure } from "./messages";
import "./notices.css";

const WORDS: Record<Failure, [title: string, about: string]> = {
  "too-old": [
    "This browser cannot run Sparrow",
    "An iPad or iPhone needs version 16.4 or later, with Lockdown Mode off for this site. To update it, open Settings, then General, then Software Update. On other devices, update the browser.",
  ],
  download: [
    "Sparrow did not download properly",
    "Part of it is missing or damaged. Check that you are connected, and try again. Any saved games are untouched.",
  ],
  refused: [
    "This browser will not let Sparrow save",
    "This may be a private window, or the browser may be set to block website data. Use an ordinary window, or play without saving, and lose what you play when this page closes.",
  ],
  full: [
    "There is no room to save",
    "Everything up to now is saved, but nothing more can be. Free some space on this device and try again. Or play without saving, and lose what you play when this page closes.",
  ],
  later: [
    "A later Sparrow saved the games here",
    "This one cannot open them, and has left them as they are. Connect to the internet, close Sparrow’s other tabs, and reload to get the later one.",
  ],
  elsewhere: [
    "Sparrow is open in another tab",
    "It works in one tab or window at a time, so that your games stay safe. Nothing has been lost.",
  ],
  stopped: [
    "Sparrow has stopped",
    "The device may be short of memory. Close some other tabs or apps, and try again.",
  ],
};
/** A start that is over sooner than this needs no words. */
const QUIET_MS = 400;

const root = document.createElement("div");
let unsavedFile = "";

export function showNotices() {
  // First in the page, so that a strip pushes the rest down.
  document.body.prepend(root);
  watchStatus(draw);
  draw();
}

export function showUnsavedFile(why: string) {
  unsavedFile = why;
  draw();
}

const draw = () => render(<Notices now={status()} />, root);

function Notices({ now }: { now: Status }) {
  const failure = now.failure ?? now.trouble;
  const close = () => showUnsavedFile("");
  return (
    <>
      {now.saving ? <PrivateWindow /> : <NotSaving />}
      {now.phase === "starting" && <Starting now={now} />}
      {failure && <Failed key={failure} failure={failure} now={now} />}
      {unsavedFile && !failure && (
        <Box name="file" title="The file was not saved" about={unsavedFile} onClose={close}>
          <Button onPress={close}>Close</Button>
        </Box>
      )}
    </>
  );
}

function Starting({ now: { loaded, total, restarted } }: { now: Status }) {
  const [shown, setShown] = useState(restarted);
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), QUIET_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!shown) return null;
  const fetching = loaded < total && !restarted;
  const name = restarted ? "restarting" : fetching ? "loading" : "starting";
  const words = {
    restarting: "Sparrow was stopped, and is starting again. Your game is saved.",
    loading: "Loading Sparrow…",
    starting: "Starting Sparrow…",
  };
  return (
    <div class="engine-starting paper" data-notice={name}>
      <span role="status">{words[name]}</span>
      {fetching && (
        <>
          <progress value={loaded} max={total} aria-label="Loaded so far" />
          <span aria-hidden="true">{Math.floor((100 * loaded) / total)}%</span>
        </>
      )}
    </div>
  );
}

function Failed({ failure, now }: { failure: Failure; now: Status }) {
  const [title, about] = WORDS[failure];
  const fate = now.saving ? " Your games are saved." : " What was played without saving is lost.";
  const retry = now.failure ? () => start() : dismissTrouble;
  const storage = failure === "full" || failure === "refused" || failure === "later";
  // The host may have a newer build by now, and no longer this one's files.
  const onward = failure === "later" || failure === "download" ? reload : retry;
  return (
    <Box name={failure} title={title} about={failure === "stopped" ? about + fate : about}>
      {failure === "too-old" && CLUB_SERVER ? (
        <a class="button gold" href={CLUB_SERVER}>
          Play on the club’s server
        </a>
      ) : (
        <Button look="gold" onPress={onward}>
          {failure === "elsewhere" ? "Use it here" : failure === "later" ? "Reload" : "Try again"}
        </Button>
      )}
      {storage && now.saving && (
        <Button onPress={() => start({ saving: false })}>Play without saving</Button>
      )}
    </Box>
  );
}

type BoxProps = {
  name: string;
  title: string;
  about: string;
  onClose?: () => void;
  children: ComponentChildren;
};

const Box = ({ name, onClose = () => {}, children, ...words }: BoxProps) => (
  <div class="engine-failure" data-notice={name}>
    <Dialog name={name} onClose={onClose} {...words}>
      <div class="buttons">{children}</div>
    </Dialog>
  </div>
);

const NotSaving = () => (
  <p class="engine-strip" role="status" data-notice="not-saving">
    Not saving: closing this page loses what you play.
  </p>
);

/** No browser says so outright, but Safari and Firefox deny a private window its file system. */
function PrivateWindow() {
  const [likely, setLikely] = useState(false);
  useEffect(() => void navigator.storage?.getDirectory?.().catch(() => setLikely(true)), []);
  if (!likely) return null;
  return (
    <p class="engine-strip" role="status" data-notice="private">
      If this window is private, closing it loses your games.
    </p>
  );
}
