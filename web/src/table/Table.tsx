import type { ComponentChildren } from "preact";
import { points, roundWord, WINDS } from "../app/words";
import { presentation } from "../games";
import type { SeatStatus, TableView } from "../protocol.gen";
import { tileName } from "../tiles";
import { Dice } from "./Dice";
import { Middle } from "./Middle";
import { type Call, Seat } from "./Seat";
import { Shelf } from "./Shelf";
import { type Side, seatAt } from "./sides";
import { TileRow } from "./TileRow";
import "./table.css";

type Props = {
  view: TableView;
  calls?: Call[];
  /** By seat, at a table with friends: what each has just said, and who is away. */
  phrases?: (string | null)[];
  chairs?: SeatStatus[];
  sortedPool?: boolean;
  /** A few words in the top corner, in place of the title: a timer, say. */
  status?: ComponentChildren;
  /** What goes in the top corner, over the middle, beside the waits, and in the last two rows. */
  tools?: ComponentChildren;
  overlay?: ComponentChildren;
  aside?: ComponentChildren;
  bar?: ComponentChildren;
  rack?: ComponentChildren;
  /** A panel that the table makes room for. */
  coach?: ComponentChildren;
  /** Laid over the seats and the middle. */
  card?: ComponentChildren;
};

/** Draws a view. It keeps no state of play, and takes its controls from the caller. */
export function Table({ view, calls = [], phrases, chairs, sortedPool = false, ...slots }: Props) {
  const seat = (side: Side) => {
    const at = seatAt(view, side);
    const call = calls.filter((call) => call.seat === at).pop();
    return (
      <Seat
        view={view}
        seat={at}
        call={call}
        phrase={phrases?.[at] ?? undefined}
        chair={chairs?.[at]}
      />
    );
  };
  return (
    <div class={slots.coach ? "table coached" : "table"} data-game={view.game}>
      <Info view={view} status={slots.status} />
      <nav class="tools" aria-label="Table">
        {slots.tools}
      </nav>
      {seat("right")}
      {seat("top")}
      {seat("left")}
      <Middle view={view} sortedPool={sortedPool} squeezed={!!slots.coach || view.stacked}>
        {slots.overlay}
      </Middle>
      {slots.coach}
      {slots.card}
      <div class="own">
        {seat("bottom")}
        <Waits view={view} />
        {slots.aside}
      </div>
      <div class="bar-place">{slots.bar}</div>
      <div class="rack-place">{slots.rack}</div>
    </div>
  );
}

function Info({ view, status }: Pick<Props, "view" | "status">) {
  const word = roundWord(view.game);
  const round = view.round_wind ? `${WINDS[view.round_wind]} ${word}` : word;
  return (
    <div class="info">
      <h1 class={status ? "spoken" : undefined}>{view.rules_name}</h1>
      {status && <p class="status">{status}</p>}
      <p class="round">
        {round} {view.round} of {view.rounds}
      </p>
      <p class={view.goulash ? "deal pooled" : "deal"}>
        {view.goulash ? (
          <b class="goulash">Goulash pool {points(view.goulash_pool)}</b>
        ) : (
          <span>
            Deal {view.deal}
            {view.strict && ", strict"}
          </span>
        )}
        <Dice dice={view.dice} />
      </p>
    </div>
  );
}

function Waits({ view }: { view: TableView }) {
  if (view.waits.length === 0) return <div class="waits" />;
  const roomy = view.waits.length <= 2;
  return (
    <section class="waits ready" aria-label="Your waits">
      <p>
        <b>{presentation(view.game).ready.waiting}</b> {roomy ? "to win" : "×\u00a0unseen"}
      </p>
      <Shelf lengths={view.waits.map(() => (roomy ? 2.6 : 1.8))}>
        {view.waits.map(({ tile, unseen }) => (
          <span key={tile} class={roomy ? "wait roomy" : "wait"}>
            <TileRow
              tiles={[tile]}
              game={view.game}
              label={`${tileName(tile)}, ${unseen} unseen`}
            />
            <span aria-hidden="true">
              {roomy ? (
                <>
                  <b>{unseen}</b> unseen
                </>
              ) : (
                `×${unseen}`
              )}
            </span>
          </span>
        ))}
      </Shelf>
    </section>
  );
}
