import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Dialog } from "../app/Dialog";
import { Tile, tileName } from "../tiles";
import { ANY_SUIT, NUMBERS, type Part, partWords, SUITS, suited, termWords } from "./shape";

const KINDS: Record<string, string> = {
  pair: "Pair",
  set: "Pung or kong",
  chow: "Chow",
  run: "Run",
  each: "One of each",
  one: "Single tile",
  pung: "Pung only",
  kong: "Kong only",
  meld: "Pung, kong or chow",
  knit: "Knit",
};
const HINTS: Record<string, string> = {
  pair: "Two alike.",
  set: "Three alike, or four laid down as a kong.",
  chow: "Three in a row, in one suit.",
  one: "Any one of the tiles that you choose.",
  pung: "Three alike. A kong will not do.",
  kong: "Four alike, laid down. They count as three of the 14.",
  meld: "Three or four alike, or three in a row.",
  each: "One of every tile that you choose, such as each wind, or 1 to 7 of a suit.",
  run: "Numbers in a row, in one suit.",
  knit: "The same number in two or three suits. Choose the suits.",
};
const HONOURS = ["honours", "winds", "dragons", "own-wind", "round-wind"];
const SUIT_DRAGONS = ["dragon-of-a", "dragon-of-b", "dragon-of-c"];
const HONOUR_TILES = ["E", "S", "W", "N", "Rd", "Gd", "Wd"];
const MONSTER_KINDS = ["any", "a", "b", "c", "monsters", "weapons", "red"];
const MANNERS: Record<string, string> = {
  "": "Alike or not",
  different: "All different",
  same: "All the same",
};

const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
const flipped = (list: string[], item: string) =>
  list.includes(item) ? list.filter((each) => each !== item) : [...list, item];

type ChipsProps = {
  legend: string;
  all: string[];
  on: string[];
  show: (value: string) => ComponentChildren;
  onTap: (value: string) => void;
};

function Chips({ legend, all, on, show, onTap }: ChipsProps) {
  return (
    <fieldset class="house-chips">
      <legend>{legend}</legend>
      {all.map((value) => (
        <button
          key={value}
          type="button"
          aria-pressed={on.includes(value)}
          onClick={() => onTap(value)}
        >
          {show(value)}
        </button>
      ))}
    </fieldset>
  );
}

type Props = {
  game: string;
  monsterTiles: string[];
  room: number;
  onAdd: (part: Part) => void;
  onClose: () => void;
};

export function PartPicker({ game, monsterTiles, room, onAdd, onClose }: Props) {
  const monster = game === "monster";
  const [name, setName] = useState(monster ? "set" : "pair");
  const [length, setLength] = useState(4);
  const [suits, setSuits] = useState<string[]>([]);
  const [numbers, setNumbers] = useState<string[]>([]);
  const [others, setOthers] = useState<string[]>([]);
  const [count, setCount] = useState(1);
  const [manner, setManner] = useState("");

  const suitsOnly = ["chow", "run", "knit"].includes(name);
  const inRow = name === "chow" || name === "run";
  const ranks = numbers.filter((each) => !(inRow && each in NUMBERS));
  const chosen = suits.length === 0 && ranks.length > 0 ? [ANY_SUIT] : suits;
  const terms = [...suited(chosen, ranks), ...(suitsOnly ? [] : others)];
  const size = { one: 1, pair: 2, knit: Math.max(2, terms.length), run: length }[name] ?? 3;
  const most = name === "each" ? 4 : Math.max(1, Math.min(7, Math.floor(room / size)));
  const times = Math.min(count, most);
  const varies = times > 1 && name !== "each";
  const part = {
    times,
    manner: varies ? manner : "",
    name,
    length: name === "run" ? length : 0,
    terms,
  };
  const ready = terms.length >= (name === "knit" ? 2 : 1);

  const upTo = (first: number, last: number) =>
    Array.from({ length: last - first + 1 }, (_, i) => String(first + i));
  const term = (each: string) =>
    tileName(each) === each ? capital(termWords(each, game)) : <Tile tile={each} />;
  const tapNumber = (each: string) =>
    setNumbers(
      flipped(numbers, each).filter((n) => n === each || !(n in NUMBERS || each in NUMBERS)),
    );
  const tapOther = (each: string) => setOthers(flipped(others, each));

  return (
    <Dialog title={monster ? "Add a set" : "Add a part"} name="part" onClose={onClose}>
      {monster ? (
        <>
          <Chips legend="A set of" all={MONSTER_KINDS} on={others} show={term} onTap={tapOther} />
          <Chips
            legend="Or of these tiles"
            all={monsterTiles}
            on={others}
            show={term}
            onTap={tapOther}
          />
        </>
      ) : (
        <>
          <Chips
            legend="What is it?"
            all={Object.keys(KINDS)}
            on={[name]}
            show={(k) => KINDS[k]}
            onTap={setName}
          />
          <p class="small">{HINTS[name]}</p>
          {name === "run" && (
            <Chips
              legend="How long?"
              all={upTo(2, 9)}
              on={[String(length)]}
              show={String}
              onTap={(n) => setLength(+n)}
            />
          )}
          <Chips
            legend="Of which suit?"
            all={[...Object.keys(SUITS), ...(name === "knit" ? [] : [ANY_SUIT])]}
            on={chosen}
            show={(suit) => capital(SUITS[suit] ?? "any suit")}
            onTap={(suit) => setSuits(flipped(suits, suit))}
          />
          <Chips
            legend="Only certain numbers?"
            all={[...upTo(1, 9), ...(inRow ? [] : Object.keys(NUMBERS))]}
            on={ranks}
            show={(n) => capital(NUMBERS[n] ?? n)}
            onTap={tapNumber}
          />
          <p class="small">
            “One suit” and “One number” are the player’s choice, and stay the same through the hand.
          </p>
          {!suitsOnly && (
            <Chips
              legend="Or of honours?"
              all={[...HONOURS, ...HONOUR_TILES, ...SUIT_DRAGONS]}
              on={others}
              show={term}
              onTap={tapOther}
            />
          )}
        </>
      )}
      {most > 1 && (
        <Chips
          legend="How many of these?"
          all={upTo(1, most)}
          on={[String(times)]}
          show={String}
          onTap={(n) => setCount(+n)}
        />
      )}
      {varies && (
        <Chips
          legend="Must they differ?"
          all={Object.keys(MANNERS)}
          on={[manner]}
          show={(m) => MANNERS[m]}
          onTap={setManner}
        />
      )}
      <div class="house-bar">
        <p role="status">{ready ? partWords(part, game) : "Choose its tiles."}</p>
        <Button onPress={onClose}>Cancel</Button>
        <Button look="gold" armed={ready} onPress={() => onAdd(part)}>
          Add it
        </Button>
      </div>
    </Dialog>
  );
}
