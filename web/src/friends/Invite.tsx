import { api } from "../app/api";
import { Button } from "../app/Button";
import { Dialog } from "../app/Dialog";
import { Problem } from "../app/Problem";
import { useLoaded } from "../app/useLoaded";
import type { Invitation, SeatMove } from "../protocol.gen";
import { LinkField } from "../share/LinkField";
import { LocalOnly } from "../share/LocalOnly";
import { duration } from "./words";

type Props = { table: string; onClose: () => void };

/** Three ways to the same place: a picture to scan, a code to type and a link to send. */
function Ways({ ways, message }: { ways: Invitation; message?: string }) {
  const { link, code, qr } = ways;
  const text = encodeURIComponent(`${message} ${link}`);
  return (
    <div class="ways">
      {ways.local_only && <LocalOnly />}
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
      <LinkField label="Or send this link" link={link}>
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
      </LinkField>
    </div>
  );
}

export function Invite({ table }: { table: string }) {
  const [ways, problem, retry] = useLoaded(() => api<Invitation>(`/tables/${table}/invitation`));
  if (!ways) return <Problem text={problem} retry={retry} />;
  return <Ways ways={ways} message="Come and play mahjong with me:" />;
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
  const [move, problem, renew] = useLoaded(() => api<SeatMove>(`/tables/${table}/move`, {}));
  const lasts = move ? ` It works once, within ${duration(move.seconds)}.` : "";
  const about = `Whoever uses this gets your seat and your tiles, so keep it to yourself.${lasts}`;
  return (
    <Dialog title="Move to another device" about={about} name="share" onClose={onClose}>
      {move ? <Ways ways={move} /> : <Problem text={problem} retry={renew} />}
      <div class="buttons">
        <Button look="gold" onPress={onClose}>
          Close
        </Button>
        <Button onPress={renew}>New code</Button>
      </div>
    </Dialog>
  );
}
