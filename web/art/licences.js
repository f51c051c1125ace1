// The notices that must travel with the built client.
import { packageFile } from "./lettering.js";

const ICONS = `The pictures on the Monster Mahjong tiles are by Lorc, Delapouite, Cathelineau and Skoll,
from https://game-icons.net. We have resized and recoloured them.

They are licensed under Creative Commons Attribution 3.0 Unported (CC BY 3.0):
https://creativecommons.org/licenses/by/3.0/`;

const licence = (name) => packageFile(`${name}/LICENSE`).toString().replaceAll("\r", "").trim();

export function notices() {
  const { dependencies } = JSON.parse(packageFile("../package.json"));
  const shipped = [...Object.keys(dependencies), "@fontsource/noto-serif-tc"].sort();
  const sections = [["game-icons.net", ICONS], ...shipped.map((name) => [name, licence(name)])];
  return [
    "Sparrow's client includes the following work by others.\n",
    ...sections.map(([title, text]) => `${title}\n${"=".repeat(title.length)}\n\n${text}\n`),
  ].join("\n\n");
}
