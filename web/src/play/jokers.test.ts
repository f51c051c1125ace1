import { expect, test } from "vitest";
import type { Option } from "../protocol.gen";
import { jokerNote } from "./jokers";

const offer = { tile: "5p", seat: 1, robbing: false };
function note(kind: Option["kind"], ways: string[], more = {}, melds: string[] = []) {
  const options = ways.map((way) => {
    return { action: way, kind, label: "", tiles: way.split(" ").filter(Boolean), warning: null };
  });
  const seats = [{ melds: melds.map((meld) => ({ tiles: meld.split(" "), claimed: true })) }];
  const view = { strict: false, offer, hand: ["5p", "J", "J"], you: 0, seats, ...more };
  return jokerNote(view, { kind, label: "", options });
}

test("a call says how many jokers it takes from the hand", () => {
  expect(note("pung", ["5p 5p 5p"])).toBe("");
  expect(note("pung", ["5p 5p J"])).toBe("uses a joker");
  expect(note("kong", ["5p 5p J J"])).toBe("uses 2 jokers");
  expect(note("pung", ["5p 5p 5p", "5p 5p J"])).toBe("may use joker");
  expect(note("pung", ["5p 5p J", "5p J J"])).toBe("uses jokers");
});

test("a joker that is already in the pung is not spent again", () => {
  const melds = ["5p 6p 7p", "5p 5p J"];
  expect(note("added-kong", ["5p 5p 5p J"], { offer: null }, melds)).toBe("");
  expect(note("added-kong", ["5p 5p J J"], { offer: null }, melds)).toBe("uses a joker");
});

test("at a strict table the note depends only on whether a joker is held", () => {
  for (const ways of [[""], ["5p 5p J", "5p J J"]]) {
    expect(note("pung", ways, { strict: true })).toBe("may use joker");
  }
  expect(note("pung", [""], { strict: true, hand: ["5p"] })).toBe("");
});
