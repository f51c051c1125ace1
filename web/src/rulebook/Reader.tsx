import { useLayoutEffect } from "preact/hooks";
import { Button } from "../app/Button";
import { Choice } from "../app/Choice";
import type { Book } from "../protocol.gen";
import { Controls } from "./Controls";
import { Found } from "./Found";
import { Hands } from "./Hands";
import { Chapter, Differences } from "./parts";
import { PARTS, type Part, usePlace } from "./place";
import { Readings } from "./Readings";
import type { Shown, Where } from "./Shelf";
import { useBook } from "./source";
import "./rulebook.css";

type Props = Where & { start?: Part; onBook?: (book: Book) => void };

/** The rulebook, with its search. It scrolls within whatever holds it. */
export function Reader({ start = "hands", onBook, ...where }: Props) {
  const { book, problem } = useBook(where.rules);
  const { part, typed, filter, move, pages, mark } = usePlace(start, book, !where.atTable);
  const setTyped = (typed: string) => move({ typed });

  const searching = typed.trim() !== "";
  useLayoutEffect(() => book && onBook?.(book), [book, onBook]);
  return (
    <div
      class="book-reader"
      data-game={book?.game}
      onClickCapture={(event) => (event.target as Element).closest("a") && mark()}
    >
      <div class="book-bar">
        <Choice
          quiet
          legend="Part of the rulebook"
          options={Object.entries(PARTS) as [Part, string][]}
          value={searching ? null : part}
          onPick={(picked) => move({ part: picked, typed: "" })}
        />
        <div class="field book-search">
          <input
            type="text"
            aria-label="Search the rulebook"
            placeholder="Search for a hand or a rule"
            value={typed}
            autocomplete="off"
            autocorrect="off"
            maxLength={60}
            autocapitalize="none"
            spellcheck={false}
            enterKeyHint="search"
            onInput={(event) => setTyped(event.currentTarget.value)}
            onKeyDown={(event) => event.key === "Enter" && pages.current?.focus()}
          />
          {typed && <Button onPress={() => setTyped("")}>Clear</Button>}
        </div>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it */}
      <section ref={pages} class="book-pages" tabIndex={0} aria-label="The rules">
        {!book ? (
          <p role={problem ? "alert" : "status"}>{problem ?? "Opening the rulebook…"}</p>
        ) : searching ? (
          <Found book={book} typed={typed} {...where} />
        ) : part === "hands" ? (
          <Hands book={book} filter={filter} onFilter={(filter) => move({ filter })} {...where} />
        ) : part === "play" ? (
          <Rules book={book} {...where} />
        ) : (
          <Readings book={book} />
        )}
      </section>
    </div>
  );
}

function Rules({ book, atTable }: Shown) {
  return (
    <>
      {atTable && <Controls />}
      <Differences book={book} />
      {book.chapters.map((chapter) => (
        <Chapter key={chapter.title} chapter={chapter} game={book.game} />
      ))}
      <p class="book-chapter">† marks our own reading, where the sources are silent or disagree.</p>
    </>
  );
}
