import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Dialog } from "../app/Dialog";
import { capital, listed } from "../app/words";
import { editing } from "../games/editing";
import { Tile, tileName } from "../tiles";
import { asLimit, DIGITS, digitsIn, type Limits } from "./limits";
import {
  ANY_SUIT,
  lettersIn,
  limitWords,
  MIXED_CHOW,
  NUMBERS,
  type Part,
  partWords,
  SUITS,
  termWords,
} from "./shape";
import {
  hasLength,
  inRow,
  needsSeveralSuits,
  outcome,
  SAME_RUN,
  type SoFar,
  suitsOnly,
  type Taps,
} from "./taps";

const KINDS: Record<string, string> = {
  pair: "Pair",
  set: "Pung or kong",
  chow: "Chow",
  [MIXED_CHOW]: "Mixed chow",
  run: "Run",
  [SAME_RUN]: "Same run in several suits",
  "paired-run": "Run with one paired",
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
  [MIXED_CHOW]: "Three numbers in a row, one from each suit. It is never laid down.",
  [SAME_RUN]: "The same numbers in a row, in each of the two or three suits that you choose.",
  "paired-run": "Numbers in a row, in one suit, and one more of any of them.",
  knit: "The same number in two or three suits. Choose the suits.",
};
const HONOURS = ["honours", "winds", "dragons", "own-wind", "round-wind"];
const SUIT_DRAGONS = ["dragon-of-a", "dragon-of-b", "dragon-of-c"];
const HONOUR_TILES = ["E", "S", "W", "N", "Rd", "Gd", "Wd"];
const MANNERS: Record<string, string> = {
  "": "Alike or not",
  different: "All different",
  same: "All the same",
};

const RANGES: Record<string, string> = { "": "Any", "2-8": "2 to 8" };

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

type LimitProps = { letter: string; limit: string; onChange: (limit: string) => void };

function Limit({ letter, limit, onChange }: LimitProps) {
  const digits = digitsIn(limit);
  return (
    <Chips
      legend={`What may “${capital(NUMBERS[letter] ?? letter)}” be?`}
      all={[...Object.keys(RANGES), ...DIGITS]}
      on={[limit, ...digits]}
      show={(each) => RANGES[each] ?? each}
      onTap={(each) => onChange(each in RANGES ? each : asLimit(flipped(digits, each)))}
    />
  );
}

type Props = {
  game: string;
  setTiles: string[];
  soFar: SoFar;
  limits: Limits;
  onAdd: (parts: Part[], limits: Limits) => void;
  onClose: () => void;
};

export function PartPicker({ game, setTiles, soFar, onAdd, onClose, ...hand }: Props) {
  const { setsOf, addPart } = editing(game);
  const [taps, setTaps] = useState<Taps>({
    kind: setsOf ? "set" : "pair",
    length: 4,
    suits: [],
    numbers: [],
    others: [],
    count: 1,
    manner: "",
    limits: hand.limits,
  });
  const tap = (changes: Partial<Taps>) => setTaps({ ...taps, ...changes });
  const { kind, others } = taps;
  const { suits, numbers, limits, most, times, parts, lacks } = outcome(taps, soFar);
  const letter = numbers.find((each) => each in NUMBERS);
  const said = [
    ...(kind === SAME_RUN
      ? [`The same run of ${taps.length} in ${listed(suits.map((suit) => SUITS[suit] ?? suit))}`]
      : parts.map((part) => partWords(part, game))),
    ...lettersIn(parts).flatMap((each) => {
      const limit = limits[each];
      if (!limit) return [];
      return kind === SAME_RUN
        ? `It starts at ${digitsIn(limit).join(" or ")}`
        : limitWords(each, limit);
    }),
  ];

  const term = (each: string) =>
    tileName(each) === each ? capital(termWords(each, game)) : <Tile tile={each} />;
  const tapNumber = (each: string) => {
    const goesWith = (n: string) => n === each || !(n in NUMBERS || each in NUMBERS);
    tap({ numbers: flipped(taps.numbers, each).filter(goesWith) });
  };
  const tapOther = (each: string) => tap({ others: flipped(others, each) });

  return (
    <Dialog title={addPart} name="part" onClose={onClose}>
      {setsOf ? (
        <>
          <Chips legend="A set of" all={setsOf.kinds} on={others} show={term} onTap={tapOther} />
          <Chips
            legend="Or of these tiles"
            all={setTiles}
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
            on={[kind]}
            show={(k) => KINDS[k]}
            onTap={(kind) => tap({ kind })}
          />
          <p class="small">{HINTS[kind]}</p>
          {hasLength(kind) && (
            <Chips
              legend="How long?"
              all={DIGITS.slice(1)}
              on={[String(taps.length)]}
              show={String}
              onTap={(n) => tap({ length: +n })}
            />
          )}
          {kind !== MIXED_CHOW && (
            <Chips
              legend={needsSeveralSuits(kind) ? "In which suits?" : "Of which suit?"}
              all={[...Object.keys(SUITS), ...(needsSeveralSuits(kind) ? [] : [ANY_SUIT])]}
              on={suits}
              show={(suit) => capital(SUITS[suit] ?? "any suit")}
              onTap={(suit) => tap({ suits: flipped(taps.suits, suit) })}
            />
          )}
          <Chips
            legend="Only certain numbers?"
            all={[...DIGITS, ...(inRow(kind) ? [] : Object.keys(NUMBERS))]}
            on={numbers}
            show={(n) => capital(NUMBERS[n] ?? n)}
            onTap={tapNumber}
          />
          {letter && (
            <Limit
              letter={letter}
              limit={limits[letter] ?? ""}
              onChange={(limit) => tap({ limits: { ...taps.limits, [letter]: limit } })}
            />
          )}
          {kind !== MIXED_CHOW && (
            <p class="small">
              “One suit” and “One number” are the player’s choice, and stay the same through the
              hand.
            </p>
          )}
          {!suitsOnly(kind) && (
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
          all={DIGITS.slice(0, most)}
          on={[String(times)]}
          show={String}
          onTap={(n) => tap({ count: +n })}
        />
      )}
      {times > 1 && kind !== "each" && (
        <Chips
          legend="Must they differ?"
          all={Object.keys(MANNERS)}
          on={[taps.manner]}
          show={(m) => MANNERS[m]}
          onTap={(manner) => tap({ manner })}
        />
      )}
      <div class="house-bar">
        <p role="status">{lacks || said.join(". ")}</p>
        <Button onPress={onClose}>Cancel</Button>
        <Button
          look="gold"
          armed={!lacks}
          onPress={() => onAdd(parts, { ...hand.limits, ...limitsUsed(parts, limits) })}
        >
          Add it
        </Button>
      </div>
    </Dialog>
  );
}

/** A limit that was tapped for a number, and the number then let go, changes nothing. */
const limitsUsed = (parts: Part[], limits: Limits): Limits =>
  Object.fromEntries(lettersIn(parts).map((letter) => [letter, limits[letter] ?? ""]));
