import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { recall, remember } from "../app/storage";
import { BackupDialog } from "./BackupDialog";
import { isMac, mayBeCleared } from "./safari";
import "./backup.css";

const DISMISSED = "safari-storage-dismissed";

/** Shown until it is dismissed, and never again. */
export function SafariNotice() {
  const [dismissed, setDismissed] = useState(recall(DISMISSED) === true);
  const [backingUp, setBackingUp] = useState(false);
  const installed = matchMedia("(display-mode: standalone)").matches;
  if (dismissed || !mayBeCleared(navigator, installed)) return null;
  const dismiss = () => {
    remember(DISMISSED, true);
    setDismissed(true);
  };
  return (
    <>
      <section class="safari-notice paper" data-notice="safari-storage">
        <h2>Keep your games safe</h2>
        <p>
          This browser may clear your games if you do not visit for a week. To keep them,{" "}
          {isMac(navigator)
            ? "choose File, then “Add to Dock”"
            : "tap Share, then “Add to Home Screen”"}
          , and play from there.
        </p>
        <p>
          That app has storage of its own. To take your games across, save a backup here, and
          restore it in the app’s Settings.
        </p>
        <div class="buttons">
          <Button onPress={() => setBackingUp(true)}>Save a backup</Button>
          <Button onPress={dismiss}>Got it</Button>
        </div>
      </section>
      {backingUp && <BackupDialog onClose={() => setBackingUp(false)} />}
    </>
  );
}
