import type * as P from "../protocol.gen";

type Seating = P.Sit | P.Stand | P.Remove | P.SetBot | P.Start | P.Consent | P.Mind | P.Say;
export type ClientMessage = P.Answer | P.SetSpeed | P.Undo | P.Read | P.Ping | Seating;
export type Send = (message: ClientMessage) => boolean;
type Listener = {
  message: (message: P.Update | P.Room | P.Refusal) => void;
  lost: () => void;
};

/** A dead socket can look open for minutes, so after this much silence the server is pinged. */
export const QUIET_MS = 4000;
/** How long the server may take to reply: to a ping, to one after waking, and to a new socket. */
export const PING_MS = 5000;
export const WAKING_MS = 1500;
const OPENING_MS = 8000;

/** Keeps a socket open until `close` is called or the server says not to come back. */
export function connect(url: string, listener: Listener) {
  let socket: WebSocket | null = null;
  let timer: ReturnType<typeof setTimeout>;
  let failures = 0;

  const after = (ms: number, action: () => void) => {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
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
  const send: Send = (message) => {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(message));
    return true;
  };
  const ping = (patience: number) => {
    if (send({ type: "ping" })) return after(patience, retry);
    listener.lost();
    open();
  };
  const open = () => {
    drop();
    socket = new WebSocket(url);
    socket.onclose = retry;
    socket.onmessage = ({ data }) => {
      after(QUIET_MS, () => ping(PING_MS));
      const message: P.Update | P.Room | P.Refusal | P.Pong = JSON.parse(data);
      if (message.type === "pong") return;
      if (message.type !== "refusal") failures = 0;
      else if (message.final) close();
      listener.message(message);
    };
    after(OPENING_MS, retry);
  };
  const wake = () => document.hidden || ping(WAKING_MS);
  const close = () => {
    drop();
    document.removeEventListener("visibilitychange", wake);
    removeEventListener("online", wake);
    removeEventListener("offline", retry);
  };

  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("offline", retry);
  open();
  return { send, close };
}
