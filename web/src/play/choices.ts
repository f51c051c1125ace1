// How a prompt's options are put to the player.
import { count, listed, netWords, seatDoes, seatName } from "../app/words";
import { presentation } from "../games";
import type { Offer, Option, Prompt, TableView } from "../protocol.gen";
import { sideOf } from "../table/sides";
import { tileName } from "../tiles";

/** One button, standing for one or more options. */
export type CallGroup = { kind: Option["kind"]; label: string; options: Option[] };

const ORDER: Option["kind"][] = [
  "win",
  "riichi",
  "kong",
  "concealed-kong",
  "added-kong",
  "pung",
  "chow",
  "swap",
  "pass",
];

/** Options that share a word share a button, so there are never two called Kong. */
export function callGroups(options: Option[]): CallGroup[] {
  const groups: CallGroup[] = [];
  for (const kind of ORDER) {
    for (const option of options.filter((option) => option.kind === kind)) {
      const group = groups.find(({ label }) => label === option.label);
      if (group) group.options.push(option);
      else groups.push({ kind, label: option.label, options: [option] });
    }
  }
  return groups;
}

/** Why to ask before taking this option, if there is a reason. */
export function reasonToAsk(option: Option, options: Option[], strict: boolean): string | null {
  if (option.warning) return option.warning;
  // A strict table always offers a win, so the offer says nothing about the hand.
  if (strict) {
    return option.kind === "win" ? "If your hand is not a winner, you will pay a penalty." : null;
  }
  const win = options.find(({ kind }) => kind === "win");
  return win && option !== win ? `You can win now with ${win.label}. This gives that up.` : null;
}

const WHERE = { right: "on your right", top: "opposite", left: "on your left", bottom: "" };

function partnerOf(view: TableView): string {
  const partner = view.partners[view.you ?? 0] ?? 0;
  return `${seatName(view, partner)}, ${WHERE[sideOf(view, partner)]}`;
}

export const offerWords = (view: TableView, { seat, tile, robbing }: Offer) =>
  robbing
    ? `${seatDoes(view, seat, "make")} a kong of ${tileName(tile)}.`
    : `${seatDoes(view, seat, "discard")} ${tileName(tile)}.`;

/** What the player is being asked, in a few words. */
export function question(view: TableView, prompt: Prompt): string {
  if (prompt.choose > 0) return `Choose ${count(prompt.choose, "tile")} to pass.`;
  const win = !view.strict && prompt.options.some(({ kind }) => kind === "win");
  if (view.offer) {
    const tile = tileName(view.offer.tile);
    if (win) return `You can win with ${tile}!`;
    return view.offer.robbing ? `Rob the kong of ${tile}?` : `Claim ${tile}?`;
  }
  return win ? "You can win!" : "Your turn.";
}

/** The question for a screen reader, with all that the eye would take in. */
export function announcement(view: TableView, prompt: Prompt): string {
  if (view.result) return netWords(view);
  const calls = callGroups(prompt.options).map(({ label }) => label);
  const waits = view.waits.map(({ tile, unseen }) => `${tileName(tile)} (${unseen} unseen)`);
  return [
    question(view, prompt),
    prompt.choose > 0 && `They go to ${partnerOf(view)}.`,
    calls.length > 0 && `Your choices: ${calls.join(", ")}.`,
    view.phase === "turn" &&
      waits.length > 0 &&
      `${presentation(view.game).ready.waiting} for ${listed(waits)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
