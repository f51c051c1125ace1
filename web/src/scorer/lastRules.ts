// The rules for real tiles, which the scorer, the hand finder and a new sheet share.

import { recall, remember } from "../app/storage";
import { DEFAULT_GAME } from "../games";
import { linkedRules, rulesChoices } from "../house/choices";
import { client } from "../operations.gen";
import type { RulesChoice } from "../protocol.gen";
import { isCarried } from "../share/carried";

const KEY = "rules.real";

export function rememberRules(id: string) {
  if (!isCarried(id)) remember(KEY, id);
}

/** Those in the link, or else those last used. A page that keeps its own choice gives its key. */
export function wantedRules(key = KEY): string {
  const last = recall(key);
  return linkedRules() || (typeof last === "string" && last) || DEFAULT_GAME;
}

/** The rules on offer, with the wanted ones if they still exist. */
export async function choicesWith(wanted: string): Promise<RulesChoice[]> {
  const choices = await rulesChoices();
  if (choices.some(({ id }) => id === wanted)) return choices;
  const more = await client.listRules({ also: wanted });
  return [...choices, ...more.filter(({ id }) => id === wanted)];
}

export const rulesGone = () =>
  linkedRules()
    ? "The rules in this link are not here. They may have been removed, or the link cut short. Choose the rules to use."
    : "The rules that you last used have been removed. Choose the rules to use.";
