import { handsOf } from "../hands/families";
import { byName, isNear, singular, wordsOf } from "../hands/names";
import type { Book, BookChapter, BookHand, BookPassage } from "../protocol.gen";

type Findings = {
  hands: BookHand[];
  chapters: BookChapter[];
  /** Another book's word that was typed, with this book's word for it. */
  instead: [string, string][];
  /** Nothing is spelt as it was typed, so these are the nearest. */
  near: boolean;
};

type Searched = Pick<Book, "chapters" | "sections" | "other_words">;
type Test = (sought: string[], words: string[]) => boolean;

const begins = (typed: string, word = "") => word.startsWith(singular(typed));

/** Side by side, wherever the spaces fall: "mahjong" finds "Mah Jong". */
const together: Test = (sought, words) =>
  words.some(
    (word, at) =>
      sought.every((each, next) => begins(each, words[at + next])) ||
      sought.join("") === word + (words[at + 1] ?? "") ||
      sought.join("") === word,
  );
const anywhere: Test = (sought, words) =>
  sought.every((each) => words.some((word) => begins(each, word)));
const nearly: Test = (sought, words) =>
  sought.every((each) =>
    words.some((word, at) => word[0] === each[0] && isNear(each, word + (words[at + 1] ?? ""))),
  );

/** What the book has for the typed words. A looser reading is tried only if a closer one fails. */
export function search(book: Searched, typed: string): Findings {
  const hands = handsOf(book);
  const others = Object.entries(book.other_words).map(([name, ours]) => ({ name, also: [], ours }));
  const named = byName(hands, typed);
  const renamed = byName(others, typed);
  const attempt = (test: Test, near: boolean): Findings => {
    const found = mentions(book, typed, test);
    if (named.near === near) found.hands.unshift(...named.hands);
    const unknown = found.hands.length + found.chapters.length === 0;
    // Half of another book's word is not offered while this book has an answer of its own.
    const instead = (renamed.near === near ? renamed.hands : []).filter(
      ({ name }) => unknown || together(wordsOf(name), wordsOf(typed)),
    );
    const words = instead.flatMap(({ ours }) => {
      const hand = hands.find(({ name }) => name === ours);
      if (hand) found.hands.unshift(hand);
      return hand ? [] : [ours];
    });
    const meant = words[0] ? mentions(book, words[0], together).chapters : [];
    const besides = found.chapters.filter(
      ({ title }) => !meant.some((each) => each.title === title),
    );
    const chapters = [...meant, ...besides];
    const pairs = instead.map(({ name, ours }): [string, string] => [name, ours]);
    return { hands: [...new Set(found.hands)], chapters, instead: pairs, near };
  };
  for (const test of [together, anywhere]) {
    const found = attempt(test, false);
    if (found.hands.length + found.chapters.length > 0) return found;
  }
  return attempt(nearly, true);
}

/** The hands that are described so, and the passages that say so, the fullest chapter first. */
function mentions(book: Searched, typed: string, test: Test) {
  const sought = wordsOf(typed);
  const fits = (...texts: string[]) => sought.length > 0 && test(sought, wordsOf(texts.join(" ")));
  const hands = handsOf(book).filter(({ words, page }) => fits(words, page ? `page ${page}` : ""));
  const introductions = book.sections.map(({ title, about }) => ({
    title,
    passages: about.length ? [{ sentences: about, tiles: [], table: [] }] : [],
  }));
  const chapters = [...book.chapters, ...introductions].flatMap(({ title, passages }) => {
    const found = passages.flatMap((passage): BookPassage[] => {
      const said = [title, ...passage.sentences.map(({ text }) => text)];
      const [heads = [], ...rows] = passage.table;
      if (fits(...said, ...heads)) return [passage];
      const kept = rows.filter((row) => fits(...said, ...row));
      return kept.length ? [{ ...passage, table: [heads, ...kept] }] : [];
    });
    return found.length ? [{ title, passages: found }] : [];
  });
  return { hands, chapters: chapters.sort((a, b) => b.passages.length - a.passages.length) };
}
