// Our sparrow, facing right in a 100 by 100 box, its feet at y = 88.
import { circle, line, path } from "./svg.js";

const TAIL = "M32 60L2 78Q3 84 9 84Q11 89 17 87L44 70Z";
const BODY =
  "M66 13C77 13 84 21 84 31C84 37 86 42 85 50C83 67 69 78 53 78C41 78 31 73 25 66C34 58 42 46 47 32C50 21 56 13 66 13Z";
const BREAST = "M84 36C89 60 75 78 53 78C46 78 40 76 35 74C52 70 62 58 63 42Z";
const CAP = "M46 35C50 21 56 13 66 13C75 13 81 18 83 25C72 19 60 23 56 36Z";
const CHEEK = "M57 34C60 23 73 20 83 26L84 38C78 47 60 47 57 34Z";
const BEAK = "M82 24Q91 25 97 31Q91 36 83 36Q80 30 82 24Z";
const WING = "M53 39C64 41 67 54 58 63C49 71 31 72 17 70C30 61 38 38 53 39Z";
const FEATHERS = "M56 53Q48 64 32 66M49 52Q44 59 36 61M45 46Q52 44 57 48";
const LEGS = "M52 77L54 88M49 88H59M64 74L66 88M62 88H72";

export const sparrow = ({ back, breast, cap, cheek, wing, feathers, beak, legs, eye, tail }) => [
  line(LEGS, legs, 2.6),
  tail ?? path(TAIL, wing),
  path(BODY, back),
  path(BREAST, breast),
  path(CHEEK, cheek),
  path(CAP, cap),
  path(WING, wing),
  line(FEATHERS, feathers, 2),
  path(BEAK, beak),
  circle(73, 30, 3.4, eye),
  circle(74.1, 28.9, 1.1, cheek),
];

/** The sparrow in one colour, its details cut out in the colour of the ground. */
export const emblem = (ink, ground) =>
  sparrow({
    ...Object.fromEntries(
      ["back", "breast", "cap", "cheek", "wing", "beak", "legs"].map((part) => [part, ink]),
    ),
    feathers: ground,
    eye: ground,
  });
