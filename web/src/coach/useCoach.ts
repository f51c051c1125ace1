import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { recall, remember } from "../app/storage";
import { client } from "../operations.gen";
import type { Advice, Aim, AskCoach, Update } from "../protocol.gen";
import { positionKey } from "./positionKey";

/** What the device keeps of one deal: the pinned hand, and those shown lately. */
type Notes = { table: string; deal: number; pinned: string | null; earlier: string[] };
/** An answer, with the moment and pin that it is for. `prompted` if the player had a choice. */
type Answer = { advice: Advice; moment: string; pinned: string | null; prompted: boolean };
const TABLES_KEPT = 12;
const EARLIER_KEPT = 6;
const RETRY_MS = 3000;

function savedNotes(): Notes[] {
  const saved = recall("aims");
  return Array.isArray(saved) ? saved.filter((notes) => Array.isArray(notes?.earlier)) : [];
}

function notesFor(table: string, deal: number, pinned: string | null): Notes {
  const found = savedNotes().find((notes) => notes.table === table && notes.deal === deal);
  return found ?? { table, deal, pinned, earlier: [] };
}

function openAt(): unknown[] {
  const saved = recall("coach");
  return Array.isArray(saved) ? saved : [];
}

/** Whether the panel is open at this table. It begins closed, except in a practice. */
export function useCoachOpen(table: string, practising: boolean) {
  const [open, setOpen] = useState(() => practising || openAt().includes(table));
  const change = (next: boolean) => {
    const others = openAt().filter((other) => other !== table);
    remember("coach", next ? [table, ...others].slice(0, TABLES_KEPT) : others);
    setOpen(next);
  };
  return [open, change] as const;
}

export type Coach = ReturnType<typeof useCoach>;

/**
 * The coach's hands, kept current while `open`. Its suggestion comes with them, and is shown once
 * the player asks. `deciding` is false from the instant that they answer the prompt.
 */
export function useCoach(table: string, update: Update, deciding: boolean, open: boolean) {
  const { view, prompt, practising } = update;
  const { deal } = view;
  const notes = useRef<Notes | null>(null);
  if (notes.current?.deal !== deal) notes.current = notesFor(table, deal, practising?.aim ?? null);
  const kept = notes.current;
  const [answer, setAnswer] = useState<Answer | null>(null);
  const [wanted, setWanted] = useState<string | null>(null);
  const [problem, setProblem] = useState("");
  const [turn, setTurn] = useState(0);
  const again = () => setTurn((n) => n + 1);
  const asking = useRef(false);

  const note = (part: Partial<Notes>) => {
    Object.assign(kept, part);
    const others = savedNotes().filter((other) => other.table !== table);
    remember("aims", [kept, ...others].slice(0, TABLES_KEPT));
  };

  const { pinned } = kept;
  const moment = positionKey(view, prompt);
  const prompted = prompt !== null;
  const current = answer?.moment === moment && answer.pinned === pinned;

  // One question at a time: if play has moved on by its answer, the next is asked then.
  useLayoutEffect(() => {
    if (!open || view.result || asking.current || current) return;
    asking.current = true;
    const free = () => {
      asking.current = false;
      again();
    };
    const body: AskCoach = { pinned, earlier: kept.earlier, suggest: prompted };
    client.askCoach({ tableId: table, body }).then(
      (advice) => {
        if (advice.deal === kept.deal) {
          const shown = advice.aims.filter(({ possible }) => possible).map(({ id }) => id);
          note({ earlier: [...new Set([...shown, ...kept.earlier])].slice(0, EARLIER_KEPT) });
        }
        setAnswer({ advice, moment, pinned, prompted });
        setProblem("");
        free();
      },
      (error: Error) => {
        setProblem(error.message);
        setTimeout(free, RETRY_MS);
      },
    );
  }, [open, moment, pinned, turn]);

  const advice = answer?.advice.deal === deal ? answer.advice : null;
  const asked = open && deciding && wanted === prompt?.id;
  const suggestion =
    asked && current && advice?.suggestion?.prompt === wanted ? advice.suggestion : null;
  const rank = ({ id }: Aim) => (id === pinned ? 0 : suggestion && id === advice?.named ? 1 : 2);
  const behind = advice !== null && answer?.moment !== moment;
  return {
    aims: advice && [...advice.aims].sort((a, b) => rank(a) - rank(b)),
    /** The cards are for an earlier moment, and `misleading` if a choice has come or gone since. */
    stale: behind ? (prompted || answer?.prompted ? "misleading" : "behind") : null,
    pinned,
    problem: current ? "" : problem,
    suggestion,
    canAsk: deciding,
    thinking: asked && !current,
    ask: () => setWanted(prompt?.id ?? null),
    pin: (id: string | null) => {
      note({ pinned: id });
      again();
    },
  };
}
