import { seatName, tileNames } from "../app/words";
import type { Step, TableView } from "../protocol.gen";
import { MeldRow, SeatBadge } from "../table/Seat";
import { TileRow } from "../table/TileRow";

/** Every seat's tiles at one step, in the order of play from the dealer. */
export function OpenHands({ view, step }: { view: TableView; step: Step }) {
  const { game } = view;
  return (
    <div class="open-hands" data-game={game}>
      {step.hands.map((_, i) => {
        const seat = (view.dealer + i) % step.hands.length;
        const hand = step.hands[seat];
        if (!hand) return null;
        const { held, drawn, melds, flowers, discards } = hand;
        const offered = step.offer?.seat === seat ? [step.offer.tile] : [];
        const thrown = [...discards, ...offered];
        return (
          <article
            key={seat}
            class="open-hand paper"
            data-open={seat}
            aria-current={step.seat === seat || undefined}
          >
            <header>
              <SeatBadge view={view} seat={seat} />
              <h2>{seatName(view, seat)}</h2>
              {hand.riichi !== null && <span class="past-tag">Riichi</span>}
              {hand.fishing && <span class="past-tag">Fishing</span>}
            </header>
            <div class="open-tiles">
              <span class="open-held">
                <TileRow tiles={held} game={game} />
                {drawn && (
                  <TileRow
                    tiles={[drawn]}
                    game={game}
                    mark={0}
                    label={`New: ${tileNames([drawn])}`}
                  />
                )}
              </span>
              {melds.length > 0 && (
                <span class="declared">
                  {melds.map((meld, at) => (
                    <MeldRow key={at} meld={meld} game={game} />
                  ))}
                </span>
              )}
            </div>
            <div class="open-thrown">
              <small aria-hidden="true">Discards</small>
              <TileRow
                tiles={thrown}
                game={game}
                mark={offered.length > 0 ? discards.length : undefined}
                label={`Discards: ${tileNames(thrown)}`}
              />
              <span class="open-flowers">
                <TileRow tiles={flowers} game={game} label={`Flowers: ${tileNames(flowers)}`} />
              </span>
            </div>
          </article>
        );
      })}
    </div>
  );
}
