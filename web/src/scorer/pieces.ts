import type { Kit, Shape, TileGroup } from "../protocol.gen";
import { JOKER } from "../tiles";

const BRACKETS = { claimed: "[]", declared: "()", held: "", aside: "" };

/** The hand in the notation. */
export const written = (pieces: TileGroup[]) =>
  pieces
    .map(({ tiles, lies }) => {
      const [open = "", close = ""] = BRACKETS[lies];
      return open + tiles.join(" ") + close;
    })
    .join(" ");

const size = ({ tiles, lies }: TileGroup) => (lies === "aside" ? 0 : Math.min(3, tiles.length));
export const sizeOf = (pieces: TileGroup[]) => pieces.reduce((sum, piece) => sum + size(piece), 0);

/** Whether the game has the tiles for these pieces, and the hand has the room. */
export function fits(kit: Kit, pieces: TileGroup[], most: number): boolean {
  const all = pieces.flatMap((piece) => piece.tiles);
  const enough = (tile: string) => all.filter((t) => t === tile).length <= (kit.copies[tile] ?? 0);
  return sizeOf(pieces) <= most && all.every(enough);
}

export function pieceFor(shape: Shape, tile: string): TileGroup | null {
  const tiles = tile === JOKER ? [JOKER] : shape.tiles[tile];
  if (!tiles) return null;
  return { tiles, lies: shape.declared && tile !== JOKER ? "declared" : "held" };
}

/** The shape that a piece has, with any jokers standing for its first tile. */
export function shapeOf(kit: Kit, { tiles }: TileGroup): Shape | undefined {
  const [first = ""] = tiles;
  const real = tiles.map((tile) => (tile === JOKER ? first : tile)).join();
  return kit.shapes.find((shape) => shape.tiles[first]?.join() === real);
}

/** The set or pair with one more of its tiles a joker, if it would keep a real one. */
export function withJoker(piece: TileGroup): TileGroup | null {
  const real = piece.tiles.filter((tile) => tile !== JOKER);
  if (real.length < 2 || new Set(real).size > 1) return null;
  return { ...piece, tiles: [...piece.tiles.slice(1), JOKER] };
}

/** The tile that has left the wall to be the jokers, if one has. */
export const wildTile = ({ rows, copies }: Kit) =>
  copies[JOKER] ? rows.flat().find((tile) => !copies[tile]) : undefined;
