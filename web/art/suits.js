// Characters, circles, bamboos, winds and dragons.
import { sparrow } from "./bird.js";
import { corner } from "./body.js";
import { character } from "./lettering.js";
import { around, at, circle, element, group, INK, leaf, line, outline, path, rect } from "./svg.js";

const { red, green, blue, black, gold, ivory } = INK;

// A coin of radius 10, in the colour of whatever uses it.
export const suitParts = [
  group(
    { id: "tile-coin" },
    circle(0, 0, 10, "currentColor"),
    circle(0, 0, 7.4, "none", outline(ivory, 1.1)),
    around(6, circle(0, -3.9, 1.35, ivory)),
    circle(0, 0, 1.3, ivory),
  ),
];

const coin = (x, y, radius, color) =>
  at({ x, y, scale: radius / 10 }, element("use", { href: "#tile-coin", color }));

/** Draw something at every crossing; `colour` is given the row and the column. */
const grid = (xs, ys, draw, size, colour) =>
  ys.map((y, row) => xs.map((x, column) => draw(x, y, size, colour(row, column))));

const crossed = (row, column) => (row === column ? blue : green);

const CIRCLES = [
  at(
    { x: 47, y: 67 },
    circle(0, 0, 32, green),
    around(20, circle(0, -30.5, 4.2, green)),
    around(20, circle(0, -29.5, 1.6, ivory)),
    circle(0, 0, 25, ivory),
    circle(0, 0, 23, blue),
    around(12, path("M0-12C-5-15-3-19 0-21.5C3-19 5-15 0-12Z", ivory)),
    circle(0, 0, 13, ivory),
    coin(0, 0, 11.5, red),
  ),
  [coin(48, 42, 18.5, green), coin(48, 83, 18.5, blue)],
  [coin(68, 28, 15.5, blue), coin(46, 57, 15.5, red), coin(24, 86, 15.5, green)],
  grid([27, 63], [52, 86.5], coin, 15.8, crossed),
  [grid([23, 67], [49.5, 89.5], coin, 13.5, crossed), coin(45, 69.5, 13.5, red)],
  [
    grid([44.5, 71], [27], coin, 12.5, () => green),
    grid([44.5, 71], [63, 89.5], coin, 12.5, () => red),
  ],
  [
    coin(22, 48, 11, green),
    coin(45, 37, 11, green),
    coin(68, 26, 11, green),
    grid([39, 64], [68, 92], coin, 11.3, () => red),
  ],
  grid([45, 70], [19, 43, 67, 91], coin, 11.4, () => blue),
  grid([20.5, 45, 69.5], [46.5, 69.7, 92.9], coin, 11, (row) => [blue, red, green][row]),
];

/** A length of bamboo, with a knuckle at each end and in the middle. */
function stick(x, y, length, colour, turn = 0, width = 10 + length / 7) {
  const half = length / 2;
  const knuckle = (centre) => rect(-width / 2, centre - 2.2, width, 4.4, 2.2, colour);
  return at(
    { x, y, turn },
    rect(-width * 0.35, 1 - half, width * 0.7, length - 2, 2, colour),
    [2.2 - half, 0, half - 2.2].map(knuckle),
    line(`M0 ${5.2 - half}V-3M0 3V${half - 5.2}`, ivory, 1.7),
  );
}

const slimStick = (x, y, length, colour, turn = 0) => stick(x, y, length, colour, turn, 12);

const plume = (turn, length, colour) =>
  at(
    { x: 35, y: 63, turn, scale: length / 50 },
    path("M0-4C-3 12-9 30-7 42C-5 52 5 52 7 42C9 30 3 12 0-4Z", colour, outline(ivory, 1)),
    circle(0, 40, 4.6, gold),
    circle(0, 40, 2.6, red),
  );

const BIRD = [
  line("M38 82H82", green, 5),
  line("M42 79V85M70 79V85", green, 3),
  leaf(70, 83, 160, 20, green),
  leaf(70, 83, 200, 18, "#3f9a49"),
  leaf(74, 82, 15, 17, "#3f9a49"),
  at(
    { x: 6, y: 10, scale: 0.8 },
    [-62, -32, -2].map((turn) => leaf(65, 17, turn, 17, red)),
    sparrow({
      back: green,
      breast: red,
      cap: green,
      cheek: "#fbe7b0",
      wing: blue,
      feathers: ivory,
      beak: gold,
      legs: INK.bark,
      eye: black,
      tail: [plume(42, 40, green), plume(2, 50, green), plume(22, 56, green)],
    }),
  ),
];

const allGreen = () => green;
export const TWO_BAMBOOS = grid([46], [33, 80], stick, 43, allGreen);
const BAMBOOS = [
  BIRD,
  TWO_BAMBOOS,
  [stick(46, 33, 43, green), grid([27, 65], [80], stick, 43, allGreen)],
  grid([29, 62], [52.5, 87.5], stick, 31, allGreen),
  [grid([21, 69], [52.5, 87.5], stick, 31, allGreen), stick(45, 69.5, 32, red)],
  grid([21, 45, 69], [52.5, 87.5], stick, 31, allGreen),
  [stick(45, 22, 29, red), grid([21, 45, 69], [55, 88], stick, 30, allGreen)],
  [
    grid([13.5, 76.5], [52, 88], slimStick, 31, allGreen),
    [
      [33, 53, 26],
      [57, 53, -26],
      [33, 87, -26],
      [57, 87, 26],
    ].map(([x, y, turn]) => slimStick(x, y, 30, green, turn)),
  ],
  grid([39, 57.5, 76], [23, 56, 89], slimStick, 29, (_, column) => (column === 1 ? red : green)),
];

// A hairline of the same ink keeps the thinnest strokes from vanishing on a small tile.
const carved = (text, x, y, size, colour) =>
  character(text, x, y, size, colour, { ...outline(colour, 1), "stroke-linejoin": "round" });

const CHARACTERS = [..."一二三四伍六七八九"].map((numeral) => [
  carved(numeral, 57, 27.5, 43, black),
  carved("萬", 46, 78, 53, red),
]);

const suit = (letter, faces, colour) =>
  faces.map((art, place) => [`${place + 1}${letter}`, [art, corner(`${place + 1}`, colour)]]);

const WHITE_DRAGON = [
  rect(19, 39, 52, 62, 4, "none", outline(blue, 4.5)),
  path("M33 47H57V53H63V87H57V93H33V87H27V53H33Z", "none", outline(blue, 2)),
];

export const suits = Object.fromEntries([
  ...suit("m", CHARACTERS, red),
  ...suit("p", CIRCLES, blue),
  ...suit("s", BAMBOOS, green),
  ...Object.entries({ E: "東", S: "南", W: "西", N: "北" }).map(([wind, text]) => [
    wind,
    [carved(text, 46.5, 69.5, 68, black), corner(wind, black)],
  ]),
  ["Rd", [carved("中", 46, 70.5, 68, red), corner("Rd", red)]],
  ["Gd", [carved("發", 46, 70, 70, green), corner("Gd", green)]],
  ["Wd", [WHITE_DRAGON, corner("Wd", blue)]],
]);
