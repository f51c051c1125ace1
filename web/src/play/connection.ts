import { useEffect, useRef, useState } from "preact/hooks";
import type { Answer, Refusal, SetSpeed, Undo, Update } from "../protocol.gen";

type ClientMessage = Answer | SetSpeed | Undo;
type Listener = {
  message: (message: Update | Refusal) => void;
  lost: () => void;
};

/** How long the server may keep silent when it owes a reply. */
const PATIENCE_MS = 8000;
const REFUSAL_MS = 6000;

/** Keeps a socket open until `close` is called or the server says not to come back. */
function connect(url: string, listener: Listener) {
  let socket: WebSocket | null = null;
  let timer = 0;
  let failures = 0;
  let closed = false;

  const after = (ms: number, action: () => void) => {
    clearTimeout(timer);
    timer = window.setTimeout(action, ms);
  };
  const drop = () => {
    clearTimeout(timer);
    if (!socket) return;
    socket.onclose = socket.onmessage = null;
    socket.close();
    socket = null;
  };
  const retry = () => {
    drop();
    listener.lost();
    after(Math.min(250 * 2 ** failures++, 4000) * (1 + Math.random() / 2), open);
  };
  const open = () => {
    drop();
    socket = new WebSocket(url);
    socket.onclose = retry;
    socket.onmessage = ({ data }) => {
      clearTimeout(timer);
      const message: Update | Refusal = JSON.parse(data);
      if (message.type === "update") failures = 0;
      if (message.type === "refusal" && message.final) close();
      listener.message(message);
    };
    after(PATIENCE_MS, retry);
  };
  // A tablet that has slept may hold a dead socket that still looks open.
  const wake = () => {
    if (closed || document.hidden) return;
    listener.lost();
    open();
  };
  const close = () => {
    closed = true;
    drop();
    document.removeEventListener("visibilitychange", wake);
    removeEventListener("online", wake);
    removeEventListener("offline", retry);
  };
  const send = (message: ClientMessage) => {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(message));
    if (message.type === "answer") after(PATIENCE_MS, retry);
    return true;
  };

  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("offline", retry);
  open();
  return { send, close };
}

/** A table's latest update. `prompt` is null once answered, and while there is no connection. */
export function useConnection(table: string, onUpdate: (update: Update) => void) {
  const [update, setUpdate] = useState<Update | null>(null);
  const [online, setOnline] = useState(false);
  const [answered, setAnswered] = useState(false);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const link = useRef<ReturnType<typeof connect> | null>(null);
  const hear = useRef(onUpdate);
  hear.current = onUpdate;

  useEffect(() => {
    const origin = location.origin.replace(/^http/, "ws");
    link.current = connect(`${origin}/api/tables/${table}/socket`, {
      lost: () => setOnline(false),
      message: (message) => {
        setAnswered(false);
        if (message.type === "refusal") return setRefusal(message);
        hear.current(message);
        setOnline(true);
        setUpdate(message);
      },
    });
    return link.current.close;
  }, [table]);

  useEffect(() => {
    if (!refusal || refusal.final) return;
    const timer = setTimeout(() => setRefusal(null), REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [refusal]);

  const prompt = online && !answered ? (update?.prompt ?? null) : null;
  const send = (message: ClientMessage) => link.current?.send(message) ?? false;
  const answer = (action: string) => {
    if (!prompt || !send({ type: "answer", prompt: prompt.id, action })) return;
    setAnswered(true);
    setRefusal(null);
  };
  return { update, prompt, online, refusal, answer, send };
}
