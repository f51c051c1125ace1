import { Link } from "../app/router";
import type { TableSummary } from "../protocol.gen";
import { Tile } from "../tiles";

const LESSONS = [
  { game: "australian", tile: "1s", name: "Learn Australian Mah Jong" },
  { game: "monster", tile: "witch", name: "Learn Monster Mahjong" },
] as const;

/** The home page's way in to the lessons. */
export function Learn({ tables }: { tables: TableSummary[] }) {
  const about = (game: string) => {
    const latest = tables.find((table) => table.lesson && table.game === game);
    if (!latest) return "A guided first game, about five minutes";
    return latest.finished ? "Done! Take it again if you like" : "Carry on where you stopped";
  };
  return (
    <section class="real-table" aria-labelledby="learn">
      <h2 id="learn">New to the game?</h2>
      <ul>
        {LESSONS.map(({ game, tile, name }) => (
          <li key={game}>
            <Link href={`/learn/${game}`} class="saved paper">
              <span class="emblem">
                <Tile tile={tile} game={game} decorative />
              </span>
              <span class="about">
                <b>{name}</b>
                <span class="small">{about(game)}</span>
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
