import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Dialog } from "../app/Dialog";
import { useArmed, useSettled } from "../app/hooks";
import type { Send } from "../app/transport";
import type { SeatingView, SeatStatus } from "../protocol.gen";
import { NameForm } from "./NameForm";
import { Asking, askForOwn } from "./Requests";
import { absent, duration, presence } from "./words";
import "./asking.css";
import "./chairs.css";
import "./dialogs.css";

type Props = { company: SeatingView; send: Send };
type SeatsProps = Props & { you: number | null; onClose: () => void };

/** Who is here. Players have bots mind seats, and watchers ask for one. */
export function Seats({ company, you, send, onClose }: SeatsProps) {
  const [wanted, setWanted] = useState<number | null>(null);
  const sit = (seat: number, name: string) => send({ type: "sit", seat, name }) && onClose();

  const control = (chair: SeatStatus, seat: number) => {
    if (you !== null) {
      return !chair.bot && seat !== you && <Minding chair={chair} seat={seat} send={send} />;
    }
    if ((company.former ?? seat) !== seat) return null;
    if (chair.bot) return <Button onPress={() => setWanted(seat)}>Ask for this seat</Button>;
    const mine = () => askForOwn(company, seat, send) && onClose();
    return <Button onPress={mine}>This is my seat</Button>;
  };

  if (wanted !== null) {
    const about = "You will take over the bot’s tiles and points, if the table agrees.";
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
      <Notices notices={company.notices} />
      <div class="buttons">
        <Button look="gold" onPress={onClose}>
          Back to the game
        </Button>
      </div>
    </Dialog>
  );
}

function Minding({ chair, seat, send }: { chair: SeatStatus; seat: number; send: Send }) {
  const { away, checked, minded } = chair;
  // The button turns into its opposite, under the finger that pressed it.
  const [pressed, setPressed] = useState(false);
  const armed = useSettled(minded, 1000) || !pressed;
  const mind = () => {
    setPressed(true);
    send({ type: "mind", seat, mind: !minded });
  };
  if (away) {
    return (
      <Button armed={armed} onPress={mind}>
        {minded ? "Wait for them" : "Let a bot play"}
      </Button>
    );
  }
  if (checked) return null;
  return <Button onPress={() => send({ type: "check", seats: [seat] })}>Still there?</Button>;
}

export function Notices({ notices = [] }: { notices?: string[] }) {
  return notices.length > 0 ? <p class="caution">{notices.join(" ")}</p> : null;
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
  const { reclaim, former, chairs, requests } = company;
  const mine = chairs[reclaim ?? -1];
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
      ) : former !== null ? (
        <div class="asking">
          <p>You are watching. Your seat is on another device.</p>
          <Button onPress={() => askForOwn(company, former, send)}>Ask for it back</Button>
        </div>
      ) : (
        <div class="asking">
          <p>You are watching. The players’ tiles are hidden from you.</p>
          <Button look="gold" onPress={onSeats}>
            Ask for a seat
          </Button>
        </div>
      )}
    </div>
  );
}
