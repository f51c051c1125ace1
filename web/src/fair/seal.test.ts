import { expect, test } from "vitest";
import { check } from "./seal";

// printf '%s' 'salt 1m 2m' | sha256sum
const hash = "c868fe2f69f4bba848dc3c0a7304f55bf078a4c79f0d1c9c1859ecc90ba8eefd";
const seal = { hash, salt: "salt", wall: "1m 2m" };

test("a wall is held to the hash that was seen in play", () => {
  expect(check(seal, hash, true).verdict).toBe("matches");
  expect(check(seal, "0".repeat(64), true).verdict).toBe("differs");
  expect(check({ ...seal, wall: "2m 1m" }, hash, true).verdict).toBe("differs");
});

test("a wall that is withheld, or a hash that changes in play, is caught", () => {
  const closed = { hash, salt: null, wall: null };
  expect(check(closed, hash, false).verdict).toBe("sealed");
  expect(check(closed, hash, true).verdict).toBe("differs");
  expect(check(closed, "0".repeat(64), false).verdict).toBe("differs");
});

test("a page that missed the play does not vouch for the wall", () => {
  expect(check(seal, null, true).verdict).toBe("unseen");
});
