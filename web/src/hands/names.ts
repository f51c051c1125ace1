import type { Listed } from "./families";

const NUMBERS = "zero one two three four five six seven eight nine".split(" ");

/** Its words, without the capitals, accents and apostrophes that nobody should have to get right. */
export const wordsOf = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/[\p{M}'’‘`]/gu, "")
    .toLowerCase()
    .replace(/honor/g, "honour")
    .replace(/&/g, " and ")
    .replace(/\b13\b/g, "thirteen")
    .replace(/\b\d\b/g, (digit) => NUMBERS[Number(digit)] ?? digit)
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);

/** How many letters must be added, dropped or changed to make `typed` the start of `word`. */
function slips(typed: string, word: string): number {
  let row = Array.from({ length: word.length + 1 }, (_, at) => at);
  for (const [done, letter] of [...typed].entries()) {
    const next = [done + 1];
    for (let at = 0; at < word.length; at++) {
      const changed = (row[at] ?? 0) + Number(letter !== word[at]);
      next.push(Math.min(changed, (row[at + 1] ?? 0) + 1, (next[at] ?? 0) + 1));
    }
    row = next;
  }
  return Math.min(...row);
}

const slipsAllowed = (typed: string) => (typed.length > 6 ? 2 : typed.length > 3 ? 1 : 0);

/** One spelling for a long vowel, so that "tale" and "tail" are alike. */
const sounded = (word: string) => word.replace(/a([^aeiou])e/g, "ai$1").replace(/ea/g, "ee");

/** Whether `word` begins as `typed` would, but for a slip or two, or begins with its sound. */
export const isNear = (typed: string, word: string) =>
  slips(typed, word) <= slipsAllowed(typed) || sounded(word).startsWith(sounded(typed));

/** What a word's singular and plural both begin with. */
export const singular = (word: string) => word.replace(/(...)(ies|s)$/, "$1");

const ownNames = (hand: Listed) => [hand.name, ...hand.also];
/** With those that other books give it. */
export const everyName = (hand: Listed) => [...ownNames(hand), ...(hand.filing?.elsewhere ?? [])];

/**
 * The hands that go by what was typed, under any of their names, the very name first.
 * If none does, `near` is true and they are the hands that are spelt nearly so.
 */
export function byName<T extends Listed>(
  hands: T[],
  typed: string,
  names = ownNames,
): { hands: T[]; near: boolean } {
  const sought = wordsOf(typed);
  const whole = sought.join("");
  if (!whole) {
    const has = (name: string) => name.includes(typed.trim());
    return { hands: hands.filter((hand) => names(hand).some(has)), near: false };
  }
  const where = (test: (words: string[]) => boolean) =>
    hands.filter((hand) => names(hand).some((name) => test(wordsOf(name))));
  const found = new Set([
    ...where((words) => words.join("") === whole),
    ...where((words) => words.join("").startsWith(whole)),
    ...where((words) => sought.every((each) => words.some((word) => word.startsWith(each)))),
    ...where((words) => whole.length > 2 && words.join("").includes(whole)),
    ...where((words) => sought.every((each) => words.some((w) => w.startsWith(singular(each))))),
  ]);
  if (found.size > 0) return { hands: [...found], near: false };
  const near = where(
    (words) =>
      isNear(whole, words.join("")) ||
      sought.every((each) => words.some((word) => isNear(each, word))),
  );
  return { hands: near, near: near.length > 0 };
}
