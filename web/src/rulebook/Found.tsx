import { count } from "../app/words";
import { Chapter } from "./parts";
import { Shelf, type Shown } from "./Shelf";
import { search } from "./search";

export function Found({ book, typed, ...where }: Shown & { typed: string }) {
  const { hands, chapters, instead, near } = search(book, typed);
  const rules = chapters.flatMap(({ passages }) => passages).length;
  const totals = [hands.length && count(hands.length, "hand"), rules && count(rules, "rule")];
  const found = totals.filter(Boolean).join(" and ");
  const nothing = `Nothing in ${book.name} matches “${typed.trim()}”`;
  return (
    <>
      <h2 aria-live="polite">
        {!found ? nothing : near ? `Found ${found} spelt nearly so` : `Found ${found}`}
      </h2>
      {instead.length > 0 && (
        <p>{instead.map(([theirs, ours]) => `For “${theirs}”, see “${ours}”.`).join(" ")}</p>
      )}
      <Shelf hands={hands} book={book} {...where} />
      {chapters.map((chapter) => (
        <Chapter key={chapter.title} chapter={chapter} game={book.game} />
      ))}
    </>
  );
}
