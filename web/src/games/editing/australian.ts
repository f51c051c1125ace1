import { bounds } from "../../operations.gen";
import { type Editing, type HandTable, spec } from "./editing";

const percent = { ...bounds.percent, percent: true };
const VALUE = spec("value", "Worth, as a % of the limit", {
  ...percent,
  hint: "50 is a half limit, 150 a middle limit and 200 a double.",
});
const GOULASH = spec("in_goulash", "Counts in a Goulash");
const CONCEALED = spec("fully_concealed", "Must be fully concealed", {
  hint: "Even the winning tile comes from the wall.",
});
const SETS = spec("sets", "What may be laid down", {
  hint: "The winning tile may be claimed whichever you choose, unless it must be fully concealed.",
  choices: [
    { value: "any", label: "Any set or chow, claimed or not" },
    { value: "kongs", label: "Only a concealed kong" },
    { value: "none", label: "Nothing: all stays in the hand" },
  ],
});
const blank = (hint: string) => ({ optional: true, hint: `Leave blank ${hint}.` });
const IF_CONCEALED = spec("concealed_value", "Worth if concealed, as a %", {
  ...percent,
  ...blank("for the same"),
});
const READY = spec("ready", "A loser fishing for it scores", {
  ...bounds.amount,
  share: true,
  ...blank("to go by its worth"),
});
const READY_DOUBLES = spec("ready_doubles", "Or else earns these doubles", bounds.doubles);
const CHOWS = spec("most_chows", "Most chows", { ...bounds.chows, ...blank("for any number") });

const inBook = [
  spec("wording", "Its tiles, in your own words", {
    ...blank("to have them described for you"),
    long: true,
  }),
  spec("page", "Its page in your book", { ...bounds.page, ...blank("for none") }),
];

const worth: HandTable["worth"] = ({ value, concealed_value }, inPoints) =>
  inPoints(value) + (concealed_value ? `, or ${inPoints(concealed_value)} concealed` : "");

export const australian: Editing = {
  hand: "hand",
  hands: "hands",
  suit: "suit",
  addPart: "Add a part",
  tables: {
    hands: {
      noun: "hand",
      specs: (hand) => [
        VALUE,
        SETS,
        IF_CONCEALED,
        READY,
        ...("ready_doubles" in hand ? [READY_DOUBLES] : []),
        CONCEALED,
        GOULASH,
      ],
      inBook,
      worth,
      trialWorth: { value: 100 },
    },
    ordinary: {
      noun: "hand",
      specs: () => [CHOWS, CONCEALED, GOULASH],
      inBook,
      worth: () => "By points and doubles",
    },
    going_out: { noun: "hand", specs: () => [VALUE, GOULASH], inBook, worth },
  },
  newHand: {
    table: "hands",
    fields: { value: 100, sets: "any", in_goulash: true, fully_concealed: false },
  },
};
