import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Dialog } from "../app/Dialog";
import { isoDay } from "../app/dates";
import { FileInput } from "../app/FileInput";
import { reload } from "../app/navigation";
import { Wrong } from "../app/Problem";
import { Tick } from "../app/Tick";
import { Download } from "../devices/Download";
import { adopt, send } from "../devices/sync";
import { bounds, client, files } from "../operations.gen";
import type { Restored } from "../protocol.gen";
import { omissions, outcome } from "./words";
import "./backup.css";

const ABOUT = "One file holds your games, score sheets, events, house rules and settings.";
/** Every move of every game is checked. */
const PATIENCE_MS = 15 * 60_000;

async function restore(file: File, settings: boolean) {
  if (file.size > bounds.largestBackup) {
    throw new Error(`A backup is at most ${bounds.largestBackup / 1e6} MB, and this is larger.`);
  }
  await send();
  const done = await client.restoreBackup({ body: file, settings }, { limitMs: PATIENCE_MS });
  await client.showValues().then(
    (kept) => adopt(kept.values),
    () => {}, // The next page brings them.
  );
  return done;
}

export function BackupDialog({ onClose }: { onClose: () => void }) {
  const [settings, setSettings] = useState(true);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  const [done, setDone] = useState<Restored | null>(null);
  const [leftOut, setLeftOut] = useState("");
  const picker = useRef<HTMLInputElement>(null);
  // A setting changed a moment ago belongs in the backup.
  useEffect(() => void send(), []);
  useEffect(() => {
    client.countLeftOut({ limitMs: PATIENCE_MS }).then(
      (counts) => setLeftOut(omissions(counts)),
      () => {}, // Saving gives its own reason, if it fails too.
    );
  }, []);

  const chosen = async (file: File) => {
    setProblem("");
    setBusy(true);
    await restore(file, settings).then(setDone, (error: Error & { status?: number }) =>
      setProblem(
        error.status || file.size > bounds.largestBackup
          ? `“${file.name}” was not restored, and nothing has changed. ${error.message}`
          : `${error.message} It is safe to restore the same file again.`,
      ),
    );
    setBusy(false);
  };

  if (done) {
    // Every list on the page may now be longer.
    return (
      <Dialog key="done" title="Backup restored" name="backup" onClose={reload}>
        {outcome(done).map((line) => (
          <p key={line}>{line}</p>
        ))}
        <div class="buttons">
          <Button look="gold" onPress={reload}>
            Done
          </Button>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title="Backup" about={ABOUT} name="backup" onClose={() => busy || onClose()}>
      <div class="buttons">
        <Download file={files.saveBackup({ day: isoDay(new Date()) })}>Save a backup</Download>
      </div>
      <Wrong text={leftOut} />
      <p>
        Restoring a backup adds whatever is missing here. No game, sheet or event is lost or
        doubled.
      </p>
      <Tick label="Restore its settings too" on={settings} onTick={setSettings} />
      <Wrong text={problem} />
      {busy && <p role="status">Checking every move. Many games can take a few minutes.</p>}
      <div class="buttons">
        <Button armed={!busy} onPress={() => picker.current?.click()}>
          {busy ? "Restoring…" : "Restore a backup"}
        </Button>
        <Button look="gold" armed={!busy} onPress={onClose}>
          Close
        </Button>
      </div>
      <FileInput picker={picker} onFile={chosen} />
    </Dialog>
  );
}
