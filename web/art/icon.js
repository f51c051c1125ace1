// The application's icon: a house sparrow on a tile.
import { sparrow } from "./bird.js";
import { at, element, INK, leaf, line, rect } from "./svg.js";

const HOUSE_SPARROW = {
  back: "#b5763c",
  breast: "#e6c592",
  cap: "#7d3b18",
  cheek: "#f7e6c4",
  wing: "#6b3a1a",
  feathers: "#f0d3a0",
  beak: "#e59a10",
  legs: "#6b3a1a",
  eye: INK.black,
};

export const appIcon = () =>
  element(
    "svg",
    { xmlns: "http://www.w3.org/2000/svg", viewBox: "0 0 180 180" },
    element("title", {}, "Sparrow"),
    rect(0, 0, 180, 180, 38, "#14583f"),
    rect(22, 40, 136, 128, 18, "#c47b22"),
    rect(22, 30, 136, 131, 18, "#d9cba8"),
    rect(22, 13, 136, 141, 18, INK.ivory),
    line("M62 130H140", INK.green, 6),
    leaf(126, 130, 25, 30, "#4ba047"),
    leaf(126, 131, 135, 24, INK.green),
    at({ x: 29, y: 18, scale: 1.24 }, sparrow(HOUSE_SPARROW)),
  );
