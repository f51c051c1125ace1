import type { Prompt, TableView } from "../protocol.gen";

/**
 * All that the coach's answer depends on, but for the pin. A discard counts as seen from when it is
 * offered, so nothing changes as it joins the others, nor when another player draws.
 */
export function positionKey(view: TableView, prompt: Prompt | null): string {
  const seen = [
    ...view.pool.map(({ tile }) => tile),
    ...view.seats.flatMap(({ discards }) => discards),
    view.offer?.tile ?? [],
    view.dora ?? [],
  ].flat();
  const seats = view.seats.map(({ melds, flowers, riichi }) => [melds, flowers, riichi !== null]);
  return JSON.stringify([view.deal, view.hand, seats, seen.sort(), prompt?.id]);
}
