/** Groups that stay on one line. If it `goesOn`, its last group carries on in the next piece. */
type Piece = { rows: string[][]; goesOn: boolean };

// As many as a phone shows at their full size.
const LONGEST = 7;

/** A picture's groups, in pieces of two or more tiles. Singles that stand together are one group. */
export function piecesOf(groups: string[][]): Piece[] {
  const rows: string[][] = [];
  for (const [i, group] of groups.entries()) {
    if (group.length === 1 && groups[i - 1]?.length === 1) rows[rows.length - 1]?.push(...group);
    else rows.push([...group]);
  }
  const pieces: Piece[] = [];
  for (const row of rows) {
    const parts = Math.ceil(row.length / LONGEST);
    const cut = (part: number) => Math.ceil((row.length * part) / parts);
    for (let part = 0; part < parts; part++) {
      const tiles = row.slice(cut(part), cut(part + 1));
      const goesOn = part < parts - 1;
      const last = pieces[pieces.length - 1];
      if (last && (tiles.length === 1 || last.rows.flat().length === 1)) {
        last.rows.push(tiles);
        last.goesOn = goesOn;
      } else pieces.push({ rows: [tiles], goesOn });
    }
  }
  return pieces;
}
