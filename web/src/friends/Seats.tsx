import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Dialog } from "../app/Dialog";
import { useArmed } from "../app/hooks";
import type { Send } from "../play/socket";
import type { Chair, Company } from "../protocol.gen";
import { NameForm } from "./NameForm";
import { Asking } from "./Requests";
import { absent, duration, presence } from "./words";

type Props = { company: Company; send: Send };
type SeatsProps = Props & { you: number | null; onClose: () => void };

/** Who is here. Players have bots mind seats, and watchers ask for one. */
export function Seats({ company, you, send, onClose }: SeatsProps) {
  const [wanted, setWanted] = useState<number | null>(null);
  const sit = (seat: number, name: string) => send({ type: "sit", seat, name }) && onClose();

  const control = ({ name, bot, away, minded }: Chair, seat: number) => {
    if (you !== null) {
      const mind = () => send({ type: "mind", seat, mind: !minded });
      return away && <Button onPress={mind}>{minded ? "Wait for them" : "Let a bot play"}</Button>;
    }
    if (away || seat === company.reclaim) {
      return <Button onPress={() => sit(seat, name)}>This is my seat</Button>;
    }
    return bot && <Button onPress={() => setWanted(seat)}>Ask for this seat</Button>;
  };

  if (wanted !== null) {
    const about = "You will take over the bot’s tiles and points, if the host agrees.";
    return (
      <Dialog key="name" title="Ask for a seat" about={about} name="host" onClose={onClose}>
        <NameForm action="Ask to play" onName={(name) => sit(wanted, name)} />
        <Button onPress={onClose}>Go back</Button>
      </Dialog>
    );
  }
  const timer = company.timer ? ` Each move has ${duration(company.timer)}.` : "";
  const about = `The table’s code is ${company.code.replace(" ", "\u00a0")}.${timer}`;
  return (
    <Dialog title="Who is playing" about={about} name="seats" onClose={onClose}>
      <ul class="chairs">
        {company.chairs.map((chair, seat) => (
          <li key={seat} data-chair={seat} data-away={chair.away ? "" : undefined}>
            <span>
              <b>{chair.name}</b>
              <small>
                {seat === you ? "You" : presence(chair)}
                {seat === company.host && " · Host"}
              </small>
            </span>
            {control(chair, seat)}
          </li>
        ))}
      </ul>
      <Notices company={company} />
      <div class="buttons">
        <Button look="gold" onPress={onClose}>
          Back to the game
        </Button>
      </div>
    </Dialog>
  );
}

export function Notices({ company }: { company: Company | null }) {
  if (!company?.notices.length) return null;
  return <p class="caution">{company.notices.join(" ")}</p>;
}

/** Offered while the table may be waiting for someone who is away. */
export function MindButton({ company, send }: Props) {
  const seats = absent(company);
  const armed = useArmed(seats.join());
  if (seats.length === 0) return null;
  const mind = () => {
    for (const seat of seats) send({ type: "mind", seat, mind: true });
  };
  return (
    <Button kind="mind" armed={armed} onPress={mind}>
      {seats.length > 1 ? "Let bots play for them" : "Let a bot play for them"}
    </Button>
  );
}

/** What a watcher has in place of a rack. */
export function Watching({ company, send, onSeats }: Props & { onSeats: () => void }) {
  const { reclaim, chairs, requests } = company;
  const mine = chairs[reclaim ?? -1];
  const open = chairs.some(({ bot, away }) => bot || away);
  return (
    <div class="watching">
      {requests.some(({ yours }) => yours) ? (
        <Asking company={company} send={send} />
      ) : mine ? (
        <div class="asking">
          <p>The others gave your seat to another device.</p>
          <Button look="gold" onPress={() => send({ type: "sit", seat: reclaim, name: mine.name })}>
            Take my seat back
          </Button>
        </div>
      ) : (
        <div class="asking">
          <p>You are watching. The players’ tiles are hidden from you.</p>
          {open && (
            <Button look="gold" onPress={onSeats}>
              Ask for a seat
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
