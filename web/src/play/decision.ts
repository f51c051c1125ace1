import { useState } from "preact/hooks";
import { useArmed } from "../app/hooks";
import { settings } from "../app/settings";
import type { Option, Prompt, TableView } from "../protocol.gen";
import type { RackTile } from "../rack/order";
import { JOKER, tileName } from "../tiles";
import { type CallGroup, reasonToAsk } from "./choices";
import { speak } from "./sound";

/** An answer in the making. It is forgotten when the prompt changes. */
type Draft = {
  prompt: string | null;
  lifted: RackTile[];
  riichi: boolean;
  /** Why the tile just tapped cannot be picked. */
  refusal: string;
  choosing: CallGroup | null;
  asking: { option: Option; reason: string } | null;
};

const blank = (prompt: string | null): Draft => ({
  prompt,
  lifted: [],
  riichi: false,
  refusal: "",
  choosing: null,
  asking: null,
});

export type Decision = ReturnType<typeof useDecision>;

/** Turns taps on tiles and buttons into one answer. `onAnswer` also gets the tiles given up. */
export function useDecision(
  view: TableView,
  prompt: Prompt | null,
  onAnswer: (action: string, leaving: RackTile[]) => void,
) {
  const id = prompt?.id ?? null;
  const [kept, setDraft] = useState(blank(id));
  const draft = kept.prompt === id ? kept : blank(id);
  const change = (part: Partial<Draft>) => setDraft({ ...draft, refusal: "", ...part });
  const armed = useArmed(`${id} ${draft.riichi} ${!draft.asking && !draft.choosing}`);

  const options = prompt?.options ?? [];
  const exchanging = prompt !== null && prompt.choose > 0;
  const discards = options.filter(({ kind }) => kind === (draft.riichi ? "riichi" : "discard"));
  const discardOf = (tile: string) => discards.find(({ tiles }) => tiles[0] === tile);
  const picking = exchanging || discards.length > 0;
  const canPick = (tile: string) =>
    exchanging ? prompt.choose_from.includes(tile) : discardOf(tile) !== undefined;

  const send = (action: string, leaving = draft.lifted) => {
    setDraft(blank(id));
    onAnswer(action, leaving);
  };
  const take = (option: Option, lifted: RackTile[] = []) => {
    const reason = reasonToAsk(option, options, view.strict);
    if (reason) change({ lifted, choosing: null, asking: { option, reason } });
    else send(option.action, lifted);
  };
  const discard = (item: RackTile) => {
    const option = discardOf(item.tile);
    if (option) take(option, [item]);
  };

  const tap = (item: RackTile) => {
    const isLifted = draft.lifted.some(({ id }) => id === item.id);
    if (!isLifted) speak(tileName(item.tile));
    if (exchanging && item.tile === JOKER) return change({ refusal: "Jokers may not be passed." });
    if (!canPick(item.tile)) return;
    if (exchanging) {
      const others = draft.lifted.filter(({ id }) => id !== item.id);
      change({ lifted: isLifted ? others : [...others, item].slice(-prompt.choose) });
    } else if (isLifted || (settings().oneTap && armed)) discard(item);
    else change({ lifted: [item] });
  };

  const call = (group: CallGroup) => {
    const [only, another] = group.options;
    if (group.kind === "riichi") change({ riichi: true, lifted: [] });
    else if (another) change({ choosing: group });
    else if (only) take(only);
  };

  return {
    ...draft,
    armed,
    picking,
    canPick,
    tap,
    call,
    take,
    discard,
    send,
    lift: (lifted: RackTile[]) => setDraft({ ...blank(id), lifted }),
    exchange: () => send(`exchange ${draft.lifted.map(({ tile }) => tile).join(" ")}`),
    cancel: () => setDraft(blank(id)),
  };
}
