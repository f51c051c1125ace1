import { Fragment } from "preact";
import type { Book, BookChapter, BookHand, BookSentence } from "../protocol.gen";
import { TileRow } from "../table/TileRow";

type Game = Book["game"];

export function Said({ sentences }: { sentences: BookSentence[] }) {
  return sentences.map(({ text, ours }, i) => (
    <Fragment key={i}>
      {ours ? (
        <span class="book-ours">
          <b role="img" aria-label="Our reading:">
            †
          </b>
          {"\u00a0"}
          {text}
        </span>
      ) : (
        text
      )}{" "}
    </Fragment>
  ));
}

/** Tiles in their groups. Singles that stand together are shown as one group. */
export function Picture({ groups, game }: { groups: string[][]; game: Game }) {
  const rows: string[][] = [];
  for (const [i, group] of groups.entries()) {
    if (group.length === 1 && groups[i - 1]?.length === 1) rows[rows.length - 1]?.push(...group);
    else rows.push([...group]);
  }
  if (rows.length === 0) return null;
  const tiles = rows.flat().length;
  return (
    <div class="book-picture" style={{ "--tiles": tiles, "--gaps": rows.length - 1 }}>
      {rows.map((row, i) => (
        <TileRow key={i} tiles={row} game={game} />
      ))}
    </div>
  );
}

export function Names({ hand }: { hand: BookHand }) {
  return (
    <>
      <h3>{hand.name}</h3>
      {hand.also.length > 0 && <p class="book-also">also {hand.also.join(", ")}</p>}
    </>
  );
}

export function Facts({ hand }: { hand: BookHand }) {
  const facts = { Worth: hand.value, Ready: hand.ready, "May claim": hand.claims };
  return (
    <dl class="book-facts">
      {Object.entries(facts).map(
        ([label, fact]) =>
          fact && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{fact}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

export function Chapter({ chapter, game }: { chapter: BookChapter; game: Game }) {
  return (
    <section class="book-chapter" data-chapter={chapter.title}>
      <h2>{chapter.title}</h2>
      {chapter.passages.map(({ sentences, tiles, table: [heads, ...rows] }, i) => (
        <Fragment key={i}>
          <p>
            <Said sentences={sentences} />
          </p>
          <Picture groups={tiles} game={game} />
          {heads && (
            <table>
              <thead>
                <tr>
                  {heads.map((head) => (
                    <th key={head}>{head}</th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {rows.map((row, r) => (
                  <tr key={r}>
                    {row.map((cell, c) => (
                      <td key={c}>{cell}</td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          )}
        </Fragment>
      ))}
    </section>
  );
}

export function Differences({ book }: { book: Book }) {
  if (book.differences.length === 0) return null;
  return (
    <section class="book-chapter book-differences">
      <h2>How these rules differ from {book.preset}</h2>
      <ul>
        {book.differences.map((difference, i) => (
          <li key={i}>{difference}</li>
        ))}
      </ul>
    </section>
  );
}
