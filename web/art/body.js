// The tile itself, 90 by 120: a face 109 tall, and below it the thickness of its two layers.
import { emblem } from "./bird.js";
import { words } from "./lettering.js";
import { at, circle, element, gradient, group, outline, path, rect } from "./svg.js";

const paint = (id, fallback) => `url(#tile-${id}) ${fallback}`;

/** `top` is the face's own drawing; `side` and `base` colour the layers beneath it. */
export const slab = (top, side, base) => [
  rect(0.5, 20, 89, 99.5, 10, base),
  rect(0.5, 10, 89, 104.5, 10, side),
  top,
  rect(2.2, 2.2, 85.6, 105.4, 8.5, "none", outline("#ffffff48", 1.6)),
  rect(0.75, 0.75, 88.5, 118.5, 10, "none", { ...outline("#24180b80", 1.2), class: "tile-edge" }),
];

export const top = (fill, more) => rect(0.5, 0.5, 89, 108.5, 10, fill, more);

/** A flat ground that shows only in high contrast. */
export const stark = (fill) => top(fill, { class: "tile-stark" });

export const bodyParts = [
  gradient("tile-ivory", "#fffffb", "#f5ecd6"),
  gradient("tile-amber", "#eeb04e", "#d18527"),
  gradient("tile-teal", "#1b8189", "#0e5561"),
  group(
    { id: "tile-blank" },
    slab([top(paint("ivory", "#fcf8ea")), stark("#fff")], "#d9cba8", "#c47b22"),
  ),
];

export const blank = element("use", { href: "#tile-blank" });

/** The large corner number or letter. Art keeps out of x < 29, y < 33. */
export function corner(text, colour) {
  const [first, second] = text;
  const wide = first === "W";
  return group(
    { class: "tile-corner", color: colour },
    words(first, { x: 6.5, y: 31, height: 24, width: wide ? 29 : 22 }, "inherit"),
    second ? words(second, { x: wide ? 34 : 29, y: 31, height: 16 }, "inherit") : "",
  );
}

const HALF_BAT =
  "M0-5L3-5L6-11L7-3C12-3 15-7 16-13C23-11 28-5 29 4C25 1 21 2 20 7C16 4 12 5 11 10C7 8 3 10 0 15Z";
const SPARKLE = "M0-4Q.6-.6 4 0Q.6.6 0 4Q-.6.6-4 0Q-.6-.6 0-4Z";
export const sparkle = (x, y, scale, fill) => at({ x, y, scale }, path(SPARKLE, fill));

export const backs = {
  "back-australian": [
    slab(top(paint("amber", "#df9a3a")), "#b36c1b", "#eadfc3"),
    rect(9, 9, 72, 91.5, 5, "none", outline("#ffe3a680", 1.5)),
    circle(45, 55, 27, "#b96d1a", outline("#ffe3a6b0", 1.5)),
    at({ x: 22.5, y: 30.5, scale: 0.45 }, emblem("#ffe6b0", "#b96d1a")),
  ],
  "back-monster": [
    slab(top(paint("teal", "#156b75")), "#0a414b", "#d9d2e6"),
    rect(9, 9, 72, 91.5, 5, "none", outline("#9fe3dc60", 1.5)),
    circle(45, 53, 21, "#8fd8cf"),
    at(
      { x: 45, y: 54 },
      path(HALF_BAT, "#0a2f3a", outline("#0a2f3a", 0.6)),
      path(HALF_BAT, "#0a2f3a", { transform: "scale(-1 1)" }),
      [-2.8, 2.8].map((x) => circle(x, 0, 1.5, "#ffe28a")),
    ),
    sparkle(22, 23, 1, "#9fe3dc"),
    sparkle(68, 86, 1, "#9fe3dc"),
    sparkle(66, 22, 0.6, "#9fe3dc"),
    sparkle(25, 87, 0.6, "#9fe3dc"),
  ],
};
