export { tileName, tileOrder } from "./names";
export { Tile, type TileProps, TileSprite } from "./Tile";
