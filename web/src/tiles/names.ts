const counted = (count: number, letter: string, name: (rank: number) => string) =>
  Array.from({ length: count }, (_, place) => [`${place + 1}${letter}`, name(place + 1)] as const);

const suit = (letter: string, noun: string) =>
  counted(9, letter, (rank) => `${rank} ${noun}${rank === 1 ? "" : "s"}`);

/** Every tile of both games, in the order of a sorted rack. */
const NAMES = new Map<string, string>([
  ...suit("m", "character"),
  ...suit("p", "circle"),
  ...suit("s", "bamboo"),
  ["E", "East wind"],
  ["S", "South wind"],
  ["W", "West wind"],
  ["N", "North wind"],
  ["Rd", "Red dragon"],
  ["Gd", "Green dragon"],
  ["Wd", "White dragon"],
  ["J", "Joker"],
  ...counted(4, "f", (rank) => `Flower ${rank}`),
  ...counted(4, "y", (rank) => `Season ${rank}`),
  ["vampire", "Vampire"],
  ["tooth", "Tooth"],
  ["werewolf", "Werewolf"],
  ["talon", "Talon"],
  ["science-freak", "Science Freak"],
  ["screw", "Screw"],
  ["mummy", "Mummy"],
  ["curse", "Curse"],
  ["witch", "Witch"],
  ["broom", "Broom"],
  ["moon", "Moon"],
  ["lightning", "Lightning"],
  ["coffin", "Coffin"],
  ["grave", "Grave"],
]);

export const ALL_TILES: readonly string[] = [...NAMES.keys()];
const ORDER = new Map(ALL_TILES.map((tile, place) => [tile, place]));

/** The tile as a player says it. */
export function tileName(tile: string): string {
  return NAMES.get(tile) ?? tile;
}

/** A key to sort by: suits, winds, dragons, jokers, flowers, seasons; monsters by colour. */
export function tileOrder(tile: string): number {
  return ORDER.get(tile) ?? ORDER.size;
}

export const JOKER = "J";
