import { bounds } from "../../operations.gen";
import { type Editing, spec } from "./editing";

export const monster: Editing = {
  hand: "yaku",
  hands: "yaku",
  suit: "colour",
  addPart: "Add a set",
  setsOf: {
    kinds: ["any", "a", "b", "c", "monsters", "weapons", "red"],
    tiles: ({ copies }) => Object.keys(copies ?? {}),
  },
  tables: {
    ordinary: {
      noun: "hand",
      specs: () => [],
      fixed: "It scores the base, and its yaku.",
      inBook: [],
      worth: () => "The base, and its yaku",
    },
    yaku: {
      noun: "yaku",
      specs: () => [spec("tai", "Worth, in Tai", bounds.tai)],
      inBook: [],
      worth: ({ tai }) => `${tai} Tai`,
      trialWorth: { tai: 1 },
    },
  },
  newHand: { table: "yaku", fields: { tai: 1 } },
};
