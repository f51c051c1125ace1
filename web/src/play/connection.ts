import { useEffect, useRef, useState } from "preact/hooks";
import { connectTable, type Send } from "../app/transport";
import { isKnown } from "../devices/sync";
import type { Refusal, Room, Update } from "../protocol.gen";

const REFUSAL_MS = 6000;

/** A table's latest message. `prompt` is null once answered, and while there is no connection. */
export function useConnection(table: string, onUpdate: (update: Update) => void) {
  const [latest, setLatest] = useState<Update | Room | null>(null);
  const [online, setOnline] = useState(false);
  const [answered, setAnswered] = useState<string | null>(null);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const link = useRef<ReturnType<typeof connectTable> | null>(null);
  const latestOnUpdate = useRef(onUpdate);
  latestOnUpdate.current = onUpdate;

  useEffect(() => {
    link.current = connectTable(table, isKnown(), {
      lost: () => {
        setOnline(false);
        setAnswered(null);
      },
      message: (message) => {
        const asked = message.type === "update" ? message.prompt?.id : null;
        // Someone's chat may cross with the answer, and must not bring its question back.
        setAnswered((id) => (id === asked ? id : null));
        if (message.type === "refusal") return setRefusal(message);
        if (message.type === "update") latestOnUpdate.current(message);
        setOnline(true);
        setLatest(message);
      },
    });
    return link.current.close;
  }, [table]);

  useEffect(() => {
    if (!refusal || refusal.final) return;
    const timer = setTimeout(() => setRefusal(null), REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [refusal]);

  const asked = online && latest?.type === "update" ? latest.prompt : null;
  const prompt = asked?.id === answered ? null : asked;
  const send: Send = (message) => {
    const sent = link.current?.send(message) ?? false;
    if (sent) setRefusal(null);
    return sent;
  };
  const answer = (action: string) => {
    if (prompt && send({ type: "answer", prompt: prompt.id, action })) setAnswered(prompt.id);
  };
  return { latest, prompt, online, refusal, answer, send };
}

export type Connection = ReturnType<typeof useConnection>;
