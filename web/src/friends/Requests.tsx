import { Button } from "../app/Button";
import { Dialog } from "../app/Dialog";
import { useArmed } from "../app/hooks";
import type { Send } from "../app/transport";
import { listed } from "../app/words";
import type { SeatingView } from "../protocol.gen";
import "./asking.css";
import "./dialogs.css";

type Props = { company: SeatingView; send: Send };

/** Puts a watcher's request for a seat to a player who must decide it. */
export function Requests({ company, you, send }: Props & { you: number | null }) {
  const request = company.requests.find(({ deciders }) => you !== null && deciders.includes(you));
  const armed = useArmed(request?.id);
  if (!request) return null;
  const { id, name, seat, returning, away } = request;
  const holder = company.chairs[seat]?.name;
  const decide = (agree: boolean) => () => send({ type: "consent", request: id, agree });
  const about = returning
    ? `Someone on a new device asks for ${holder}’s seat and tiles. Say yes only if you know that it is ${holder}.`
    : `${name} would take ${holder ? `over from ${holder}, the bot` : "a free seat"}.`;
  const title = returning ? `Is this ${holder}?` : `May ${name} play?`;
  return (
    <Dialog key={id} title={title} about={about} name="request" onClose={decide(false)}>
      {away && <p class="small">They are not connected just now.</p>}
      <div class="buttons">
        <Button armed={armed} onPress={decide(false)}>
          No
        </Button>
        <Button look="gold" armed={armed} onPress={decide(true)}>
          Yes, give them the seat
        </Button>
      </div>
    </Dialog>
  );
}

/** From a second device. If the first still has the page open, it is checked on first. */
export function askForOwn({ chairs, reclaim }: SeatingView, seat: number, send: Send) {
  if (seat !== reclaim) send({ type: "check", seats: [seat] });
  return send({ type: "sit", seat, name: chairs[seat]?.name ?? "" });
}

/** The viewer's own request, while it waits. */
export function Asking({ company, send }: Props) {
  const request = company.requests.find(({ yours }) => yours);
  if (!request) return null;
  const names = request.deciders.map((seat) => company.chairs[seat]?.name ?? "");
  const who = request.returning ? listed(names) : names.join(" or ");
  const waiting =
    request.returning && !company.chairs[request.seat]?.away
      ? "It is open on another device, which has half a minute to answer."
      : `Waiting for ${who || "a player"} to agree.`;
  return (
    <div class="asking">
      <p role="status">You have asked for a seat. {waiting}</p>
      <Button onPress={() => send({ type: "stand" })}>Stop asking</Button>
    </div>
  );
}
