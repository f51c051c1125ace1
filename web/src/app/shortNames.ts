/**
 * Labels of at most `most` characters for names shown side by side. A name is cut at its end, unless that would
 * make it look like another: then it keeps the part that differs. Only equal names get equal labels.
 */
export function shortNames(names: readonly string[], most: number): string[] {
  const room = Math.max(most, 3);
  const distinct = [...new Set(names)];
  const start = (name: string, length: number) => characters(name).slice(0, length).join("");
  const labels = new Map<string, string>();
  for (const name of distinct) if (characters(name).length <= room) labels.set(name, name);
  for (const name of distinct.filter((each) => !labels.has(each))) {
    const first = start(name, room - 1);
    const alike = distinct.filter((other) => other !== name && start(other, room - 1) === first);
    let label = alike.length
      ? keepDifference(characters(name), alike.map(characters), room)
      : `${first.trimEnd()}…`;
    for (let n = 2; [...labels.values()].includes(label); n++) {
      label = `${start(name, room - 1 - `${n}`.length)}…${n}`;
    }
    labels.set(name, label);
  }
  return names.map((name) => labels.get(name) ?? name);
}

/** What a reader counts as characters, so that no cut falls inside an accented letter or an emoji. */
function characters(name: string): string[] {
  return name.match(/\p{RI}{2}|.(?:[\p{M}\p{EMod}]|\u200d.)*/gsu) ?? [];
}

function keepDifference(name: string[], alike: string[][], room: number): string {
  const shared = Math.max(
    ...alike.map((other) => name.findIndex((letter, i) => letter !== other[i])),
  );
  const differs = shared < 0 ? name.length - 1 : shared;
  const most = Math.floor((room - 1) / 2);
  // Start at the word that differs, where that still shows the difference.
  const word = name.lastIndexOf(" ", differs) + 1;
  const from = word > 0 && differs - word < most ? word : Math.min(differs, name.length - most);
  const tail = name.slice(from, from + most);
  return `${name
    .slice(0, room - 1 - tail.length)
    .join("")
    .trimEnd()}…${tail.join("")}`;
}
