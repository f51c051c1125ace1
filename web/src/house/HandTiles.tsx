import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Problem } from "../app/Problem";
import { count } from "../app/words";
import { presentation } from "../games";
import { editing } from "../games/editing";
import { bounds } from "../operations.gen";
import type { BuiltHand, RulesChoice } from "../protocol.gen";
import { TileRow } from "../table/TileRow";
import { type Limits, limitsOf } from "./limits";
import { PartPicker } from "./PartPicker";
import { lettersIn, limitWords, type Part, partsOf, partWords, shapeOf } from "./shape";

export type Game = RulesChoice["game"];
type Props = {
  game: Game;
  /** Where a shape is built of sets alone, the tiles that one may be of. */
  setTiles: string[];
  shape: string;
  /** The server's word on this shape, or until that comes on the one before. */
  built: BuiltHand | null;
  fresh: boolean;
  onShape: (shape: string) => void;
  onMore: () => void;
};

function Groups({ groups, game }: { groups: string[][]; game: Game }) {
  return (
    <span class="house-groups">
      {groups.map((tiles, at) => (
        <TileRow key={at} tiles={tiles} game={game} />
      ))}
    </span>
  );
}

function progress({ tiles, wanted }: BuiltHand): string {
  if (tiles === wanted) return `All ${wanted} tiles.`;
  if (tiles < wanted) return `${tiles} of ${wanted} tiles. Add ${wanted - tiles} more.`;
  return `${count(tiles - wanted, "tile")} too many: a hand has ${wanted}. Remove a part.`;
}

/** A hand's tiles: its parts, and what they make. */
export function HandTiles({ game, setTiles, shape, built, fresh, onShape, onMore }: Props) {
  const [picking, setPicking] = useState(false);
  const parts = partsOf(shape);
  const limits = limitsOf(shape);
  const room = built ? built.wanted - built.tiles : presentation(game).table.rackRoom;
  const add = (added: Part[], limits: Limits) => {
    setPicking(false);
    onShape(shapeOf([...(parts ?? []), ...added], limits));
  };
  return (
    <section class="paper">
      <h2>Its tiles</h2>
      {parts?.length === 0 && <p>Add one part at a time, such as a run, a set or a pair.</p>}
      <ul class="house-parts">
        {parts?.map((part, at) => (
          <li key={at}>
            <div>
              {partWords(part, game)}
              <Groups
                groups={(built?.parts.length === parts.length && built.parts[at]) || []}
                game={game}
              />
            </div>
            <Button
              label={`Remove ${partWords(part, game)}`}
              onPress={() =>
                onShape(
                  shapeOf(
                    parts.filter((each) => each !== part),
                    limits,
                  ),
                )
              }
            >
              Remove
            </Button>
          </li>
        ))}
        {parts &&
          Object.entries(limits).map(([letter, limit]) => (
            <li key={letter}>
              <div>{limitWords(letter, limit)}</div>
              <Button
                label={`Remove the limit: ${limitWords(letter, limit)}`}
                onPress={() => onShape(shapeOf(parts, { ...limits, [letter]: "" }))}
              >
                Remove
              </Button>
            </li>
          ))}
      </ul>
      <p role="status">
        <b>{built && built.tiles > 0 && progress(built)}</b>
      </p>
      {built?.words && <p>In words: {built.words}</p>}
      <Problem text={built?.problem ?? ""} />
      {parts && room > 0 && (
        <Button look="gold" onPress={() => setPicking(true)}>
          {editing(game).addPart}
        </Button>
      )}
      <div role="status" class="house-notes">
        {built?.overlaps.map((note) => (
          <p key={note} class="caution">
            {note}
          </p>
        ))}
      </div>
      {built && built.examples.length > 0 && (
        <>
          <h3>Hands that fit</h3>
          <ul class="house-examples" aria-busy={!fresh}>
            {built.examples.map((groups, at) => (
              <li key={at}>
                <Groups groups={groups} game={game} />
              </li>
            ))}
          </ul>
          <Button onPress={onMore}>Show others</Button>
        </>
      )}
      <details open={!parts || undefined}>
        <summary>Type the shape instead</summary>
        <label class="field">
          Shape, as in a rules file
          <input
            type="text"
            value={shape}
            maxLength={bounds.longestShape}
            autocapitalize="off"
            autocorrect="off"
            spellcheck={false}
            onInput={(event) => onShape(event.currentTarget.value)}
          />
        </label>
      </details>
      {picking && (
        <PartPicker
          game={game}
          setTiles={setTiles}
          soFar={{ room, letters: lettersIn(parts ?? []) }}
          limits={limits}
          onAdd={add}
          onClose={() => setPicking(false)}
        />
      )}
    </section>
  );
}
