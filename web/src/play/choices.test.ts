import { expect, test } from "vitest";
import type { Option } from "../protocol.gen";
import { callGroups, reasonToAsk } from "./choices";

const option = (kind: Option["kind"], label: string, warning: string | null = null): Option => ({
  action: kind,
  kind,
  label,
  tiles: [],
  warning,
});
const win = option("win", "Mah Jong");
const pass = option("pass", "Pass");

test("each word has one button, with the win first and discards left to the rack", () => {
  const groups = callGroups([
    option("discard", "Discard"),
    option("added-kong", "Kong"),
    option("concealed-kong", "Kong"),
    win,
  ]);
  expect(groups.map(({ label, options }) => [label, options.length])).toEqual([
    ["Mah Jong", 1],
    ["Kong", 2],
  ]);
});

test("passing up a win asks first, and so does an option with a warning", () => {
  const pung = option("pung", "Pung", "No way to win.");
  expect(reasonToAsk(pass, [win, pass], false)).toContain("Mah Jong");
  expect(reasonToAsk(win, [win, pass], false)).toBeNull();
  expect(reasonToAsk(pung, [pung, pass], false)).toBe("No way to win.");
  expect(reasonToAsk(pass, [pung, pass], false)).toBeNull();
});

test("a strict table asks before going out, and never before passing", () => {
  expect(reasonToAsk(pass, [win, pass], true)).toBeNull();
  expect(reasonToAsk(win, [win, pass], true)).toContain("penalty");
});
