// What can be said about a winning hand or a yaku, besides its tiles.
import { type Building, type Data, put, within } from "./drafts";
import { type Spec, spec } from "./fields";

export const TABLES: Record<string, string> = {
  hands: "Special hands",
  ordinary: "Ordinary hands",
  going_out: "Ways of going out",
  yaku: "Yaku",
};

const percent = { least: 1, most: 1000 };
const VALUE = spec("value", "Worth, as a % of the limit", {
  ...percent,
  hint: "50 is a half limit.",
});
const GOULASH = spec("in_goulash", "Counts in a Goulash");
const CONCEALED = spec("fully_concealed", "Must be fully concealed", {
  hint: "Even the winning tile comes from the wall.",
});
const SETS = spec("sets", "Its pungs, kongs and chows", {
  choices: [
    { value: "any", label: "May be claimed or laid down" },
    { value: "none", label: "Must stay in the hand" },
  ],
});
const blank = (hint: string) => ({ optional: true, hint: `Leave blank ${hint}.` });

export function handSpecs({ table, hand }: Building, game: string): Spec[] {
  if (game === "monster") {
    return table === "yaku" ? [spec("tai", "Worth, in Tai", { least: 0, most: 100 })] : [];
  }
  if (table === "going_out") return [VALUE, GOULASH];
  if (table === "ordinary") {
    const chows = spec("most_chows", "Most chows", {
      least: 0,
      most: 4,
      ...blank("for any number"),
    });
    return [chows, CONCEALED, GOULASH];
  }
  const concealed = { ...percent, ...blank("for the same") };
  const ready = { least: 0, most: 1_000_000, ...blank("to go by its worth") };
  return [
    VALUE,
    SETS,
    spec("concealed_value", "Worth if concealed, as a %", concealed),
    spec("ready", "A loser ready for it scores", ready),
    ...("ready_doubles" in hand
      ? [spec("ready_doubles", "Or else earns these doubles", { least: 0, most: 10 })]
      : []),
    CONCEALED,
    GOULASH,
  ];
}

export function newHand(game: unknown): Building {
  const hand = { name: "", shape: "", on: true };
  if (game === "monster") return { table: "yaku", id: "", hand: { ...hand, tai: 1 } };
  const rest = { value: 100, sets: "any", in_goulash: true, fully_concealed: false };
  return { table: "hands", id: "", hand: { ...hand, ...rest } };
}

export function worth({ value, concealed_value, tai }: Data): string {
  if (tai !== undefined) return `${tai} Tai`;
  if (value === undefined) return "By points and doubles";
  return `${value}%${concealed_value ? `, or ${concealed_value}% concealed` : ""}`;
}

/** Every hand of the rules but this one, by id. */
export function otherHands(data: Data, id: string): [string, Data][] {
  const all = Object.keys(TABLES).flatMap((table) => Object.entries(within(data, table)));
  return all.filter(([key]) => key !== id) as [string, Data][];
}

/** The rules with the hand in them. A new hand's id comes from its name. */
export function withHand(data: Data, { table, id, hand }: Building): [Data, string] {
  const words = String(hand.name)
    .toLowerCase()
    .replace(/['’]/g, "")
    .match(/[a-z][a-z0-9]*/g);
  const stem = words?.join("-").slice(0, 24).replace(/-$/, "") ?? "house-hand";
  const taken = new Set(otherHands(data, "").map(([key]) => key));
  let key = id || stem;
  for (let n = 2; !id && taken.has(key); n++) key = `${stem}-${n}`;
  return [put(data, table, key, hand), key];
}
