import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Problem } from "../app/Problem";
import { Tick } from "../app/Tick";
import { count, tileNames } from "../app/words";
import { presentation } from "../games";
import { client } from "../operations.gen";
import type { Kit, TileGroup } from "../protocol.gen";
import { Tile, tileName } from "../tiles";
import { Pick, Tiles } from "./parts";
import { fits, pieceFor, shapeOf, sizeOf, withJoker } from "./pieces";

type Props = {
  kit: Kit;
  rules: string;
  goulash: boolean;
  pieces: TileGroup[];
  /** The most tiles that the hand may have. */
  most: number;
  /** Racks are entered tile by tile, and finished hands set by set. */
  singly?: boolean;
  /** The answer in a few words, which stays in sight while tiles go in. */
  summary: string;
  /** A hand from a link that could not be read, and why. */
  unread?: { text: string; problem: string } | undefined;
  onChange: (pieces: TileGroup[]) => void;
  /** For a typed hand, which replaces the old one whole. */
  onTyped?: (pieces: TileGroup[]) => void;
};

const LIES = { claimed: "claimed", declared: "concealed", held: "", aside: "" };

/** The hand, and the two ways to enter it: tapping and typing. */
export function Entry(props: Props) {
  const { kit, pieces, most, onChange } = props;
  const [shapeName, setShapeName] = useState(props.singly ? "Single" : "");
  const [chosen, setChosen] = useState(-1);
  const room = most - sizeOf(pieces);
  const roomy = kit.shapes.filter(
    ({ tiles }) => Math.min(3, Object.values(tiles)[0]?.length ?? 0) <= room,
  );
  const shape = roomy.find(({ name }) => name === shapeName) ?? roomy[0];

  const key = (tile: string, piece: TileGroup | null | undefined) => {
    const ok = !!piece && fits(kit, [...pieces, piece], most);
    const add = () => {
      if (!ok) return;
      setChosen(pieces.length);
      onChange([...pieces, piece]);
    };
    return (
      <button
        key={tile}
        type="button"
        aria-label={tileName(tile)}
        aria-disabled={!ok}
        onClick={add}
      >
        <Tile tile={tile} decorative />
      </button>
    );
  };

  return (
    <div class="scorer-entry" data-game={kit.game}>
      <section class="scorer-hand paper" aria-label="The hand">
        <header>
          <span>{count(sizeOf(pieces), "tile")}</span>
          <b role="status">{props.summary}</b>
        </header>
        <div class="scorer-pieces">
          {pieces.map((piece, at) => (
            <button
              key={at}
              type="button"
              data-lies={piece.lies}
              aria-label={`${tileNames(piece.tiles)} ${LIES[piece.lies] || "in the hand"}`}
              aria-pressed={at === chosen}
              onClick={() => setChosen(at)}
            >
              <Tiles tiles={piece.tiles} />
              <small>{LIES[piece.lies]}</small>
            </button>
          ))}
          {pieces.length === 0 && <p>Choose what to add, then tap its tile below.</p>}
        </div>
        <Changes {...props} chosen={chosen} onChoose={setChosen} />
      </section>
      {shape && (
        <Pick
          legend="Each tap adds"
          quiet
          choices={roomy.map(({ name }) => ({ value: name, label: name }))}
          value={shape.name}
          onPick={setShapeName}
        />
      )}
      <fieldset class="scorer-keys">
        <legend class="spoken">Tiles to add</legend>
        {shape &&
          kit.rows.map((row, at) => (
            <div key={at}>{row.map((tile) => key(tile, pieceFor(shape, tile)))}</div>
          ))}
        <div>{kit.flowers.map((tile) => key(tile, { tiles: [tile], lies: "aside" }))}</div>
      </fieldset>
      {shape?.name === "Chow" && <p class="small">For a chow, tap its lowest tile.</p>}
      <Typed
        {...props}
        onChange={(read) => {
          setChosen(-1);
          (props.onTyped ?? onChange)(read);
        }}
      />
    </div>
  );
}

/** What can be done to the chosen piece, which at first is the one just added. */
function Changes(props: Props & { chosen: number; onChoose: (at: number) => void }) {
  const { kit, pieces, most, chosen, onChange, onChoose } = props;
  const piece = pieces[chosen];
  const shape = piece && shapeOf(kit, piece);
  const swapped = (next: TileGroup) => pieces.map((each, at) => (at === chosen ? next : each));
  const wild = piece && withJoker(piece);
  const unclaimed = shape?.declared ? "declared" : "held";
  const remove = () => {
    onChange(pieces.filter((_, at) => at !== chosen));
    onChoose(chosen === pieces.length - 1 ? chosen - 1 : -1);
  };
  return (
    <div class="scorer-changes">
      {!piece && pieces.length > 0 && <span class="small">Tap a group to change it.</span>}
      {piece && shape?.claimable && (
        <Tick
          label={presentation(kit.game).scorer.claimedLabel}
          on={piece.lies === "claimed"}
          onTick={(on) => onChange(swapped({ ...piece, lies: on ? "claimed" : unclaimed }))}
        />
      )}
      {wild && fits(kit, swapped(wild), most) && (
        <Button label="Make one a joker" onPress={() => onChange(swapped(wild))}>
          Joker
        </Button>
      )}
      {piece && <Button onPress={remove}>Remove</Button>}
      {pieces.length > 0 && <Button onPress={() => onChange([])}>Clear</Button>}
    </div>
  );
}

function Typed({ kit, rules, goulash, unread, onChange }: Props) {
  const [hand, setHand] = useState(unread?.text ?? "");
  const [problem, setProblem] = useState(unread?.problem ?? "");
  const read = (event: Event) => {
    event.preventDefault();
    if (!hand.trim()) return;
    client.readHand({ body: { rules, goulash, hand } }).then(
      (pieces) => {
        setProblem("");
        onChange(pieces);
      },
      (error: Error) => setProblem(error.message),
    );
  };
  return (
    <>
      <form class="scorer-typed" onSubmit={read}>
        <label class="field">
          Or type the hand
          <input
            type="text"
            value={hand}
            autocapitalize="none"
            autocomplete="off"
            spellcheck={false}
            placeholder={presentation(kit.game).scorer.typedExample}
            onInput={(event) => setHand(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="button">
          Read
        </button>
      </form>
      <Problem text={problem} />
    </>
  );
}
