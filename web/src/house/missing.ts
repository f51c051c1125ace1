import { recall } from "../app/storage";
import type { RulesChoice } from "../protocol.gen";
import { linkedRules } from "./choices";

/** What the home page says when it cannot offer the rules that were linked, or last played. */
export function missingRules(choices: RulesChoice[], games: readonly string[]): string {
  const gone = (id: unknown) => !!id && !choices.some((choice) => choice.id === id);
  const look = "Check which rules are chosen below before you play.";
  if (gone(linkedRules())) {
    return `The house rules at this link cannot be found. They may have been removed, or the link cut short. ${look}`;
  }
  return !linkedRules() && games.some((game) => gone(recall(`rules.${game}`)))
    ? `The house rules that you last chose are no longer on your list. ${look}`
    : "";
}
