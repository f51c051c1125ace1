import type * as P from "../protocol.gen";

export type Send = (message: P.ClientMessage) => boolean;
export type Listener = {
  message: (message: Exclude<P.ServerMessage, P.Pong>) => void;
  lost: () => void;
};

/** A dead socket can look open for minutes, so after this much silence the server is pinged. */
export const QUIET_MS = 4000;
/** How long the server may take to reply: to a ping, to one after waking, and to a new socket. */
export const PING_MS = 5000;
export const WAKING_MS = 1500;
const OPENING_MS = 8000;
/** Safari may leave the cookie out. For so many tries, the server is asked to insist on it. */
const INSISTING = 3;

/** Keeps a socket open until `close` is called or the server says not to come back. */
export function connect(url: string, listener: Listener, hasToken = false) {
  let socket: WebSocket | null = null;
  let timer: ReturnType<typeof setTimeout>;
  let failures = 0;
  let known = hasToken;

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
    socket = new WebSocket(known && failures < INSISTING ? `${url}?known` : url);
    socket.onclose = retry;
    socket.onmessage = ({ data }) => {
      known = true;
      after(QUIET_MS, () => ping(PING_MS));
      const message: P.ServerMessage = JSON.parse(data);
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
