import { Fragment } from "preact";
import { Button } from "../app/Button";
import { count } from "../app/words";
import {
  byFamily,
  FAMILIES,
  type Filter,
  FilterBar,
  handsOf,
  isFiltered,
  type Listed,
  NO_FILTER,
  passes,
} from "../hands";
import { Differences, Said } from "./parts";
import { PageLink, Shelf, type Shown } from "./Shelf";
import { linkTo } from "./source";

type Props = Shown & { filter: Filter; onFilter: (filter: Filter) => void };

/** Every hand of the book, by family. */
export function Hands({ book, filter, onFilter, ...where }: Props) {
  const all = handsOf(book);
  const applied = applying(filter, all);
  const filtered = isFiltered(applied);
  const shown = all.filter((hand) => passes(hand, applied));
  const shelves = (hands: typeof all) =>
    byFamily(hands, applied.family).map(({ family, hands }) => (
      <Fragment key={family}>
        {family && (
          <h2 class="book-family">
            {family} <small>{FAMILIES[family]}</small>
          </h2>
        )}
        <Shelf hands={hands} book={book} {...where} />
      </Fragment>
    ));
  return (
    <>
      <div class="book-lead">
        <FilterBar hands={all} filter={applied} onChange={onFilter} />
        <p>
          {book.follows} Each picture is one example. † marks our own reading.
          {all.some(({ ready }) => ready) &&
            " Fishing is what a loser scores for being one tile short."}
        </p>
        <PageLink to={linkTo("/rulebook/card", { rules: where.rules })} {...where}>
          Print a card of hands
        </PageLink>
      </div>
      {filtered ? (
        <section class="book-section">
          <div class="hands-note">
            <p role="status">
              Showing {shown.length} of {count(all.length, "hand")}.
            </p>
            <Button onPress={() => onFilter(NO_FILTER)}>Clear filters</Button>
          </div>
          {shelves(shown)}
        </section>
      ) : (
        <>
          <Differences book={book} />
          {book.sections.map(({ title, about, hands }) => (
            <section key={title} class="book-section">
              <h2>{title}</h2>
              <p>
                <Said sentences={about} />
              </p>
              {byFamily(hands).length > 1 ? (
                shelves(hands)
              ) : (
                <Shelf hands={hands} book={book} {...where} />
              )}
            </section>
          ))}
        </>
      )}
    </>
  );
}

/** Without any part that was chosen under other rules, and that these rules' menus lack. */
function applying({ family, value, claims }: Filter, hands: Listed[]): Filter {
  const offered = (part: Partial<Filter>) =>
    hands.some((hand) => hand.filing && passes(hand, { ...NO_FILTER, ...part }));
  return {
    family: offered({ family }) ? family : "",
    value: offered({ value }) ? value : "",
    claims: offered({}) ? claims : "",
  };
}
