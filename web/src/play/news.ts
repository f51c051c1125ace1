import { useRef, useState } from "preact/hooks";
import { useTemporary } from "../app/hooks";
import { tileNames } from "../app/words";
import type { Event, Update } from "../protocol.gen";
import type { Call } from "../table/Seat";
import { announcement, offerWords } from "./choices";
import { playSound, type Sound, speak } from "./sound";

export type News = {
  /** The latest sentences, oldest first, for screen readers. */
  log: { id: number; text: string }[];
  /** The sentences of the last update that had any. */
  latest: string[];
  calls: Call[];
  /** What each seat has just said in the chat. */
  phrases: (string | null)[];
  /** Something that must outlast the next move, such as why a claim lost. */
  note: string | null;
  /** The latest word on the company, such as who is back. */
  notice: string | null;
  rolling: boolean;
  /** The deal has just ended, and the table stays in view for a moment. */
  finale: boolean;
  /** The viewer has just won. */
  cheering: boolean;
};

export const PACE = { slow: 1.4, normal: 1, fast: 0.5 };
const PHRASE_MS = 6000;
const LOG_LENGTH = 16;
const OPENINGS: Event["kind"][] = ["dice", "deal", "dora"];
const ENDINGS: Event["kind"][] = ["win", "drawn", "faulty-out"];
const NOTES: Event["kind"][] = ["notice", "outranked", "faulty-claim", "drawn", "faulty-out"];

function soundOf({ events, view, prompt }: Update): Sound | null {
  const has = (kind: Event["kind"]) => events.some((event) => event.kind === kind);
  if (has("win") && view.result?.seat === view.you) return "win";
  if (ENDINGS.some(has)) return "end";
  if (has("dice") || has("deal")) return "dice";
  if (events.some((event) => event.call)) return "call";
  if (prompt && view.phase === "claims" && !view.strict) return "offer";
  if (prompt && view.phase === "turn") return "turn";
  return has("discard") ? "tile" : null;
}

function spoken(event: Event): string {
  if (event.kind === "fishing") return event.text.replace(/\.$/, "");
  return event.call ?? (event.kind === "discard" ? tileNames(event.tiles) : "");
}

/** Turns each update's events into words, sounds and passing sights. */
export function useNews(): [News, (update: Update) => void] {
  const [log, setLog] = useState<News["log"]>([]);
  const [latest, setLatest] = useState<string[]>([]);
  const [calls, showCalls] = useTemporary<Call[]>();
  const chat = [
    useTemporary<string>(),
    useTemporary<string>(),
    useTemporary<string>(),
    useTemporary<string>(),
  ];
  const [note, showNote] = useTemporary<string>();
  const [notice, showNotice] = useTemporary<string>();
  const [rolling, showRolling] = useTemporary<true>();
  const [finale, showFinale] = useTemporary<true>();
  const [cheering, showCheering] = useTemporary<true>();
  const last = useRef({ id: 0, prompt: "", seq: -1 }).current;

  const hear = (update: Update) => {
    const { view, prompt } = update;
    const fresh = update.seq === last.seq ? [] : update.events;
    const said = fresh.filter((event) => event.kind === "chat");
    const events = fresh.filter((event) => event.kind !== "chat");
    for (const { seat, call, text } of said) chat[seat ?? -1]?.[1](call ?? text, PHRASE_MS);
    const pace = PACE[view.speed];
    const texts = events.map((event) => event.text).filter(Boolean);
    // A new connection has missed the news of the tile that is on offer.
    if (update.seq === 1 && view.offer) texts.push(offerWords(view, view.offer));
    // At the start of a deal, who is dealing matters more than the flowers that follow.
    const opening = events.filter((event) => OPENINGS.includes(event.kind) && event.text);
    const headlines = opening.length > 0 ? opening.map((event) => event.text) : texts;
    if (headlines.length > 0) setLatest(headlines.slice(-3));
    texts.push(...said.map((event) => event.text));
    const asked = prompt?.id === last.prompt ? null : prompt;
    if (asked) texts.push(announcement(view, asked));
    const entries = texts.filter(Boolean).map((text) => ({ id: last.id++, text }));
    setLog((old) => [...old, ...entries].slice(-LOG_LENGTH));
    last.prompt = prompt?.id ?? "";
    last.seq = update.seq;
    if (events.length === 0) return;

    const called = events.flatMap(({ seat, call }) =>
      call && seat !== null ? [{ seat, word: call }] : [],
    );
    if (called.length > 0) showCalls(called, 2200 * Math.max(pace, 0.7));
    const notes = events.filter((event) => NOTES.includes(event.kind) && event.text);
    if (notes.length > 0) showNote(notes.map((event) => event.text).join(" "), 5000);
    const notices = notes.filter((event) => event.kind === "notice");
    if (notices.length > 0) showNotice(notices.map((event) => event.text).join(" "), PHRASE_MS);
    if (events.some((event) => event.kind === "deal" || event.kind === "undo")) {
      showFinale(null, 0);
      showNote(null, 0);
      showCalls(null, 0);
      showCheering(null, 0);
    }
    // The dice must not lie over the first discard.
    if (events.some((event) => event.kind === "discard")) showRolling(null, 0);
    if (events.some((event) => event.kind === "dice"))
      showRolling(true, 2000 * Math.max(pace, 0.8));
    if (events.some((event) => ENDINGS.includes(event.kind))) showFinale(true, 2200 * pace);

    const sound = soundOf({ ...update, events, prompt: asked });
    if (sound === "win") showCheering(true, 3500);
    if (sound) playSound(sound);
    speak(events.map(spoken).filter(Boolean).join(". "));
  };

  return [
    {
      log,
      latest,
      calls: calls ?? [],
      phrases: chat.map(([phrase]) => phrase),
      note,
      notice,
      rolling: !!rolling,
      finale: !!finale,
      cheering: !!cheering,
    },
    hear,
  ];
}
