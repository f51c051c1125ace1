// The notices that must travel with the built client.
import { packageFile } from "./lettering.js";

const ICONS = `The pictures on the Monster Mahjong tiles, and the fish beside a player who is fishing, are by
Lorc, Delapouite, Cathelineau and Skoll, from https://game-icons.net.
We have resized and recoloured them, and cropped the fish.

They are licensed under Creative Commons Attribution 3.0 Unported (CC BY 3.0):
https://creativecommons.org/licenses/by/3.0/`;

// This package comes with no licence file.
const WOUTER = "By Alexey Taktarov, and released into the public domain: https://unlicense.org";

function licence(name) {
  if (name === "wouter-preact") return WOUTER;
  const file = name === "regexparam" ? "license" : "LICENSE";
  return packageFile(`${name}/${file}`).toString().replaceAll("\r", "").trim();
}

export function notices() {
  const { dependencies } = JSON.parse(packageFile("../package.json"));
  const shipped = [...Object.keys(dependencies), "@fontsource/noto-serif-tc", "regexparam"].sort();
  const sections = [["game-icons.net", ICONS], ...shipped.map((name) => [name, licence(name)])];
  return [
    "Sparrow's client includes the following work by others.\n",
    ...sections.map(([title, text]) => `${title}\n${"=".repeat(title.length)}\n\n${text}\n`),
  ].join("\n\n");
}
