export { ALL_TILES, JOKER, tileName, tileOrder } from "./names";
export { Tile, TileSprite } from "./Tile";
