import type { Book, HandFiling } from "../protocol.gen";

export type Family = HandFiling["families"][number];

/** A hand in a list. It has no filing in a game without families. */
export type Listed = { name: string; also: string[]; filing?: HandFiling | null };

/** In the order of a list of hands, each with what its hands have in common. */
export const FAMILIES: Record<Family, string> = {
  Ordinary: "counted in points and doubles",
  Runs: "four or more numbers in a row",
  Chows: "built on chows",
  Pairs: "built on pairs",
  Sets: "four pungs or kongs",
  Winds: "built on winds",
  Dragons: "built on dragons",
  Colours: "tiles of certain colours",
  "Honours and terminals": "only winds, dragons, 1s and 9s",
  Numbers: "knitted, or of certain numbers",
  Others: "like none of the rest",
  "Ways of going out": "earned by how the last tile comes",
};
const ORDER = Object.keys(FAMILIES) as Family[];

/** The families under which any of these hands can be found. */
export const familiesIn = (hands: Listed[]) =>
  ORDER.filter((family) => hands.some(({ filing }) => filing?.families.includes(family)));

export type Grouped<T> = { family: Family | ""; hands: T[] };

/** Each hand once, under its own family and in alphabetical order. `first` leads the families. */
export function byFamily<T extends Listed>(hands: T[], first: Family | "" = ""): Grouped<T>[] {
  return [...new Set([first, "" as const, ...ORDER])].flatMap((family) => {
    const found = hands.filter(({ filing }) => (filing?.families[0] ?? "") === family);
    if (family) found.sort((a, b) => a.name.localeCompare(b.name, "en-AU"));
    return found.length ? [{ family, hands: found }] : [];
  });
}

export const handsOf = ({ sections }: Pick<Book, "sections">) =>
  sections.flatMap(({ hands }) => hands);
