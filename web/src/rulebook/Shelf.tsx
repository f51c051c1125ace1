import type { ComponentChildren } from "preact";
import { ON_DEVICE } from "../app/edition";
import { hrefOf } from "../app/navigation";
import { Link } from "../app/router";
import type { Book, BookHand } from "../protocol.gen";
import { Facts, InFull, Names, Picture, Said } from "./parts";
import { linkTo } from "./source";

export type Where = { rules: string; atTable?: boolean | undefined };
export type Shown = Where & { book: Book };

export function Shelf({ hands, book, ...where }: Shown & { hands: BookHand[] }) {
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
          {hand.in_full.length > 0 && (
            <details>
              <summary>In full</summary>
              <InFull hand={hand} />
            </details>
          )}
          <footer>
            <Facts hand={hand} />
            {hand.groups.length > 0 && (
              <PageLink to={linkTo("/practise", { rules: where.rules, hand: hand.id })} {...where}>
                Practise this hand<span class="spoken">: {hand.name}</span>
              </PageLink>
            )}
          </footer>
        </article>
      ))}
    </div>
  );
}

/** From a server's table it opens a new tab, so that the game keeps its player. */
export function PageLink({
  to,
  atTable,
  children,
}: Where & { to: string; children: ComponentChildren }) {
  return atTable && !ON_DEVICE ? (
    <a href={hrefOf(to)} class="button plain" target="_blank" rel="noopener">
      {children}
    </a>
  ) : (
    <Link href={to} class="button plain">
      {children}
    </Link>
  );
}
