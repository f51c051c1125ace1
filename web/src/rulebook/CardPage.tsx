import { Button } from "../app/Button";
import { usePage } from "../app/hooks";
import { Link, Notice } from "../app/router";
import { Differences, Facts, Names, Picture } from "./parts";
import { linked, linkTo, useBook } from "./source";
import "./rulebook.css";
import "./card.css";

export function CardPage() {
  const rules = linked("rules") || "australian";
  const { book, problem } = useBook(rules);
  usePage(book ? `Card of hands: ${book.name}` : "Card of hands", book?.game);
  if (problem) return <Notice title="There is no card to print">{problem}</Notice>;
  if (!book) return null;
  const ready = book.sections.some(({ hands }) => hands.some((hand) => hand.ready));
  return (
    <main class="book-print">
      <nav aria-label="Card">
        <Link href={linkTo("/rulebook", { rules })} class="button">
          Rulebook
        </Link>
        <Button look="gold" onPress={() => print()}>
          Print
        </Button>
      </nav>
      <div class="book-card" data-game={book.game}>
        <h1>{book.name}</h1>
        <p>
          {book.key} {ready && "Ready is what a loser scores for being one tile short."}
        </p>
        {book.sections.map(({ title, hands }) =>
          hands.map((hand, i) => (
            // The heading is inside, since not every browser will keep it with what follows.
            <div key={hand.id} class="book-whole">
              {i === 0 && <h2>{title}</h2>}
              <article data-hand={hand.id}>
                <header>
                  <Names hand={hand} />
                </header>
                <Picture groups={hand.groups} game={book.game} />
                <p>{hand.words}</p>
                <Facts hand={hand} />
              </article>
            </div>
          )),
        )}
        <Differences book={book} />
      </div>
    </main>
  );
}
