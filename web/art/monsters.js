// Monster Mahjong. Monsters and red tiles glow on their colour; a weapon is dark on a pale ground.
import { slab, sparkle, stark, top } from "./body.js";
import { icon, words } from "./lettering.js";
import { at, circle, gradient, group, outline, path } from "./svg.js";

const CREAM = "#fffaea";

// Each colour has a mark of its own, for players who cannot tell the colours apart.
const COLOURS = {
  purple: {
    bright: "#9a55dc",
    main: "#6d2bb0",
    deep: "#3a1266",
    pale: "#eddffb",
    mark: "M0-11L9 0L0 11L-9 0Z",
  },
  brown: {
    bright: "#a06c40",
    main: "#744421",
    deep: "#3f220d",
    pale: "#f0dfcb",
    mark: "M0-9.5L10 8H-10Z",
  },
  green: {
    bright: "#3aa853",
    main: "#18793a",
    deep: "#0a4020",
    pale: "#daf3d5",
    mark: "M-8-8H8V8H-8Z",
  },
  gold: {
    bright: "#ffdc5c",
    main: "#f0b013",
    deep: "#573a00",
    pale: "#fff3bf",
    mark: "M0-10.5L3.1-3.8L10.5-2.9L5 2.1L6.5 9.4L0 5.8L-6.5 9.4L-5 2.1L-10.5-2.9L-3.1-3.8Z",
  },
  blue: {
    bright: "#3c8ef0",
    main: "#175bc0",
    deep: "#0b2c66",
    pale: "#d9eafe",
    mark: "M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0Z",
  },
  red: {
    bright: "#ee4b45",
    main: "#bd1a28",
    deep: "#650a15",
    mark: "M0 9.5C-16-1-7-14 0-5C7-14 16-1 0 9.5Z",
  },
};

const TILES = [
  ["vampire", "purple", "vampire-dracula"],
  ["tooth", "purple", "fangs", "weapon"],
  ["werewolf", "brown", "werewolf"],
  ["talon", "brown", "bird-claw", "weapon"],
  ["science-freak", "green", "frankenstein-creature"],
  ["screw", "green", "screw", "weapon"],
  ["mummy", "gold", "mummy-head"],
  ["curse", "gold", "eye-of-horus", "weapon"],
  ["witch", "blue", "witch-face"],
  ["broom", "blue", "magic-broom", "weapon"],
  ["moon", "red", "moon"],
  ["lightning", "red", "power-lightning"],
  ["coffin", "red", "coffin"],
  ["grave", "red", "hasty-grave"],
];

export const monsterParts = Object.entries(COLOURS).map(([name, { bright, main }]) =>
  gradient(`tile-${name}`, bright, main),
);

function face(tile, colour, picture, weapon) {
  const { main, deep, pale, mark } = COLOURS[colour];
  const light = colour === "gold";
  const name = tile.replace("-", " ").replace(/\b\w/g, (letter) => letter.toUpperCase());
  const ground = [
    top(`url(#tile-${colour}) ${main}`),
    stark(light ? "#ffd21f" : main),
    group({ class: "tile-trim" }, sparkle(78, 11, 1.1, CREAM), sparkle(68, 7, 0.55, CREAM)),
    circle(45, 53, 33.5, weapon ? pale : light ? "#573a00" : "#00000038"),
    path("M.5 88H89.5V99Q89.5 109 79.5 109H10.5Q.5 109 .5 99Z", deep),
  ];
  return [
    slab(ground, "#cfc6dd", "#13606b"),
    weapon
      ? icon(picture, 45, 53, 54, deep, outline(deep, 0.7))
      : icon(picture, 45.5, 53.5, 62, CREAM),
    at({ x: 15, y: 15, scale: 0.95 }, path(mark, light ? deep : CREAM)),
    words(name, { x: 45, y: 103, height: 11, width: 80, centred: true }, CREAM),
  ];
}

export const monsters = Object.fromEntries(TILES.map((row) => [row[0], face(...row)]));
