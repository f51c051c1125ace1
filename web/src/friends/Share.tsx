import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../app/api";
import { Button } from "../app/Button";
import { Dialog } from "../app/Dialog";
import { usePassing } from "../app/hooks";
import type { Invitation, SeatMove } from "../protocol.gen";
import { duration } from "./words";

type Props = { table: string; onClose: () => void };

function useFetched<T>(path: string, body?: object) {
  const [value, setValue] = useState<T | null>(null);
  const [problem, setProblem] = useState("");
  const load = () => {
    setProblem("");
    api<T>(path, body).then(setValue, (error: Error) => setProblem(error.message));
  };
  useEffect(load, [path]);
  const failure = problem && (
    <p class="wrong" role="alert">
      {problem} <Button onPress={load}>Try again</Button>
    </p>
  );
  return { value, failure, load };
}

/** Browsers withhold the clipboard over plain http, where the old way still works. */
export async function copy(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}

/** Three ways to the same place: a picture to scan, a code to type and a link to send. */
function Ways({ ways, message }: { ways: Invitation; message?: string }) {
  const { link, code, qr } = ways;
  const field = useRef<HTMLInputElement>(null);
  const [copied, showCopied] = usePassing<boolean>();
  const press = async () => field.current && showCopied(await copy(field.current), 6000);
  const text = encodeURIComponent(`${message} ${link}`);
  return (
    <div class="ways">
      {ways.local_only && (
        <p class="caution">
          Only this computer can reach Sparrow just now. To let other devices in, start it again
          with <code>sparrow serve --host 0.0.0.0</code>. This table will still be here.
        </p>
      )}
      <figure>
        <img src={qr} alt="QR code of the link" />
        <figcaption>Point a camera at this</figcaption>
      </figure>
      <p>
        Or go to <b>{new URL(link).host}</b>, press <b>Join with a code</b> and type
        <strong class="code" translate={false}>
          {code}
        </strong>
      </p>
      <div class="link">
        <label class="field">
          Or send this link
          <input ref={field} type="text" value={link} readOnly />
        </label>
        <Button onPress={press}>{copied ? "Copied ✓" : "Copy link"}</Button>
        {message &&
          ("share" in navigator ? (
            <Button onPress={() => navigator.share({ text: message, url: link }).catch(() => {})}>
              Share
            </Button>
          ) : (
            <a class="button plain" href={`mailto:?subject=Mahjong&body=${text}`}>
              Email
            </a>
          ))}
        <span role="status" class={copied === false ? "wrong" : "unseen"}>
          {copied && "The link is copied."}
          {copied === false && "This browser would not copy. Hold a finger on the link to copy it."}
        </span>
      </div>
    </div>
  );
}

export function Invite({ table }: { table: string }) {
  const { value, failure } = useFetched<Invitation>(`/tables/${table}/invitation`);
  return <>{value ? <Ways ways={value} message="Come and play mahjong with me:" /> : failure}</>;
}

export function InviteDialog({ table, onClose }: Props) {
  const about = "They can watch, or ask for a bot’s seat.";
  return (
    <Dialog title="Invite someone" about={about} name="share" onClose={onClose}>
      <Invite table={table} />
      <div class="buttons">
        <Button look="gold" onPress={onClose}>
          Close
        </Button>
      </div>
    </Dialog>
  );
}

export function MoveDialog({ table, onClose }: Props) {
  const { value, failure, load } = useFetched<SeatMove>(`/tables/${table}/move`, {});
  const lasts = value ? ` It works once, within ${duration(value.seconds)}.` : "";
  const about = `Whoever uses this gets your seat and your tiles, so keep it to yourself.${lasts}`;
  return (
    <Dialog title="Move to another device" about={about} name="share" onClose={onClose}>
      {failure || (value && <Ways ways={value} />)}
      <div class="buttons">
        <Button look="gold" onPress={onClose}>
          Close
        </Button>
        <Button onPress={load}>New code</Button>
      </div>
    </Dialog>
  );
}
