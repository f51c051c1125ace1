// A table's connection, which is made again whenever there is a new worker.
import type { Listener, Send } from "../app/transport";
import type * as P from "../protocol.gen";
import { listen, post, status } from "./engine";

const RETRY_MS = 1000;

let lastId = 0;

export function connect(table: string, listener: Listener) {
  let id = 0; // while there is no connection
  let timer: ReturnType<typeof setTimeout>;

  const open = () => {
    if (id || status().phase !== "ready") return;
    id = ++lastId;
    post({ type: "connect", id, table });
  };
  const lose = () => {
    id = 0;
    listener.lost();
    timer = setTimeout(open, RETRY_MS);
  };
  const send: Send = (message) => {
    if (id) post({ type: "send", id, text: JSON.stringify(message) });
    return id !== 0;
  };
  const close = () => {
    clearTimeout(timer);
    stopListening();
    if (id) post({ type: "send", id });
    id = 0;
  };
  const stopListening = listen((event) => {
    if (event.type === "ready") return open();
    if (event.type === "down" && id) return lose();
    if (event.type !== "table" || event.id !== id) return;
    if (event.text === undefined) return lose();
    const message: P.ServerMessage = JSON.parse(event.text);
    if (message.type === "pong") return;
    if (message.type === "refusal" && message.final) close();
    listener.message(message);
  });

  open();
  return { send, close };
}
