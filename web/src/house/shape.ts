// A shape as a row of parts, and each part in a player's words.

import { listed } from "../app/words";
import { editing } from "../games/editing";
import { tileName } from "../tiles/names";
import { digitsIn, type Limits, whereClause, withoutLimits } from "./limits";

export type Part = { times: number; manner: string; name: string; length: number; terms: string[] };

export const MIXED_CHOW = "mixed-chow";
/** The parts that are given a length. */
export const RUNS = ["run", "paired-run"];

const PART = /(?:(\d+)\s+)?(?:(different|same)\s+)?([a-z][a-z-]*)\((?:(\d),)?([^(),]+)\)/g;

/** Null for a shape that only its text can show, such as one with `or`. */
export function partsOf(shape: string): Part[] | null {
  if (withoutLimits(shape).replace(PART, "").trim()) return null;
  return [...shape.matchAll(PART)].map(([, times, manner, name, length, terms]) => ({
    times: Number(times ?? 1),
    manner: manner ?? "",
    name: name ?? "",
    length: Number(length ?? 0),
    terms: (terms ?? "").split(/[\s|]+/).filter(Boolean),
  }));
}

/** Which of x and y the parts use. */
export const lettersIn = (parts: Part[]) =>
  Object.keys(NUMBERS).filter((letter) =>
    parts.some(({ terms }) => terms.some((term) => LETTERED.exec(term)?.[1] === letter)),
  );
const LETTERED = /^([xy])([abcmps])$/;

/** A limit goes with the last part that uses its number. */
export const shapeOf = (parts: Part[], limits: Limits = {}) =>
  parts
    .map(({ times, manner, name, length, terms }) => {
      const tiles =
        (RUNS.includes(name) ? `${length}, ` : "") + terms.join(name === "knit" ? " " : " | ");
      return [times > 1 && `${times} ${manner}`.trim(), `${name}(${tiles})`]
        .filter(Boolean)
        .join(" ");
    })
    .join(" ") + whereClause(limits, lettersIn(parts));

export const SUITS: Record<string, string> = {
  a: "one suit",
  b: "a second suit",
  c: "a third suit",
  m: "characters",
  p: "circles",
  s: "bamboos",
};
export const ANY_SUIT = "suits";
export const NUMBERS: Record<string, string> = { x: "one number", y: "a second number" };

/** The terms for these numbers (none is any) of these suits. */
export function suited(suits: string[], numbers: string[]): string[] {
  const ranks = [...numbers].sort().join("");
  if (!ranks) return suits.map((suit) => ("mps".includes(suit) ? (SUITS[suit] ?? suit) : suit));
  return (suits.includes(ANY_SUIT) ? [..."mps"] : suits).map((suit) => ranks + suit);
}

const WORDS: Record<string, string> = {
  any: "any tile",
  suits: "any suit",
  terminals: "1s and 9s",
  simples: "2s to 8s",
  "own-wind": "your own wind",
  "round-wind": "the round’s wind",
  "dragon-of-a": "the first suit’s dragon",
  "dragon-of-b": "the second suit’s dragon",
  "dragon-of-c": "the third suit’s dragon",
  red: "red tiles",
};

export function termWords(term: string, game: string): string {
  const suit = (letter = "") => SUITS[letter]?.replace("suit", editing(game).suit);
  if (/^[abc]$/.test(term)) return suit(term) ?? term;
  const [, ranks = "", letter] = /^([1-9]-[1-9]|[1-9]+|[xy])([abcmps])$/.exec(term) ?? [];
  if (tileName(term) !== term) return tileName(term);
  if (!ranks) return WORDS[term] ?? term.replace("-", " ");
  const numbers = ranks.includes("-") ? ranks.replace("-", " to ") : [...ranks].join(", ");
  return `${NUMBERS[ranks] ?? numbers} in ${suit(letter)}`;
}

const NOUNS: Record<string, [string, string]> = {
  one: ["single tile", "single tiles"],
  set: ["pung or kong", "pungs or kongs"],
  [MIXED_CHOW]: ["mixed chow", "mixed chows"],
  "paired-run": ["run", "runs"],
  meld: ["pung, kong or chow", "pungs, kongs or chows"],
};

export function partWords({ times, manner, name, length, terms }: Part, game: string): string {
  const starts = ["chow", ...RUNS].includes(name) && terms.every((term) => LETTERED.test(term));
  const tiles = terms.map((term) => termWords(term, game));
  if (name === "each") return `${times === 1 ? "One" : times} of each: ${listed(tiles)}`;
  const [one, many] = (!editing(game).setsOf && NOUNS[name]) || [name, `${name}s`];
  const how = { different: "different ", same: "matching " }[manner] ?? "";
  const what =
    (times === 1 ? `A ${one}` : `${times} ${how}${many}`) + (length ? ` of ${length}` : "");
  if (name === MIXED_CHOW && terms.join() === ANY_SUIT) return what;
  const paired = name === "paired-run" ? ", with one of them paired" : "";
  const of = name === "knit" ? listed(tiles) : tiles.join(" or ");
  return `${what}${paired}: ${starts ? "starting at " : ""}${of}`;
}

export function limitWords(letter: string, limit: string): string {
  const numbers = limit.includes("-")
    ? `from ${limit.replace("-", " to ")}`
    : digitsIn(limit).join(" or ");
  return `The ${letter === "x" ? "" : "second "}number is ${numbers}`;
}
