import { tileNames } from "../app/words";
import type { TableView } from "../protocol.gen";
import { Tile } from "../tiles";

type Props = {
  tiles: (string | null)[];
  game: TableView["game"];
  /** Read out in place of the tiles' names. */
  label?: string;
  /** The index of a tile to pick out. */
  mark?: number;
  meld?: number;
};

/** Tiles side by side, as wide as the inherited `--tile`, and read out as one thing. */
export function TileRow({ tiles, game, label, mark, meld }: Props) {
  if (tiles.length === 0) return null;
  const name = label ?? tileNames(tiles.filter((tile) => tile !== null));
  return (
    <span class="tile-row" role="img" aria-label={name} data-meld={meld}>
      {tiles.map((tile, i) => (
        <span key={i} class={i === mark ? "marked" : undefined}>
          <Tile tile={tile} game={game} decorative />
        </span>
      ))}
    </span>
  );
}
