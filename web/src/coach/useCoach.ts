import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../app/api";
import { recall, remember } from "../app/storage";
import type { Advice, Aim, AskCoach, Prompt, Suggestion, TableView } from "../protocol.gen";

/** What the device keeps of one deal: the pinned hand, and those shown lately. */
type Notes = { table: string; deal: number; pinned: string | null; earlier: string[] };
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

/** Whether the panel is open. It stays so from deal to deal, and practice always begins with it. */
export function useCoachOpen(practising: boolean): [boolean, (open: boolean) => void] {
  const [open, setOpen] = useState(() => practising || recall("coach") === true);
  useEffect(() => {
    if (!practising) remember("coach", open);
  }, [open]);
  return [open, setOpen];
}

export type Coach = ReturnType<typeof useCoach>;

/** The coach's hands, kept current while `open`, and its answer to this prompt if asked. */
export function useCoach(
  table: string,
  view: TableView,
  prompt: Prompt | null,
  open: boolean,
  firstPinned: string | null = null,
) {
  const { deal } = view;
  const notes = useRef<Notes | null>(null);
  if (notes.current?.deal !== deal) notes.current = notesFor(table, deal, firstPinned);
  const kept = notes.current;
  const [advice, setAdvice] = useState<Advice | null>(null);
  const [suggestion, setSuggestion] = useState<Suggestion | null>(null);
  const [wanted, setWanted] = useState<string | null>(null);
  const [problem, setProblem] = useState("");
  const [turn, setTurn] = useState(0);
  const again = () => setTurn((n) => n + 1);
  const asking = useRef(false);
  const answered = useRef("");

  const note = (part: Partial<Notes>) => {
    Object.assign(kept, part);
    const others = savedNotes().filter((other) => other.table !== table);
    remember("aims", [kept, ...others].slice(0, TABLES_KEPT));
  };

  const current = prompt && suggestion?.prompt === prompt.id ? suggestion : null;
  const suggest = prompt !== null && wanted === prompt.id;
  const melds = view.seats.map((seat) => seat.melds);
  const question = JSON.stringify([deal, view.hand, view.offer, melds, kept.pinned, wanted]);

  // One question at a time: if play has moved on by its answer, the next is asked then.
  useEffect(() => {
    if (!open || view.result || asking.current || answered.current === question) return;
    asking.current = true;
    const free = () => {
      asking.current = false;
      again();
    };
    const body: AskCoach = { pinned: kept.pinned, earlier: kept.earlier, suggest };
    api<Advice>(`/tables/${table}/coach`, body).then(
      (answer) => {
        answered.current = question;
        if (answer.deal === kept.deal) {
          const shown = answer.aims.filter(({ possible }) => possible).map(({ id }) => id);
          note({ earlier: [...new Set([...shown, ...kept.earlier])].slice(0, EARLIER_KEPT) });
        }
        setAdvice(answer);
        if (answer.suggestion) setSuggestion(answer.suggestion);
        setProblem("");
        free();
      },
      (error: Error) => {
        setProblem(error.message);
        setTimeout(free, RETRY_MS);
      },
    );
  }, [open, question, turn]);

  const isPinned = (aim: Aim) => Number(aim.id === kept.pinned);
  return {
    aims: advice?.deal === deal ? [...advice.aims].sort((a, b) => isPinned(b) - isPinned(a)) : null,
    pinned: kept.pinned,
    problem,
    suggestion: open ? current : null,
    canAsk: prompt !== null,
    thinking: suggest && !current,
    ask: () => setWanted(prompt?.id ?? null),
    pin: (pinned: string | null) => {
      note({ pinned });
      again();
    },
  };
}
