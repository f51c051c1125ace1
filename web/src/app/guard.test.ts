import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { DOUBLE_TAP_MS, pressGuard } from "./guard";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a double tap is one press, and a later tap is another", async () => {
  const [tap, press] = [pressGuard(() => {}), vi.fn()];
  tap(press);
  await vi.advanceTimersByTimeAsync(DOUBLE_TAP_MS - 1);
  tap(press);
  expect(press).toHaveBeenCalledTimes(1);
  await vi.advanceTimersByTimeAsync(1);
  tap(press);
  expect(press).toHaveBeenCalledTimes(2);
});

test.each(["resolve", "reject"] as const)("slow work is guarded until it can %s", async (how) => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  let settle = (_: unknown) => {};
  const work = new Promise((resolve, reject) => {
    settle = { resolve, reject }[how];
  });
  const [tap, press] = [pressGuard(() => {}), vi.fn(() => work)];
  tap(press);
  await vi.advanceTimersByTimeAsync(60_000);
  tap(press);
  expect(press).toHaveBeenCalledTimes(1);
  settle(null);
  await vi.advanceTimersByTimeAsync(0);
  tap(press);
  expect(press).toHaveBeenCalledTimes(2);
});
