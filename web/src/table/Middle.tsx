import type { ComponentChildren } from "preact";
import { type Size, useSize } from "../app/hooks";
import { seatName, WINDS } from "../app/words";
import type { TableView } from "../protocol.gen";
import { ALL_TILES, JOKER, Tile, tileName, tileOrder } from "../tiles";
import { poolLayout, type Rect, rectStyle, riverLayout, sortedLayout } from "./layout";
import { SIDES, seatAt, sideOf } from "./sides";
import { Wall } from "./Wall";
import "./middle.css";

type Props = {
  view: TableView;
  sortedPool: boolean;
  /** The coach or a lesson may have taken some of its room. */
  squeezed: boolean;
  children?: ComponentChildren;
};

/** Rivers are sized for the usual deal, and shrink only if one outgrows that. */
const RIVER_ROOM = 12;
/** In pixels. A squeezed pool that is lower than this is sorted, to keep its tiles legible. */
const LOW_POOL = 240;

/** The middle of the table: the discards, around the hub. */
export function Middle({ view, sortedPool, squeezed, children }: Props) {
  const [box, size] = useSize();
  const sorted = sortedPool || (squeezed && size.height < LOW_POOL);
  const Discards = view.pool_slots === 0 ? Rivers : sorted ? SortedPool : Pool;
  return (
    <div class="middle" ref={box}>
      <Wall view={view} />
      {size.width > 0 && size.height > 0 && <Discards view={view} size={size} />}
      {view.phase === "exchange" && <Exchange view={view} />}
      <div class="overlay" aria-hidden="true">
        {children}
      </div>
    </div>
  );
}

type DiscardsProps = { view: TableView; size: Size };

function Pool({ view, size }: DiscardsProps) {
  const { places, hub } = poolLayout(size, view.pool_slots);
  // Always listed in order, which is how a screen reader can best use them.
  const tiles = [...view.pool].sort(
    (a, b) => tileOrder(a.tile) - tileOrder(b.tile) || a.slot - b.slot,
  );
  return (
    <>
      {view.phase !== "exchange" && <Hub view={view} rect={hub} />}
      <ul class="pool" aria-label="Discards">
        {tiles.map(({ tile, slot }) => {
          const place = places[Math.floor((slot * places.length) / view.pool_slots)];
          return (
            place && (
              <li key={slot} data-slot={slot} style={rectStyle(place)}>
                <span style={{ transform: `rotate(${place.tilt}deg)` }}>
                  <Tile tile={tile} game={view.game} />
                </span>
              </li>
            )
          );
        })}
      </ul>
    </>
  );
}

const KINDS = ALL_TILES.slice(0, tileOrder(JOKER) + 1);

/** Each kind has a place of its own and a count, which leaves room for much larger tiles. */
function SortedPool({ view, size }: DiscardsProps) {
  const { places, beneath, hub } = sortedLayout(size);
  return (
    <>
      {view.phase !== "exchange" && <Hub view={view} rect={hub} />}
      <ul class="pool" aria-label="Discards">
        {KINDS.map((tile, i) => {
          const place = places[i];
          const copies = view.pool.filter((other) => other.tile === tile);
          if (!place || copies.length === 0) return null;
          return (
            <li
              key={tile}
              data-slot={copies.map(({ slot }) => slot).join(" ")}
              style={{ ...rectStyle(place), "--tile": `${place.width}px` }}
            >
              <span>
                <Tile tile={tile} game={view.game} />
              </span>
              {copies.length > 1 && (
                <b class={beneath ? "copies beneath" : "copies"}>×{copies.length}</b>
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}

function Rivers({ view, size }: DiscardsProps) {
  const longest = Math.max(RIVER_ROOM, ...view.seats.map(({ discards }) => discards.length));
  const { width, rivers, hub } = riverLayout(size, Math.ceil(longest / 6) * 6);
  return (
    <>
      <Hub view={view} rect={hub} />
      {SIDES.map((side) => {
        const seat = seatAt(view, side);
        const player = view.seats[seat];
        return (
          <ol
            key={side}
            class="river"
            data-river={seat}
            aria-label={seat === view.you ? "Your discards" : `${player?.name}’s discards`}
            style={{ ...rectStyle(rivers[side]), "--tile": `${width}px` }}
          >
            {player?.discards.map((tile, i) => (
              <li key={i} class={i === player.riichi ? "riichi" : undefined}>
                <Tile tile={tile} game={view.game} />
                {i === player.riichi && <span class="spoken">Riichi</span>}
              </li>
            ))}
          </ol>
        );
      })}
    </>
  );
}

/** The dora or round wind, the tile on offer, and the wall. It points at whoever is playing. */
function Hub({ view, rect }: { view: TableView; rect: Rect }) {
  const { offer, game } = view;
  const seat = offer?.seat ?? (view.result ? view.result.seat : view.turn);
  const shown = offer?.tile ?? view.result?.tile;
  const sign = view.dora ?? view.round_wind;
  return (
    <div class="hub" style={{ ...rectStyle(rect), "--hub": `${rect.height}px` }}>
      <div class="sign" data-dora={view.dora ?? undefined}>
        {sign && (
          <>
            <span class="sign-tile">
              <Tile tile={sign} game={game} />
            </span>
            {view.dora ? "Dora" : "Round"}
          </>
        )}
      </div>
      <div class="spot">
        {shown ? (
          <span
            class="offer"
            role="img"
            aria-label={`${tileName(shown)}${offer ? `, from ${seatName(view, offer.seat)}` : ""}`}
            data-offer={shown}
          >
            <Tile tile={shown} game={game} decorative />
          </span>
        ) : (
          seat !== null && <Arrow class={sideOf(view, seat)} />
        )}
      </div>
      <div class="wall">
        <b>{view.wall}</b> {rect.width < 85 ? "wall" : "in wall"}
      </div>
      {seat !== null && <span class={`edge ${sideOf(view, seat)}`} />}
    </div>
  );
}

function Arrow(props: { class: string }) {
  return (
    <svg class={`arrow ${props.class}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 2 22 13h-6v9H8v-9H2z" />
    </svg>
  );
}

function Exchange({ view }: { view: TableView }) {
  const partner = view.partners[view.you ?? 0] ?? 0;
  const player = view.seats[partner];
  return (
    <div class="exchange" data-exchange={view.exchange}>
      <Arrow class={sideOf(view, partner)} />
      <p>
        <b>Goulash exchange {view.exchange}</b>
        {view.you === null ? `${seatName(view, 0)} swaps` : "Swap"} with {player?.name} (
        {player && WINDS[player.wind]})
      </p>
    </div>
  );
}
