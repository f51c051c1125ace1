import { DEFAULT_GAME, type GameId } from "../games";
import { tileName } from "./names";
import { SPRITE } from "./sprite.gen";
import "./tiles.css";
import "./tile-row.css";

interface TileProps {
  /** The tile in the notation, or null for a tile that is face down. */
  tile: string | null;
  /** Chooses the look of the back. */
  game?: GameId | undefined;

  /** Hides the tile from screen readers, for when something around it says its name. */
  decorative?: boolean | undefined;
}

/** The drawings that every Tile refers to. Mount it once. */
export function TileSprite() {
  return (
    <svg class="tile-sprite" aria-hidden="true" dangerouslySetInnerHTML={{ __html: SPRITE }} />
  );
}

/** One tile, as wide as its parent and a third taller. */
export function Tile({ tile, game = DEFAULT_GAME, decorative }: TileProps) {
  return (
    <svg
      class="tile-art"
      viewBox="0 0 90 120"
      data-tile={tile ?? "back"}
      role="img"
      aria-label={tile === null ? "Face-down tile" : tileName(tile)}
      aria-hidden={decorative || undefined}
    >
      <use href={`#tile-${tile ?? `back-${game}`}`} />
      {tile === "J" && <use class="tile-wild" href="#tile-wild-2s" />}
    </svg>
  );
}
