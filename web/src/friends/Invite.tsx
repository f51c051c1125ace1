import { useEffect, useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Dialog } from "../app/Dialog";
import { Problem } from "../app/Problem";
import { addressOf } from "../app/transport";
import { useLoaded } from "../app/useLoaded";
import { client } from "../operations.gen";
import type { Invitation, SeatMove } from "../protocol.gen";
import { LinkField } from "../share/LinkField";
import { LocalOnly } from "../share/LocalOnly";
import { duration } from "./words";
import "../share/share.css";

type Props = { table: string; onClose: () => void };

/** Three ways to the same place: a picture to scan, a code to type and a link to send. */
function Ways({ ways, message }: { ways: Invitation; message?: string }) {
  const { link, code, qr } = ways;
  const text = encodeURIComponent(`${message} ${link}`);
  return (
    <div class="ways">
      {ways.local_only && <LocalOnly />}
      <figure>
        <img src={addressOf(qr)} alt="QR code of the link" />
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
  const [ways, problem, retry] = useLoaded(() => client.showInvitation({ tableId: table }));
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

/** By the date, since a sleeping device's timers stand still. */
function useExpired(move: SeatMove | null) {
  const [expired, setExpired] = useState<SeatMove | null>(null);
  useEffect(() => {
    if (!move) return;
    const end = Date.now() + move.seconds * 1000;
    const timer = setInterval(() => Date.now() >= end - 1000 && setExpired(move), 500);
    return () => clearInterval(timer);
  }, [move]);
  return move !== null && expired === move;
}

export function MoveDialog({ table, onClose }: Props) {
  const [move, problem, renew] = useLoaded(() => client.offerMove({ tableId: table }));
  const expired = useExpired(move);
  const lasts = move ? ` It works once, within ${duration(move.seconds)}.` : "";
  const about = `Whoever uses this gets your seat and your tiles, so keep it to yourself.${lasts}`;
  return (
    <Dialog title="Move to another device" about={about} name="share" onClose={onClose}>
      {!move && <Problem text={problem} retry={renew} />}
      {move && !expired && <Ways ways={move} />}
      {expired && (
        <p class="caution" role="alert">
          That code has run out. Press New code for another.
        </p>
      )}
      <div class="buttons">
        <Button look="gold" onPress={onClose}>
          Close
        </Button>
        <Button onPress={renew}>New code</Button>
      </div>
    </Dialog>
  );
}
