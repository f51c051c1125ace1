import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Link } from "../app/router";
import { count } from "../app/words";
import type { Book, BookHand } from "../protocol.gen";
import { Controls } from "./Controls";
import { Chapter, Differences, Facts, Names, Picture, Said } from "./parts";
import { Readings } from "./Readings";
import { findHands, findRules } from "./search";
import { linkTo, useBook } from "./source";
import "./rulebook.css";

const PARTS = { hands: "Hands", play: "How to play", readings: "Our readings" };
export type Part = keyof typeof PARTS;

type Place = { rules: string; atTable?: boolean | undefined };
type Props = Place & { start?: Part; onBook?: (book: Book) => void };

/** The rulebook, with its search. It scrolls within whatever holds it. */
export function Reader({ start = "hands", onBook, ...place }: Props) {
  const { book, problem } = useBook(place.rules);
  const [part, setPart] = useState(start);
  const [typed, setTyped] = useState("");
  const pages = useRef<HTMLElement>(null);
  const group = useId();
  const searching = typed.trim() !== "";
  useLayoutEffect(() => void pages.current?.scrollTo(0, 0), [part, typed, book]);
  useLayoutEffect(() => book && onBook?.(book), [book, onBook]);
  const choose = (chosen: Part) => {
    setPart(chosen);
    setTyped("");
  };
  return (
    <div class="book-reader" data-game={book?.game}>
      <div class="book-bar">
        <fieldset class="segments" aria-label="Part of the rulebook">
          {(Object.keys(PARTS) as Part[]).map((each) => (
            <label key={each}>
              <input
                type="radio"
                name={group}
                checked={each === part && !searching}
                onChange={() => choose(each)}
              />
              <span>{PARTS[each]}</span>
            </label>
          ))}
        </fieldset>
        <div class="field book-search">
          <input
            type="text"
            aria-label="Search the rulebook"
            placeholder="Search for a hand or a rule"
            value={typed}
            autocomplete="off"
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
          <Found book={book} typed={typed} {...place} />
        ) : part === "hands" ? (
          <Hands book={book} {...place} />
        ) : part === "play" ? (
          <Rules book={book} {...place} />
        ) : (
          <Readings book={book} />
        )}
      </section>
    </div>
  );
}

type Shown = Place & { book: Book };

function Hands({ book, ...place }: Shown) {
  return (
    <>
      <div class="book-lead">
        <p>
          Each picture is one example. † marks our own reading.
          {book.sections.some(({ hands }) => hands.some(({ ready }) => ready)) &&
            " Ready is what a loser scores for being one tile short."}
        </p>
        <Away to={linkTo("/rulebook/card", { rules: place.rules })} {...place}>
          Print a card of hands
        </Away>
      </div>
      <Differences book={book} />
      {book.sections.map(({ title, about, hands }) => (
        <section key={title} class="book-section">
          <h2>{title}</h2>
          <p>
            <Said sentences={about} />
          </p>
          <Shelf hands={hands} book={book} {...place} />
        </section>
      ))}
    </>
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

function Found({ book, typed, ...place }: Shown & { typed: string }) {
  const hands = findHands(
    book.sections.flatMap((section) => section.hands),
    typed,
  );
  const chapters = findRules(book.chapters, typed);
  const rules = chapters.flatMap(({ passages }) => passages).length;
  const totals = [hands.length && count(hands.length, "hand"), rules && count(rules, "rule")];
  return (
    <>
      <h2 class="book-found" aria-live="polite">
        {hands.length + rules > 0
          ? `Found ${totals.filter(Boolean).join(" and ")}`
          : `Nothing in ${book.name} matches “${typed.trim()}”`}
      </h2>
      <Shelf hands={hands} book={book} {...place} />
      {chapters.map((chapter) => (
        <Chapter key={chapter.title} chapter={chapter} game={book.game} />
      ))}
    </>
  );
}

function Shelf({ hands, book, ...place }: Shown & { hands: BookHand[] }) {
  return (
    <div class="book-shelf">
      {hands.map((hand) => (
        <article key={hand.id} class="book-hand" data-hand={hand.id}>
          <header>
            <Names hand={hand} />
          </header>
          <Picture groups={hand.groups} game={book.game} />
          <p>
            {hand.words} <Said sentences={hand.notes} />
          </p>
          <footer>
            <Facts hand={hand} />
            {hand.groups.length > 0 && (
              <Away to={linkTo("/practise", { rules: place.rules, hand: hand.id })} {...place}>
                Practise this hand<span class="spoken">: {hand.name}</span>
              </Away>
            )}
          </footer>
        </article>
      ))}
    </div>
  );
}

/** From a table it opens a new tab, so that the game keeps its player. */
function Away({ to, atTable, children }: Place & { to: string; children: ComponentChildren }) {
  return atTable ? (
    <a href={to} class="button plain" target="_blank" rel="noopener">
      {children}
    </a>
  ) : (
    <Link href={to} class="button plain">
      {children}
    </Link>
  );
}
