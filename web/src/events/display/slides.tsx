// The pages through which the projector turns.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Size } from "../../app/hooks";
import { points } from "../../app/words";
import type { ClubEventView, Placing, SessionView } from "../../protocol.gen";
import { isOver, placeWord, type Seated, seatedIn, seatKey, seatWord, tablesOut } from "../seating";
import { type Grid, gridFor, paged } from "./layout";

type Slide = { heading: string; note: string; body: ComponentChildren };
/** The space for a slide's body, and the smallest type for it. */
export type Room = Size & { font: number };

const LEADERS = 10;

const firstWord = (seated?: Seated) => seated?.name.split(" ")[0];

export function seatSlides(event: ClubEventView, session: SessionView, room: Room): Slide[] {
  const seated = seatedIn(session);
  const grid = gridFor(room, room.font, seated.length);
  const pages = paged(seated, grid);
  const row = ({ player, name, table, seat }: Seated) => (
    <li key={player} data-seated={player}>
      <Name name={name} />
      <b>{table}</b>
      <small>{seatWord(event, seat)}</small>
    </li>
  );
  return pages.map((page) => ({
    heading:
      pages.length > 1
        ? `Names from ${firstWord(page[0])} to ${firstWord(page[page.length - 1])}`
        : "Who sits where",
    note: `Table and seat. ${seatKey(event, [session])}`,
    body: <Rows grid={grid} rows={page.map(row)} />,
  }));
}

/** The first ten and any who tie with them. Once the event is over, everyone. */
export function leaderSlides(event: ClubEventView, room: Room): Slide[] {
  const over = isOver(event);
  const placed = event.standings.filter(
    ({ place }) => place !== null && (over || place <= LEADERS),
  );
  const grid = gridFor(room, room.font, placed.length);
  const row = (placing: Placing) => (
    <li key={placing.player} data-placed={placing.player}>
      <b>{placeWord(placing)}</b>
      <Name name={placing.name} />
      <span class="projector-total">
        {points(placing.total)}
        <i>{placing.provisional && "*"}</i>
      </span>
    </li>
  );
  return paged(placed, grid).map((page) => ({
    heading: over ? "Final results" : "Leaders so far",
    note: page.some(({ provisional }) => provisional) ? "* Has a table still out." : "",
    body: <Rows grid={grid} rows={page.map(row)} />,
  }));
}

/** Every table of a session at once, from when the first is in. */
export function outSlides(event: ClubEventView, { width, height, font }: Room): Slide[] {
  const closing = event.sessions.filter(
    (session) =>
      tablesOut(session).length > 0 && session.tables.some(({ state }) => state === "in"),
  );
  return closing.map((session) => {
    const { length } = session.tables;
    const columns = Math.min(length, Math.ceil(Math.sqrt((length * width) / height)));
    const side = Math.min(width / columns, height / Math.ceil(length / columns), font * 7);
    return {
      heading: `Session ${session.number}: ${tablesOut(session).length} of ${length} tables still out`,
      note: "A tick means that the scores are in.",
      body: (
        <ul
          class="projector-tables"
          style={{ fontSize: `${Math.floor(side) / 2.4}px`, "--columns": columns }}
        >
          {session.tables.map(({ number, state }) => (
            <li key={number} data-result={state}>
              {number}
              <small>{state === "in" ? "✓" : "out"}</small>
            </li>
          ))}
        </ul>
      ),
    };
  });
}

function Rows({ grid, rows }: { grid: Grid; rows: ComponentChildren[] }) {
  const depth = Math.ceil(rows.length / grid.columns);
  return (
    <ul class="projector-rows" style={{ fontSize: `${grid.font}px`, "--rows": depth }}>
      {rows}
    </ul>
  );
}

/** A name is never cut short, since its end may be all that tells two people apart. */
function Name({ name }: { name: string }) {
  const box = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const fit = () => {
      if (!box.current) return;
      box.current.style.fontSize = "";
      const share = box.current.clientWidth / box.current.scrollWidth;
      if (share < 1) box.current.style.fontSize = `${share * 0.97}em`;
    };
    fit();
    document.fonts.ready.then(fit);
  });
  return (
    <span ref={box} class="projector-name">
      {name}
    </span>
  );
}
