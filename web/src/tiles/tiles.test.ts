import { describe, expect, it } from "vitest";
import { ALL_TILES, tileName, tileOrder } from "./names";
import { SPRITE } from "./sprite.gen";

const symbol = (tile: string) =>
  SPRITE.split("\n").find((line) => line.startsWith(`<symbol id="tile-${tile}"`));

function isRed(colour: string): boolean {
  const channel = (at: number) => Number.parseInt(colour.slice(at, at + 2), 16);
  return channel(1) > 2 * Math.max(channel(3), channel(5));
}

describe("the sprite", () => {
  it("draws every tile and both backs, each differently", () => {
    const drawings = [...ALL_TILES, "back-australian", "back-monster"].map((tile) =>
      symbol(tile)?.replace(/^<symbol[^>]*>/, ""),
    );
    expect(drawings).not.toContain(undefined);
    expect(new Set(drawings).size).toBe(34 + 8 + 1 + 14 + 2);
  });

  it("has red on the 1, 5, 7 and 9 of bamboo and no others, since hands depend on it", () => {
    const withRed = [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((rank) =>
      symbol(`${rank}s`)
        ?.match(/#[0-9a-f]{6}/g)
        ?.some(isRed),
    );
    expect(withRed).toEqual([1, 5, 7, 9]);
  });

  it("defines, once, everything that it refers to", () => {
    const ids = [...SPRITE.matchAll(/ id="([^"]+)"/g)].map((match) => match[1]);
    const wanted = [...SPRITE.matchAll(/#(tile-[\w-]+)/g)].map((match) => match[1]);
    expect(new Set(ids).size).toBe(ids.length);
    expect(wanted.filter((id) => !ids.includes(id))).toEqual([]);
  });

  it("has no inline styles, filters or broken numbers", () => {
    expect(SPRITE).not.toMatch(/style|filter|NaN|undefined/);
  });
});

it("names tiles as players do", () => {
  expect(["5p", "1s", "E", "Rd", "2f", "science-freak"].map(tileName)).toEqual([
    "5 circles",
    "1 bamboo",
    "East wind",
    "Red dragon",
    "Flower 2",
    "Science Freak",
  ]);
});

it("sorts a rack by suit, then honours, then the rest", () => {
  const rack = ["1f", "J", "Rd", "N", "E", "1s", "9p", "2p", "9m"];
  expect([...rack].sort((a, b) => tileOrder(a) - tileOrder(b))).toEqual([...rack].reverse());
});
