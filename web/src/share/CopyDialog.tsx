import { Button } from "../app/Button";
import { Dialog } from "../app/Dialog";
import { Problem } from "../app/Problem";
import { useLoaded } from "../app/useLoaded";
import { Download } from "../devices/Download";
import { client, files } from "../operations.gen";
import { LinkField } from "./LinkField";
import { ClubButton, needsServer } from "./NeedsServer";
import "./share.css";

const WORDS = {
  hand: ["Share this hand", "It opens the scorer with this hand, your answers and these rules."],
  rules: [
    "Share these rules",
    "Whoever opens this can keep the rules as they are now. Later changes do not reach them.",
  ],
  sheet: [
    "Share a copy",
    "It shows the sheet as it is now. It cannot be edited, and does not update.",
  ],
} as const;

/** `source` is the id of the rules or the sheet, or for a hand the scorer's query. */
type Props = { kind: keyof typeof WORDS; source: string; onClose: () => void };

/** Shares with no server: by a link that holds the thing itself, or by a file. */
export function CopyDialog({ kind, source, onClose }: Props) {
  const [copy, problem, retry] = useLoaded(() => client.shareCopy({ kind, source }));
  const [title, about] = WORDS[kind];
  const file = <Download file={files.downloadCopy({ kind, source })}>Save as a file</Download>;
  return (
    <Dialog title={title} about={about} name="share" onClose={onClose}>
      <Problem text={problem} retry={retry} />
      {!copy && !problem && <p role="status">Making the link…</p>}
      {copy && (
        <div class="ways copy">
          {copy.qr && <img src={copy.qr} alt="QR code of the link" />}
          {copy.link && !copy.qr && <p>This link is too long for a QR code.</p>}
          {copy.link && copy.local_only && (
            <p class="caution">
              This address works on this device only. For others, send the file.
            </p>
          )}
          {copy.link ? (
            <LinkField label="Send this link" link={copy.link}>
              {file}
            </LinkField>
          ) : (
            <>
              <p>
                This is too long for a link, so send it as a file. It opens from “Open a shared
                copy” on Sparrow’s home page.
              </p>
              {file}
            </>
          )}
        </div>
      )}
      {kind === "sheet" && (
        <p class="small">{needsServer("A sheet that others watch live or edit")}</p>
      )}
      <div class="buttons">
        {kind === "sheet" && <ClubButton path="/sheets" look="plain" />}
        <Button look="gold" onPress={onClose}>
          Close
        </Button>
      </div>
    </Dialog>
  );
}
