import { count, points, tileNames, WINDS } from "../app/words";
import { presentation } from "../games";
import type { Meld, SeatStatus, TableView } from "../protocol.gen";
import { Fish } from "./Fish";
import { Held } from "./Held";
import { PlateName } from "./PlateName";
import { Shelf } from "./Shelf";
import { sideOf } from "./sides";
import { TileRow } from "./TileRow";
import "./seat.css";

/** A word called out. */
export type Call = { seat: number; word: string };

type Game = TableView["game"];

/** A concealed kong lies with its end tiles face down, unless that would hide what it is. */
export function MeldRow({ meld, game, index }: { meld: Meld; game: Game; index?: number }) {
  const { tiles, claimed } = meld;
  const turned = !claimed && !tiles.includes("J");
  const faces = tiles.map((tile, i) => (turned && i % 3 === 0 ? null : tile));
  const label = `${claimed ? "Claimed" : "Concealed"}: ${tileNames(tiles)}`;
  return <TileRow tiles={faces} game={game} label={label} meld={index} />;
}

/** Monster Mahjong has a dealer but no winds. */
export function SeatBadge({ view, seat }: { view: TableView; seat: number }) {
  const player = view.seats[seat];
  if (!player) return null;
  const dealer = seat === view.dealer;
  const windy = presentation(view.game).showsWinds;
  const label = [windy && WINDS[player.wind], dealer && "dealer"].filter(Boolean).join(", ");
  if (!label) return null;
  return (
    <span class={dealer ? "badge dealer" : "badge"} role="img" aria-label={label} title={label}>
      {windy ? player.wind : "D"}
    </span>
  );
}

type Props = { view: TableView; seat: number; call?: Call; phrase?: string; chair?: SeatStatus };

export function Seat({ view, seat, call, phrase, chair }: Props) {
  const player = view.seats[seat];
  if (!player) return null;
  const { game } = view;
  const { melds, flowers } = player;
  const mine = seat === view.you;
  const side = sideOf(view, seat);
  const faceDown = player.flower_count - flowers.length;
  const lengths = [
    ...melds.map(({ tiles }) => tiles.length),
    ...flowers.map(() => 1),
    ...(faceDown > 0 ? [2.4] : []),
  ];
  const playing = view.turn === seat && !view.result;
  return (
    <section
      class={`seat ${side}`}
      aria-label={mine ? "Your seat" : `${player.name}’s seat`}
      data-seat={seat}
      data-laid={lengths.length > 0 ? "" : undefined}
      data-turn={playing ? "" : undefined}
    >
      <div class="plate">
        <SeatBadge view={view} seat={seat} />
        <span class="who">
          <PlateName names={view.seats.map(({ name }) => name)} seat={seat} />
          <span class="total">
            {points(player.total)}
            <span class="spoken"> points{playing && ", playing now"}</span>
          </span>
        </span>
        {player.riichi !== null && <span class="riichi-flag">Riichi</span>}
        {player.fishing && <Fish />}
        {chair?.away && <span class="away-flag">{chair.minded ? "Bot playing" : "Away"}</span>}
      </div>
      {!mine && <Held tiles={player.held} game={game} across={side === "top"} />}
      <Shelf lengths={lengths}>
        {melds.map((meld, i) => (
          <MeldRow key={i} meld={meld} game={game} index={i} />
        ))}
        {flowers.map((tile) => (
          <TileRow key={tile} tiles={[tile]} game={game} />
        ))}
        {faceDown > 0 && (
          <span class="flowers" role="img" aria-label={`${count(faceDown, "flower")}, face down`}>
            <TileRow tiles={[null]} game={game} label="Face down" />
            <svg class="blossom" viewBox="-10 -10 20 20" aria-hidden="true">
              {[0, 72, 144, 216, 288].map((turn) => (
                <circle key={turn} cy="-5" r="4" transform={`rotate(${turn})`} fill="#ffd6e2" />
              ))}
              <circle r="2.8" fill="#d9486e" />
            </svg>
            ×{faceDown}
          </span>
        )}
      </Shelf>
      {phrase && !call && (
        <span key={phrase} class="shout phrase" aria-hidden="true">
          {phrase}
        </span>
      )}
      {call && (
        <span key={call.word} class="shout" aria-hidden="true">
          {call.word}
        </span>
      )}
    </section>
  );
}
