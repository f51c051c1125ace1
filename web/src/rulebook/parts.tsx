import { Fragment } from "preact";
import type { Book, BookChapter, BookHand, BookSentence } from "../protocol.gen";
import { TileRow } from "../table/TileRow";
import { piecesOf } from "./pieces";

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

/** Tiles in their groups. A line can break only between pieces, so no tile is left alone. */
export function Picture({ groups, game }: { groups: string[][]; game: Game }) {
  const pieces = piecesOf(groups);
  if (pieces.length === 0) return null;
  return (
    <div class="book-picture">
      {pieces.map(({ rows, goesOn }, i) => (
        <span key={i} class="book-piece" data-goes-on={goesOn ? "" : undefined}>
          {rows.map((row, r) => (
            <TileRow key={r} tiles={row} game={game} />
          ))}
        </span>
      ))}
    </div>
  );
}

export function Names({ hand }: { hand: BookHand }) {
  return (
    <>
      <h3>{hand.name}</h3>
      {hand.also.length > 0 && <p class="book-also">also {hand.also.join(", ")}</p>}
      {hand.page && <p class="book-also book-page-number">page {hand.page}</p>}
    </>
  );
}

/** What a hand's description was too short to hold. */
export function InFull({ hand }: { hand: BookHand }) {
  if (hand.in_full.length === 0) return null;
  return (
    <ul class="book-ways">
      {hand.in_full.map((way, i) => (
        <li key={i}>{way}</li>
      ))}
    </ul>
  );
}

export function Facts({ hand }: { hand: BookHand }) {
  const facts = { Worth: hand.value, Fishing: hand.ready, "May claim": hand.claims };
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
    <section class="book-chapter">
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

export function Differences({ book, lines = book.differences }: { book: Book; lines?: string[] }) {
  if (lines.length === 0) return null;
  return (
    <section class="book-chapter book-differences">
      <h2>How these rules differ from {book.preset}</h2>
      <ul>
        {lines.map((difference, i) => (
          <li key={i}>{difference}</li>
        ))}
      </ul>
    </section>
  );
}
