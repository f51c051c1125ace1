import { Button } from "../app/Button";
import { Dialog } from "../app/Dialog";
import { useArmed } from "../app/hooks";
import { listed } from "../app/words";
import type { Send } from "../play/socket";
import type { Company } from "../protocol.gen";

type Props = { company: Company; send: Send };

/** Puts a watcher's request for a seat to a player who must decide it. */
export function Requests({ company, you, send }: Props & { you: number | null }) {
  const request = company.requests.find(({ deciders }) => you !== null && deciders.includes(you));
  const armed = useArmed(request?.id);
  if (!request) return null;
  const { id, name, seat, returning } = request;
  const holder = company.chairs[seat]?.name;
  const decide = (agree: boolean) => () => send({ type: "consent", request: id, agree });
  const about = returning
    ? `Someone on a new device asks for ${holder}’s seat and tiles. Say yes only if you know that it is ${holder}.`
    : `${name} would take ${holder ? `over from ${holder}, the bot` : "a free seat"}.`;
  const title = returning ? `Is this ${holder}?` : `May ${name} play?`;
  return (
    <Dialog key={id} title={title} about={about} name="request" onClose={decide(false)}>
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

/** The viewer's own request, while it waits. */
export function Asking({ company, send }: Props) {
  const request = company.requests.find(({ yours }) => yours);
  if (!request) return null;
  const names = listed(request.deciders.map((seat) => company.chairs[seat]?.name ?? ""));
  return (
    <div class="asking">
      <p role="status">You have asked for a seat. Waiting for {names || "a player"} to agree.</p>
      <Button onPress={() => send({ type: "stand" })}>Stop asking</Button>
    </div>
  );
}
