// An event as its organiser holds it, and the events that others have let this device run.

import { useRef, useState } from "preact/hooks";
import { newId } from "../app/ids";
import { keptList } from "../app/storage";
import { client } from "../operations.gen";
import type { ClubEventEdit, ClubEventSummary, ClubEventView } from "../protocol.gen";
import { look } from "./display/relay";
import { useWatched } from "./display/useWatched";

export type Edit = Pick<ClubEventEdit, "action"> & Partial<ClubEventEdit>;
export type Send = (edit: Edit) => Promise<ClubEventView>;
/** What every part of the organiser's page is given. */
export type Desk = { event: ClubEventView; secret: string; send: Send };

export function useEvent(eventId: string, key: string) {
  const { event: watched, problem } = useWatched(eventId, look);
  const [answered, setAnswered] = useState<ClubEventView | null>(null);
  const event = watched && answered && answered.revision > watched.revision ? answered : watched;
  const take = (view: ClubEventView) =>
    setAnswered((held) => (held && held.revision > view.revision ? held : view));
  // An edit whose answer was lost goes again under the same id, and so is made once.
  const unanswered = useRef({ text: "", id: "" });

  const send: Send = async (edit) => {
    const text = JSON.stringify(edit);
    if (unanswered.current.text !== text) unanswered.current = { text, id: newId() };
    const body = { revision: event?.revision ?? 0, ...edit, id: unanswered.current.id, key };
    try {
      const view = await client.editEvent({ eventId, body });
      unanswered.current.text = "";
      take(view);
      return view;
    } catch (error) {
      if (isConflict(error)) await client.showEvent({ eventId }).then(take, () => {});
      throw error;
    }
  };
  return { event, problem, send };
}

export const isConflict = (error: unknown) => (error as { status?: number }).status === 409;

/** Sends edits for one part of the page, which shows why the last was refused. */
export function useSending(send: Send) {
  const [refusal, setRefusal] = useState("");
  const attempt = (edit: Edit, then?: (event: ClubEventView) => void) => {
    setRefusal("");
    return send(edit).then(then, (error: Error) => setRefusal(error.message));
  };
  return { attempt, refusal, setRefusal };
}

export const editPath = ({ id, key }: { id: string; key: string }) => `/events/${id}/edit#${key}`;

const kept = keptList<ClubEventSummary>("events", 20, (each) => Array.isArray(each.players));
export const { all: keptEvents, forget: forgetEvent } = kept;

export function keepEvent(event: ClubEventView, key: string) {
  const { id, title, rules_name, started_at } = event;
  const players = event.players.map(({ name, stays }) => ({ name, stays }));
  const sessions = event.sessions.length;
  kept.keep({ id, key, title, rules_name, started_at, players, sessions });
}
