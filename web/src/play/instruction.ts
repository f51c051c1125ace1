import { seatName } from "../app/words";
import type { Prompt, TableView } from "../protocol.gen";
import { tileName } from "../tiles";
import { question } from "./choices";
import type { Decision } from "./decision";

/** What the player should do now, or who is being waited for. */
export function instruction(
  view: TableView,
  prompt: Prompt | null,
  decision: Decision,
  oneTap: boolean,
) {
  if (view.result) return "";
  if (!prompt) {
    if (view.phase === "exchange") return "Waiting for the others to choose.";
    if (view.phase === "claims" && view.seats.filter(({ bot }) => !bot).length > 1) {
      return "Does anyone want it?";
    }
    const other = view.phase === "turn" && view.turn !== view.you ? view.turn : null;
    return other === null ? "" : `${seatName(view, other)}’s turn.`;
  }
  if (decision.refusal) return decision.refusal;
  if (prompt.choose > 0) return question(view, prompt);
  const [lifted] = decision.lifted;
  if (lifted) {
    const end = decision.riichi ? "for Riichi" : "to discard";
    return `Tap ${tileName(lifted.tile)} again ${end}.`;
  }
  if (decision.riichi) return "Riichi: choose a tile to discard.";
  const asked = question(view, prompt);
  if (asked !== "Your turn." || !decision.picking) return asked;
  return `${asked} ${oneTap ? "Tap" : "Choose"} a tile to discard.`;
}
