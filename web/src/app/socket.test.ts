import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { connect, PING_MS, QUIET_MS, WAKING_MS } from "./socket";

/** Looks open whatever happens, as a socket does when the Wi-Fi has gone. */
class Socket {
  static OPEN = 1;
  static all: Socket[] = [];
  readyState = 1;
  sent: string[] = [];
  onmessage: ((event: { data: string }) => void) | null = null;
  constructor() {
    Socket.all.push(this);
  }
  send = (text: string) => this.sent.push(JSON.parse(text).type);
  close = () => {};
  hear = (message: object) => this.onmessage?.({ data: JSON.stringify(message) });
}

beforeEach(() => {
  Socket.all = [];
  vi.useFakeTimers();
  vi.spyOn(Math, "random").mockReturnValue(0.999); // The longest wait before another try.
  vi.stubGlobal("WebSocket", Socket);
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("removeEventListener", () => {});
});
afterEach(() => void vi.useRealTimers());

function connected() {
  const lost = vi.fn();
  connect("ws://table", { lost, message: () => {} });
  const socket = Socket.all[0] as Socket;
  socket.hear({ type: "update" });
  return { socket, lost };
}

test("a quiet socket is kept while it answers pings, and replaced when it stops", () => {
  const { socket, lost } = connected();
  for (let i = 0; i < 5; i++) {
    vi.advanceTimersByTime(QUIET_MS);
    socket.hear({ type: "pong" });
  }
  expect(socket.sent).toEqual(Array(5).fill("ping"));
  expect(lost).not.toHaveBeenCalled();
  vi.advanceTimersByTime(QUIET_MS + PING_MS + 500);
  expect(lost).toHaveBeenCalledOnce();
  expect(Socket.all).toHaveLength(2);
});

test("waking checks the socket at once", () => {
  const { lost } = connected();
  document.dispatchEvent(new Event("visibilitychange"));
  vi.advanceTimersByTime(WAKING_MS);
  expect(lost).toHaveBeenCalledOnce();
});

test("a final refusal is the end", () => {
  connected().socket.hear({ type: "refusal", final: true });
  document.dispatchEvent(new Event("visibilitychange"));
  vi.advanceTimersByTime(60_000);
  expect(Socket.all).toHaveLength(1);
});
