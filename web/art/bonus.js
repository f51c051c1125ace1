// Flowers grow free and are numbered in red; seasons are round scenes numbered in blue.
import { corner, sparkle } from "./body.js";
import { character, words } from "./lettering.js";
import { TWO_BAMBOOS } from "./suits.js";
import {
  around,
  at,
  circle,
  element,
  group,
  INK,
  leaf,
  line,
  outline,
  oval,
  path,
  rect,
} from "./svg.js";

const { red, green, blue, black, gold, bark, ivory } = INK;
const LIME = "#4ba047";
const PURPLE = "#62288f";

const blossom = (x, y, scale, turn = 0) =>
  at(
    { x, y, scale, turn },
    around(5, circle(0, -6, 4.7, "#f0739b", outline("#b82558", 0.8))),
    circle(0, 0, 4.4, "#ffe1ea"),
    around(5, line("M0 0V-4.4", "#b82558", 0.8)),
    circle(0, 0, 1.9, gold),
  );

const PLUM = [
  line("M14 89L30 78L38 62L50 48L48 30", bark, 3.6),
  line("M30 78L52 80L76 66M38 62L20 50M50 48L72 46", bark, 2.2),
  blossom(46, 53, 1.35),
  blossom(63, 76, 1.05, 30),
  blossom(20, 54, 0.85, 20),
  [
    [48, 29],
    [73, 46],
    [78, 64],
  ].map(([x, y]) => circle(x, y, 3.2, "#d63c72")),
];

const orchidBloom = (x, y, scale, turn) =>
  at(
    { x, y, scale, turn },
    around(5, path("M0 0C-6-4-4-10 0-14C4-10 6-4 0 0Z", "#a35fd0", outline(PURPLE, 0.8))),
    oval(0, 1.5, 3.4, 4.4, ivory),
    circle(0, 0.8, 2, gold),
  );

const ORCHID = [
  path(
    "M44 91C36 70 22 62 8 72C22 66 34 76 40 91ZM46 91C54 72 70 66 83 78C70 71 58 78 50 91Z",
    green,
  ),
  path(
    "M45 91C50 66 62 52 80 50C64 56 54 72 48 91ZM43 91C40 80 28 78 17 86C28 82 35 85 38 91Z",
    LIME,
  ),
  line("M44 90C42 70 44 58 50 44M43 78Q38 62 27 54", green, 1.8),
  orchidBloom(50, 45, 1.2, 10),
  orchidBloom(25, 52, 0.95, -20),
];

const petals = (count, length, fill) =>
  around(
    count,
    path(
      `M0 0L-3.2 ${4 - length}Q0 ${-3 - length} 3.2 ${4 - length}Z`,
      fill,
      outline("#b4560a", 0.6),
    ),
  );

const CHRYSANTHEMUM = [
  line("M46 70Q47 82 43 91", green, 2.6),
  path("M44 88C38 76 26 74 14 78L20 81L18 85L25 85L26 90Q36 92 44 88Z", green),
  path("M46 87C53 76 65 74 77 78L71 81L73 85L66 85L65 90Q54 92 46 87Z", LIME),
  at(
    { x: 46, y: 54 },
    petals(18, 25, "#f39a1a"),
    at({ turn: 10 }, petals(14, 18, "#fbc22e")),
    petals(9, 11, "#ffe27a"),
    circle(0, 0, 3.6, "#b4560a"),
  ),
];

const BAMBOO = [
  line("M37 89L38 74M38.3 69L39.5 53M40 48L42 33", green, 5),
  line("M34 71.5H42.4M35.6 50.5H44", green, 1.6),
  line("M52 89L54 78M55 73.5L58 62", LIME, 3.6),
  [70, 105, 140].map((turn) => leaf(43, 50, turn, 27, green)),
  [-65, -100, -135].map((turn) => leaf(36, 58, turn, 26, LIME)),
  [60, 100, 135].map((turn) => leaf(57, 74, turn, 22, LIME)),
  [-5, 30].map((turn) => leaf(42, 34, turn, 18, green)),
];

// Scenes are drawn about the origin, within a radius of 30.
const scene = (sky, ...drawing) =>
  at(
    { x: 46, y: 61.5 },
    group({ "clip-path": "url(#tile-scene)" }, circle(0, 0, 30, sky), drawing),
    circle(0, 0, 30, "none", outline(blue, 1.8)),
  );

export const bonusParts = [element("clipPath", { id: "tile-scene" }, circle(0, 0, 30, black))];

const wing = (fill) => [
  path(
    "M0 0C2-14 14-20 19-14C22-8 14-1 7 0C15 2 17 10 12 13C7 16 1 9 0 0Z",
    fill,
    outline("#7a1d4d", 1),
  ),
  circle(13, -10, 2.8, ivory),
  circle(9, 7, 2, gold),
  line("M0-7Q2-14 5-17", black, 0.9),
];

const SPRING = scene(
  "#dff3e0",
  path("M-30 16Q-10 8 8 17T30 14V30H-30Z", "#6dbb5a"),
  at(
    { x: 0, y: -4, turn: 14 },
    wing("#ea5a92"),
    group({ transform: "scale(-1 1)" }, wing("#ea5a92")),
    line("M0-7V8", black, 3),
  ),
  [
    [-14, 19],
    [0, 24],
    [13, 21],
  ].map(([x, y]) => at({ x, y }, around(5, circle(0, -2, 1.4, ivory)), circle(0, 0, 1.1, gold))),
);

const SUMMER = scene(
  "#fff1bd",
  at(
    { y: -4 },
    around(12, path("M-2.8-14L0-23L2.8-14Z", "#ee7d12")),
    circle(0, 0, 12, "#f7ae17", outline("#e0680c", 1.2)),
  ),
  path("M-30 12q7.5-6 15 0t15 0t15 0t15 0V30H-30Z", "#2383c9"),
  line("M-19 19q5-4 10 0t10 0t10 0t10 0", ivory, 1.5),
);

const MAPLE =
  "M0-23L5-13L9-15L7-3L14-9L15-5L22-6L19 2L22 4L11 12L12 16L0 14L-12 16L-11 12L-22 4L-19 2L-22-6L-15-5L-14-9L-7-3L-9-15L-5-13Z";
const AUTUMN = scene(
  "#fde2bd",
  at(
    { turn: 16, y: -1 },
    path(MAPLE, "#d9480f", { ...outline("#8f2a08", 1), "stroke-linejoin": "round" }),
    line("M0 11V-15M0 10L15-1M0 10L-15-1", "#ffc56b", 1.2),
    line("M0 12Q0 20 3 25", bark, 2),
  ),
);

const WINTER = scene(
  "#2b5ca8",
  around(6, line("M0 0V-23M-5.5-20L0-15L5.5-20M-4-12L0-8L4-12", ivory, 2.2)),
  circle(0, 0, 3.4, ivory),
);

const series = (letter, caption, colour, names, pictures) =>
  pictures.map((picture, place) => [
    `${place + 1}${letter}`,
    [
      picture,
      character(names[place], 72, 18, 22, colour),
      words(caption, { x: 45, y: 104, height: 7.5, centred: true, spacing: 1 }, colour),
      corner(`${place + 1}`, colour),
    ],
  ]);

const JOKER = [
  path("M47 68C34 62 34 40 55 22C52 38 62 50 58 68Z", gold, outline("#a86f08", 0.8)),
  path("M29 70C28 58 22 54 13 58C16 38 42 40 47 68Z", red),
  path("M65 70C66 56 71 50 79 54C76 34 50 40 47 68Z", green),
  [
    [12, 61],
    [57, 20],
    [80, 57],
  ].map(([x, y]) => circle(x, y, 3.8, gold, outline(bark, 1))),
  path("M26 69Q47 61 68 69V79Q47 72 26 79Z", blue),
  [34, 47, 60].map((x) => sparkle(x, x === 47 ? 70.3 : 71.7, 0.9, ivory)),
  sparkle(74, 24, 1.3, gold),
  words("JOKER", { x: 45, y: 100, height: 14, width: 74, centred: true }, PURPLE),
  corner("J", PURPLE),
];

const WILD_BAMBOO = [
  at({ x: 17, y: 1, scale: 0.74 }, TWO_BAMBOOS),
  sparkle(75, 26, 1.5, gold),
  sparkle(20, 62, 1.1, gold),
  rect(6, 81, 78, 24, 6, PURPLE),
  words("JOKER", { x: 45, y: 100, height: 14, width: 70, centred: true }, ivory),
  corner("2", green),
];

export const bonus = Object.fromEntries([
  ["J", JOKER],
  ["wild-2s", WILD_BAMBOO],
  ...series("f", "FLOWER", red, "梅蘭菊竹", [PLUM, ORCHID, CHRYSANTHEMUM, BAMBOO]),
  ...series("y", "SEASON", blue, "春夏秋冬", [SPRING, SUMMER, AUTUMN, WINTER]),
]);
