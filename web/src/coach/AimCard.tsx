import { Button } from "../app/Button";
import { tileNames, whyNot, worthOf } from "../app/words";
import type { Aim, TableView } from "../protocol.gen";
import { Tile, tileName } from "../tiles";

type Props = {
  aim: Aim;
  game: TableView["game"];
  pinned: boolean;
  /** The coach's chances are for a shuffled wall, so they are left out. */
  stacked?: boolean;
  onPin: () => void;
  onArrange: () => void;
};

const percent = (chance: number) =>
  chance < 0.01 ? "Under 1%" : `${Math.min(99, Math.round(chance * 100))}%`;

function facts(aim: Aim, stacked = false): string[] {
  const { possible, distance, chance } = aim;
  if (!possible) return [whyNot(aim)];
  const worth = worthOf(aim);
  if (stacked && distance > 0) return [`Needs ${distance}`, worth];
  return distance > 0
    ? [`${percent(chance)} chance`, worth, `needs ${distance}`]
    : ["Complete", worth];
}

/** One hand to aim for. A needed tile is dashed, over its unseen count. One on offer is ringed. */
export function AimCard({ aim, game, pinned, stacked, onPin, onArrange }: Props) {
  const unseen = new Map(aim.needed.map(({ tile, unseen }) => [tile, unseen]));
  const slots = aim.groups.flat();
  const held = slots.flatMap(({ held_as, offered }) => (offered ? [] : (held_as ?? [])));
  const onOffer = slots.find(({ offered }) => offered)?.held_as;
  const claim = onOffer ? ` You can claim ${tileName(onOffer)}.` : "";
  const needs = aim.needed.map(({ tile, unseen }) => `${tileName(tile)} (${unseen} unseen)`);
  const [first, ...rest] = facts(aim, stacked);
  return (
    <li
      class="aim"
      data-aim={aim.id}
      data-pinned={pinned ? "" : undefined}
      data-faded={aim.possible ? undefined : ""}
    >
      <div class="aim-words">
        <h3>{aim.name}</h3>
        <p>
          <b>{first}</b>
          {rest.map((fact) => `, ${fact.replace(/ (?=\d)/, "\u00a0")}`)}
        </p>
      </div>
      <div class="aim-buttons">
        {pinned && aim.possible && (
          <Button label={`Arrange my tiles for ${aim.name}`} onPress={onArrange}>
            Arrange
          </Button>
        )}
        {(pinned || aim.possible) && (
          <Button label={`${pinned ? "Unpin" : "Pin"} ${aim.name}`} onPress={onPin}>
            {pinned ? "Unpin" : "Pin"}
          </Button>
        )}
      </div>
      {aim.groups.length > 0 && (
        <div
          class="aim-tiles"
          role="img"
          aria-label={`You hold ${tileNames(held) || "none"}.${claim} You need ${needs.join(", ") || "no more"}.`}
        >
          {aim.groups.map((group, at) => (
            <span key={at} class="tile-row">
              {group.map(({ tile, held_as, offered }, i) => (
                <span key={i} class={offered ? "offered" : held_as ? "have" : "need"}>
                  <Tile tile={held_as ?? tile} game={game} decorative />
                  {offered && <b>Claim</b>}
                  {!held_as && <b data-unseen={unseen.get(tile)}>{unseen.get(tile)}</b>}
                </span>
              ))}
            </span>
          ))}
        </div>
      )}
    </li>
  );
}
