import { count, tileNames, whyNot, worthOf } from "../app/words";
import type { Aim } from "../protocol.gen";
import { Tile } from "../tiles";

function facts(aim: Aim): string {
  if (!aim.possible) return whyNot(aim);
  return `${aim.distance ? `Needs ${count(aim.distance, "tile")}` : "Complete"}, ${worthOf(aim)}`;
}

/** Winning hands as tiles, with those still needed outlined. */
export function Aims({ aims, best }: { aims: Aim[]; best?: string | null }) {
  return (
    <ol class="scorer-aims">
      {aims.map((aim) => {
        const slots = aim.groups.flat();
        const held = tileNames(slots.flatMap(({ held_as }) => held_as ?? [])) || "none";
        const needs = tileNames(slots.flatMap(({ tile, held_as }) => (held_as ? [] : tile)));
        return (
          <li key={aim.id} data-aim={aim.id}>
            <h3>
              {aim.name} {aim.possible && aim.id === best && <small>Best bet</small>}
            </h3>
            <p>{facts(aim)}</p>
            {slots.length > 0 && (
              <div role="img" aria-label={`You hold ${held}. You need ${needs || "no more"}.`}>
                {aim.groups.map((group, at) => (
                  <span key={at} class="tile-row">
                    {group.map(({ tile, held_as }, i) => (
                      <span key={i} class={held_as ? undefined : "scorer-need"}>
                        <Tile tile={held_as ?? tile} decorative />
                      </span>
                    ))}
                  </span>
                ))}
              </div>
            )}
          </li>
        );
      })}
    </ol>
  );
}
