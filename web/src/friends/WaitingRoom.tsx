import { useEffect, useState } from "preact/hooks";
import { Button } from "../app/Button";
import { useArmed, usePage, useSettled, useTemporary } from "../app/hooks";
import { Link } from "../app/router";
import type { Send } from "../app/transport";
import { count, roundWord } from "../app/words";
import { presentation } from "../games";
import { Differences } from "../house/Differences";
import type { Room, SeatStatus } from "../protocol.gen";
import { StillThere } from "./Checks";
import { Invite, MoveDialog } from "./Invite";
import { NameForm } from "./NameForm";
import { Asking, askForOwn, Requests } from "./Requests";
import { duration, levelChoice } from "./words";
import "./waiting-room.css";
import "./chairs.css";

type Props = { room: Room; send: Send };

export function WaitingRoom({ id, room, send }: Props & { id: string }) {
  const { company, you, game } = room;
  const [moving, setMoving] = useState(false);
  usePage(room.rules_name, game);
  useEffect(() => setMoving(false), [you]);
  const [notice, showNotice] = useTemporary<string>();
  useEffect(() => {
    const texts = room.events.map(({ text }) => text).join(" ");
    if (texts.trim()) showNotice(texts, 15_000);
  }, [room]);
  const alone = company.chairs.filter(({ name }) => name).length === 1;
  const choosingBots = you === company.host && company.chairs.some(({ name }) => !name);
  const { mostlyLuck } = presentation(game);
  const terms = [
    count(room.rounds, roundWord(game)),
    room.strict && "strict table",
    room.coach && "coach allowed",
    company.timer ? `${duration(company.timer)} for each move` : "no time limit",
  ];
  return (
    <main class="room" data-phase="room">
      <header>
        <div>
          <h1>{room.rules_name}</h1>
          <p>Waiting room: {terms.filter(Boolean).join(", ")}</p>
        </div>
        <Link href="/" class="button">
          Home
        </Link>
      </header>
      {room.differences.length > 0 && (
        <section class="paper house-terms" aria-labelledby="house-terms">
          <h2 id="house-terms">House rules at this table</h2>
          <Differences lines={room.differences} />
        </section>
      )}
      <section
        class="paper"
        aria-labelledby="seats"
        data-first={you === company.host ? undefined : ""}
      >
        <h2 id="seats">{you === null ? "Come and sit down" : "Who is playing"}</h2>
        {notice && (
          <p class="caution" role="alert">
            {notice}
          </p>
        )}
        {you === null && <Arrival room={room} send={send} />}
        <ul class="chairs" aria-live="polite">
          {company.chairs.map((chair, seat) => (
            <Place key={seat} room={room} send={send} chair={chair} seat={seat} />
          ))}
        </ul>
        {choosingBots && mostlyLuck && <p class="small">{mostlyLuck}</p>}
        {you !== null && <Starting room={room} send={send} />}
        {you !== null && (
          <div class="buttons lesser">
            {!alone && <Button onPress={() => send({ type: "stand" })}>Leave my seat</Button>}
            <Button onPress={() => setMoving(true)}>Move to another device</Button>
          </div>
        )}
      </section>
      <section class="paper" aria-labelledby="invite">
        <h2 id="invite">Invite your friends</h2>
        <Invite table={id} />
      </section>
      {moving && <MoveDialog table={id} onClose={() => setMoving(false)} />}
      <Requests company={company} you={you} send={send} />
      <StillThere company={company} you={you} send={send} />
    </main>
  );
}

function Arrival({ room: { company }, send }: Props) {
  if (company.requests.some(({ yours }) => yours)) return <Asking company={company} send={send} />;
  if (company.chairs.every(({ name }) => name)) {
    return <p>All four seats are taken. Stay on this page to watch the game.</p>;
  }
  return (
    <>
      <NameForm action="Sit down" onName={(name) => send({ type: "sit", name, seat: null })} />
      <p class="small">Only here to watch? Just stay on this page.</p>
    </>
  );
}

function Starting({ room: { company, you }, send }: Props) {
  const hosting = you === company.host;
  const host = company.chairs[company.host];
  const armed = useArmed(`${hosting} ${host?.away}`);
  const free = company.chairs.filter(({ name }) => !name).length;
  const waited = useSettled(host?.checked, 60_000);
  if (!hosting) {
    if (host?.checked && !host.away) return <p class="next">Asking if {host.name} is there…</p>;
    if (!host?.away) {
      return (
        <>
          <p class="next">You have a seat. {host?.name} will start the game.</p>
          {waited && (
            <Button onPress={() => send({ type: "check", seats: [company.host] })}>
              Ask if {host?.name} is still there
            </Button>
          )}
        </>
      );
    }
    return (
      <>
        <p class="next">
          {host.name} is away. You can wait, or start now and let a bot mind their seat.
        </p>
        <Button kind="start" armed={armed} onPress={() => send({ type: "start" })}>
          Start without the host
        </Button>
      </>
    );
  }
  return (
    <Button look="gold" kind="start" armed={armed} onPress={() => send({ type: "start" })}>
      Start the game{free > 0 && ` with ${count(free, "bot")}`}
    </Button>
  );
}

function Place({ room, send, chair, seat }: Props & { chair: SeatStatus; seat: number }) {
  const { company, you } = room;
  const hosting = you === company.host;
  const level = chair.bot ?? "steady";
  const about = [seat === you && "You", seat === company.host && "Host", chair.away && "Away"];
  const choosing = hosting && room.levels.length > 1;
  if (chair.name) {
    return (
      <li data-chair={seat} data-away={chair.away ? "" : undefined}>
        <span>
          <b>{chair.name}</b>
          <small>{about.filter(Boolean).join(" · ") || "Here"}</small>
        </span>
        {you === null && chair.away && (
          <Button onPress={() => askForOwn(company, seat, send)}>This is my seat</Button>
        )}
        {hosting && seat !== you && (
          <Button label={`Remove ${chair.name}`} onPress={() => send({ type: "remove", seat })}>
            Remove
          </Button>
        )}
      </li>
    );
  }
  return (
    <li data-chair={seat} class="free">
      <span>
        Free seat
        <small>If nobody comes: {choosing ? "" : `${level} bot`}</small>
      </span>
      {choosing && (
        <label class="field">
          <select
            aria-label={`Bot for seat ${seat + 1}`}
            value={level}
            onChange={(event) => send({ type: "bot", seat, level: event.currentTarget.value })}
          >
            {room.levels.map((each) => (
              <option key={each} value={each}>
                {levelChoice(each, room.game)}
              </option>
            ))}
          </select>
        </label>
      )}
    </li>
  );
}
