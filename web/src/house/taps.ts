// What the taps in the part picker come to.

import { asLimit, DIGITS, type Limits } from "./limits";
import { ANY_SUIT, MIXED_CHOW, NUMBERS, type Part, RUNS, suited } from "./shape";

/** Not a part of the language: it makes a run in each suit, all starting at one number. */
export const SAME_RUN = "same-run";

export type Taps = {
  kind: string;
  length: number;
  suits: string[];
  numbers: string[];
  others: string[];
  count: number;
  manner: string;
  limits: Limits;
};

/** What the hand has so far. */
export type SoFar = { room: number; letters: string[] };

export const hasLength = (kind: string) => kind === SAME_RUN || RUNS.includes(kind);
export const inRow = (kind: string) => hasLength(kind) || kind === "chow" || kind === MIXED_CHOW;
export const suitsOnly = (kind: string) => inRow(kind) || kind === "knit";
export const needsSeveralSuits = (kind: string) => kind === SAME_RUN || kind === "knit";

/** The taps that still apply to the kind now chosen, and the parts that they make, or why none. */
export function outcome(taps: Taps, soFar: SoFar) {
  const { kind, length, limits } = taps;
  const numbers = taps.numbers.filter((each) => !(inRow(kind) && each in NUMBERS));
  let suits = taps.suits.length === 0 && numbers.length > 0 ? [ANY_SUIT] : taps.suits;
  if (kind === MIXED_CHOW) suits = [ANY_SUIT];
  if (needsSeveralSuits(kind)) suits = taps.suits.filter((suit) => suit !== ANY_SUIT);
  const none = { suits, numbers, limits, most: 1, times: 1, parts: [] as Part[], lacks: "" };
  if (needsSeveralSuits(kind) && suits.length < 2) {
    return { ...none, lacks: "Choose two or three suits." };
  }
  const span = hasLength(kind) ? length : 3;
  const starts = startsWithin(numbers, span);
  if (inRow(kind) && starts.length === 0) {
    return { ...none, lacks: `Choose at least ${span} numbers in a row, or none.` };
  }
  if (kind === SAME_RUN) {
    const letter = Object.keys(NUMBERS).find((each) => !soFar.letters.includes(each));
    if (!letter) return { ...none, lacks: "The hand already uses both of its numbers." };
    // Three in a row are a chow, which the hand may let a player claim.
    const run = length === 3 ? { name: "chow", length: 0 } : { name: "run", length };
    const parts = suits.map((suit) => ({ times: 1, manner: "", ...run, terms: [letter + suit] }));
    return { ...none, parts, limits: { ...limits, [letter]: numbers[0] ? asLimit(starts) : "" } };
  }
  const terms = [...suited(suits, numbers), ...(suitsOnly(kind) ? [] : taps.others)];
  const sizes = { one: 1, pair: 2, knit: terms.length, run: length, "paired-run": length + 1 };
  const fit = Math.floor(soFar.room / ((sizes as Record<string, number>)[kind] ?? 3));
  const most = kind === "each" ? 4 : Math.max(1, Math.min(7, fit));
  const times = Math.min(taps.count, most);
  if (terms.length === 0) return { ...none, most, times, lacks: "Choose its tiles." };
  const manner = times > 1 && kind !== "each" ? taps.manner : "";
  const part = { times, manner, name: kind, length: hasLength(kind) ? length : 0, terms };
  return { ...none, most, times, parts: [part] };
}

/** Where so many in a row can start, using only these numbers. No numbers means any. */
function startsWithin(numbers: string[], span: number): string[] {
  const allowed = numbers.length ? numbers : DIGITS;
  return DIGITS.filter((_, at) => {
    return DIGITS.slice(at, at + span).filter((digit) => allowed.includes(digit)).length === span;
  });
}
