// The order of the player's own tiles, which the server never sees.
import { tileOrder } from "../tiles";

export type RackTile = { id: number; tile: string };
type Sort = "suit" | "number" | "own";

export type RackOrder = {
  tiles: RackTile[];
  sort: Sort;
  /** The drawn tile, as the server last named it. */
  drawn: string | null;
  /** The id of the tile that stands apart at the end. */
  apart: number | null;
  /** The ids of the tiles that came last. */
  fresh: number[];
  nextId: number;
};

export const emptyRack = (sort: Sort): RackOrder => ({
  tiles: [],
  sort,
  drawn: null,
  apart: null,
  fresh: [],
  nextId: 0,
});

const rank = (tile: string) => (/^[1-9][mps]$/.test(tile) ? Number(tile[0]) : 10);

export function sorted(rack: RackOrder, sort: Sort): RackOrder {
  const apart = ({ id }: RackTile) => Number(id === rack.apart);
  const compare = (a: RackTile, b: RackTile) =>
    (sort === "number" ? rank(a.tile) - rank(b.tile) : 0) || tileOrder(a.tile) - tileOrder(b.tile);
  const tiles = [...rack.tiles].sort(
    (a, b) => apart(a) - apart(b) || (sort === "own" ? 0 : compare(a, b)),
  );
  return { ...rack, sort, tiles };
}

/** Brings the rack into line with the hand. Of tiles alike, those in `leaving` go first. */
export function reconcile(
  rack: RackOrder,
  hand: string[],
  drawn: string | null,
  leaving: number[] = [],
): RackOrder {
  const unplaced = [...hand];
  const goes = ({ id }: RackTile) => Number(leaving.includes(id));
  const staying = [...rack.tiles]
    .sort((a, b) => goes(a) - goes(b))
    .filter(({ tile }) => {
      const at = unplaced.indexOf(tile);
      if (at >= 0) unplaced.splice(at, 1);
      return at >= 0;
    });
  const unchanged = unplaced.length === 0 && staying.length === rack.tiles.length;
  if (unchanged && drawn === rack.drawn) return rack;

  const added = unplaced.map((tile, i) => ({ id: rack.nextId + i, tile }));
  const tiles = [...rack.tiles.filter((item) => staying.includes(item)), ...added];
  const apart = [...tiles].reverse().find(({ tile }) => tile === drawn)?.id ?? null;
  const fresh = rack.tiles.length > 0 ? added.map(({ id }) => id) : [];
  const nextId = rack.nextId + added.length;
  return sorted({ ...rack, tiles, drawn, apart, fresh, nextId }, rack.sort);
}

/** Puts a tile in another place, after which the rack is no longer sorted by itself. */
export function moved(rack: RackOrder, id: number, to: number): RackOrder {
  const from = rack.tiles.findIndex((item) => item.id === id);
  const item = rack.tiles[from];
  const place = Math.max(0, Math.min(to, rack.tiles.length - 1));
  if (!item || place === from) return rack;
  const tiles = rack.tiles.filter((other) => other !== item);
  tiles.splice(place, 0, item);
  const apart = tiles[tiles.length - 1]?.id === rack.apart ? rack.apart : null;
  return { ...rack, tiles, apart, sort: "own" };
}

/** One of the rack's tiles for each that is named, taken from the right. */
export function copiesOf(rack: RackOrder, names: string[]): RackTile[] {
  const left = [...rack.tiles].reverse();
  return names.flatMap((name) => {
    const at = left.findIndex(({ tile }) => tile === name);
    return at < 0 ? [] : left.splice(at, 1);
  });
}

/** These tiles first, in this order, and then the spare ones by suit. */
export function arranged(rack: RackOrder, names: string[]): RackOrder {
  const closed = sorted({ ...rack, apart: null }, "suit");
  const wanted = copiesOf(closed, names);
  const spare = closed.tiles.filter((item) => !wanted.includes(item));
  return { ...closed, tiles: [...wanted, ...spare], sort: "own" };
}
