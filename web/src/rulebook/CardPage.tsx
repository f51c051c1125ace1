import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Choice } from "../app/Choice";
import { usePage } from "../app/hooks";
import { Notice } from "../app/Notice";
import { replaceQuery } from "../app/navigation";
import { Link } from "../app/router";
import { DEFAULT_GAME } from "../games";
import { byFamily, handsOf } from "../hands";
import type { Book, BookHand } from "../protocol.gen";
import { Differences, Facts, InFull, Names, Picture } from "./parts";
import { resumeReading } from "./place";
import { linked, linkTo, useBook } from "./source";
import "../app/choice.css";
import "./rulebook.css";
import "./card.css";

const LAYOUTS = { large: "Large type", compact: "Compact" };
type Layout = keyof typeof LAYOUTS;
const EVERY_LAYOUT = Object.keys(LAYOUTS) as Layout[];

// A longer list would crowd the card. The rulebook has it.
const MOST_WAYS = 3;
// So few hands fit a page or two, and need no headings for their families.
const SHORT_LIST = 18;

const isShort = (book: Book) => handsOf(book).length <= SHORT_LIST;

/** The hands in rows of so many. The first row of a group has its heading. */
function rowsOf(book: Book, across: number): { heading: string; hands: BookHand[] }[] {
  const groups = book.sections.flatMap(({ title, hands }) => {
    const families = byFamily(hands);
    if (families.length === 1) return [{ title, hands }];
    if (isShort(book)) return [{ title, hands: families.flatMap(({ hands }) => hands) }];
    return families.map(({ family, hands }) => ({ title: `${title}: ${family}`, hands }));
  });
  return groups.flatMap(({ title, hands }) =>
    hands.flatMap((_, i) =>
      i % across ? [] : [{ heading: i ? "" : title, hands: hands.slice(i, i + across) }],
    ),
  );
}

export function CardPage() {
  const rules = linked("rules") || DEFAULT_GAME;
  const { book, problem } = useBook(rules);
  const [chosen, setChosen] = useState(EVERY_LAYOUT.find((each) => each === linked("layout")));
  usePage(book ? `Card of hands: ${book.name}` : "Card of hands", book?.game);
  if (problem) return <Notice title="There is no card to print">{problem}</Notice>;
  if (!book) return null;
  const layout = chosen ?? (isShort(book) ? "compact" : "large");
  const choose = (layout: Layout) => {
    setChosen(layout);
    replaceQuery(linkTo("", { rules, layout }));
  };
  return (
    <main class="book-print">
      <nav aria-label="Card">
        <Link href={linkTo("/rulebook", { rules })} class="button" onClick={resumeReading}>
          Rulebook
        </Link>
        <Choice
          quiet
          legend="Layout"
          options={Object.entries(LAYOUTS) as [Layout, string][]}
          value={layout}
          onPick={choose}
        />
        <Button look="gold" onPress={() => print()}>
          Print
        </Button>
      </nav>
      <div class="book-card" data-game={book.game} data-layout={layout}>
        <h1>{book.name}</h1>
        <p>
          {book.follows} {book.key}{" "}
          {handsOf(book).some(({ ready }) => ready) &&
            "Fishing is what a loser scores for being one tile short."}
        </p>
        {rowsOf(book, layout === "compact" ? 2 : 1).map(({ heading, hands }) => (
          // The heading is inside, since not every browser will keep it with what follows.
          <div key={hands[0]?.id} class="book-whole">
            {heading && <h2>{heading}</h2>}
            {hands.map((hand) => (
              <article key={hand.id} data-hand={hand.id}>
                <header>
                  <Names hand={hand} />
                </header>
                <Picture groups={hand.groups} game={book.game} />
                <p>{hand.words}</p>
                {hand.in_full.length <= MOST_WAYS && <InFull hand={hand} />}
                <Facts hand={hand} />
              </article>
            ))}
          </div>
        ))}
        <Differences book={book} lines={book.card_differences} />
      </div>
    </main>
  );
}
