import type { BookChapter, BookHand } from "../protocol.gen";

/** Without the capitals, accents and apostrophes that nobody should have to get right. */
const plain = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/[\p{M}'’‘`]/gu, "")
    .toLowerCase()
    .replace(/honor/g, "honour")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();

/** Whether each word that was typed begins a word of the text. */
function fits(typed: string, text: string): boolean {
  const within = ` ${plain(text)}`;
  const words = plain(typed).split(" ");
  return words[0] !== "" && words.every((word) => within.includes(` ${word}`));
}

const joined = (text: string) => plain(text).replace(/ /g, "");

/** The hands with that very name, then those with it in a name, then those described by it. */
export function findHands(hands: BookHand[], typed: string): BookHand[] {
  const whole = joined(typed);
  const rank = ({ name, also, words }: BookHand) => {
    const names = [name, ...also];
    return [
      names.some((each) => (whole ? joined(each) === whole : each.includes(typed.trim()))),
      names.some((each) => fits(typed, each) || (whole.length > 3 && joined(each).includes(whole))),
      fits(typed, words),
    ].indexOf(true);
  };
  return [0, 1, 2].flatMap((wanted) => hands.filter((hand) => rank(hand) === wanted));
}

/** The chapters with that title, and the passages of the others that mention it. */
export function findRules(chapters: BookChapter[], typed: string): BookChapter[] {
  return chapters.flatMap(({ title, passages }) => {
    const found = passages.filter(({ sentences, table }) =>
      fits(typed, [title, ...sentences.map(({ text }) => text), ...table.flat()].join(" ")),
    );
    return found.length ? [{ title, passages: found }] : [];
  });
}
