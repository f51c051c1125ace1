import type { HouseOption } from "../../protocol.gen";

/** One field of a form. */
export type Spec = Omit<HouseOption, "table" | "tick" | "share" | "default"> & {
  optional?: boolean;
  tick?: boolean;
  share?: boolean;
  /** The number is a percentage of the limit. */
  percent?: boolean;
  /** The text may take several lines. */
  long?: boolean;
};

export const spec = (key: string, label: string, more: Partial<Spec> = {}): Spec => ({
  key,
  label,
  hint: "",
  choices: [],
  least: null,
  most: null,
  ...more,
});

/** With the keys of a rules file. */
type Hand = Record<string, unknown>;

/** How the hands in one table of a rules file are edited. */
export type HandTable = {
  noun: string;
  /** The fields under "Its worth", and what is said if there are none. */
  specs: (hand: Hand) => Spec[];
  fixed?: string;
  /** The fields for how the rulebook and the card show it. */
  inBook: Spec[];
  /** Its line in a list. `inPoints` puts a percentage of the limit into words. */
  worth: (hand: Hand, inPoints: (percent: unknown) => string) => string;
  /** Given if its tiles can be changed: a worth to try them with while its own is half typed. */
  trialWorth?: Hand;
};

/** One game's part of the rules editor. */
export type Editing = {
  /** Its words for one and for several of the things that a club can build. */
  hand: string;
  hands: string;
  suit: string;
  addPart: string;
  /** Given if a shape is built of sets alone: what one may be of, besides the rules' own tiles. */
  setsOf?: { kinds: string[]; tiles: (rules: Record<string, unknown>) => string[] };
  tables: Record<string, HandTable>;
  /** Where a new hand goes, and what its form starts with. */
  newHand: { table: string; fields: Hand };
};
