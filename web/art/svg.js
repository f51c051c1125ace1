// Small helpers that write SVG. Colours are attributes, as the page's policy forbids inline styles.

export const INK = {
  red: "#c01622",
  green: "#0b6b37",
  blue: "#143f91",
  black: "#1b1c26",
  gold: "#eaa917",
  bark: "#5c3a21",
  ivory: "#fffdf4",
};

const short = (value) => (typeof value === "number" ? Number(value.toFixed(3)) : value);

export function element(name, attributes, ...children) {
  const text = Object.entries(attributes)
    .map(([key, value]) => ` ${key}="${short(value)}"`)
    .join("");
  const inside = children.flat(Infinity).join("");
  return inside ? `<${name}${text}>${inside}</${name}>` : `<${name}${text}/>`;
}

export const group = (attributes, ...children) => element("g", attributes, children);
export const path = (d, fill, more) => element("path", { d, fill, ...more });
export const circle = (cx, cy, r, fill, more) => element("circle", { cx, cy, r, fill, ...more });
export const oval = (cx, cy, rx, ry, fill) => element("ellipse", { cx, cy, rx, ry, fill });
export const rect = (x, y, width, height, rx, fill, more) =>
  element("rect", { x, y, width, height, rx, fill, ...more });
export const outline = (stroke, width) => ({ stroke, "stroke-width": width });
export const line = (d, colour, width) =>
  path(d, "none", {
    ...outline(colour, width),
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  });

/** Place a drawing: its origin goes to (x, y), and it is turned clockwise by `turn` degrees. */
export function at({ x = 0, y = 0, scale = 1, turn = 0 }, ...children) {
  const steps = [
    (x || y) && `translate(${short(x)} ${short(y)})`,
    turn && `rotate(${short(turn)})`,
    scale !== 1 && `scale(${short(scale)})`,
  ];
  return group({ transform: steps.filter(Boolean).join(" ") }, children);
}

/** Copies of a drawing, spread evenly around the origin. */
export const around = (count, drawing) =>
  Array.from({ length: count }, (_, step) =>
    step ? at({ turn: (360 * step) / count }, drawing) : drawing,
  );

/** A pointed leaf that grows from (x, y); unturned, it points up. */
export const leaf = (x, y, turn, length, fill) =>
  at({ x, y, turn, scale: length / 20 }, path("M0 0C-4-5-3-12 0-20C3-12 4-5 0 0Z", fill));

export const gradient = (id, top, bottom) =>
  element(
    "linearGradient",
    { id, x2: 0.25, y2: 1 },
    element("stop", { "stop-color": top }),
    element("stop", { offset: 1, "stop-color": bottom }),
  );
