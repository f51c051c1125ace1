import { expect, test } from "vitest";
import { isMac, mayBeCleared } from "./safari";

const agent = (system: string, name: string, maxTouchPoints = 5) => ({
  userAgent: `Mozilla/5.0 (${system}) AppleWebKit/605.1.15 (KHTML, like Gecko) ${name} Safari/605.1`,
  maxTouchPoints,
});
const iPad = agent("Macintosh; Intel Mac OS X 10_15_7", "Version/17.4");

test("only Apple's browser engine is warned, and only until Sparrow is installed", () => {
  expect(mayBeCleared(iPad, false)).toBe(true);
  expect(mayBeCleared(agent("iPhone; CPU iPhone OS 17_4", "CriOS/123.0"), false)).toBe(true);
  expect(mayBeCleared(iPad, true)).toBe(false);
  expect(mayBeCleared({ ...iPad, standalone: true }, false)).toBe(false);
  expect(mayBeCleared(agent("Macintosh", "Chrome/123.0"), false)).toBe(false);
  expect(mayBeCleared(agent("Linux; Android 14", "Chrome/123.0"), false)).toBe(false);
});

test("an iPad is told from a Mac", () => {
  expect([isMac(iPad), isMac({ ...iPad, maxTouchPoints: 0 })]).toEqual([false, true]);
});
