import { Fragment } from "preact";
import { day } from "../app/dates";
import { shortNames } from "../app/shortNames";
import { count, points, signed } from "../app/words";
import { TotalsChart } from "../chart/TotalsChart";
import { presentation } from "../games";
import type { SheetDeal, SheetView } from "../protocol.gen";
import { MOST } from "./players";
import { absence, rulesOf, titleOf, totalsOf } from "./words";

// What is left for the rows on A4 or Letter, and the most that one column should take.
const ROOM_MM = 165;
const ONE_COLUMN = 50;
const WIDTH_MM = 186;
// Shares of a table's width, and a letter's width as a share of its height.
const [WORDS, FIGURES, LETTER, DIGIT] = [0.31, 0.64, 0.56, 0.63];

/** The sheet on paper. Its rows shrink, then go into two columns, to stay on one page. */
export function Printed({ sheet }: { sheet: SheetView }) {
  const { deals, names } = sheet;
  const split = deals.length > ONE_COLUMN;
  const changes = !split && names.length <= MOST; // More columns leave room only for totals.
  const each = split ? Math.ceil(deals.length / 2) : deals.length;
  const row = Math.min(7, ROOM_MM / (each + 1));
  const width = split ? WIDTH_MM / 2 - 2 : WIDTH_MM;
  const column = (width * FIGURES) / names.length;
  const figures = deals.flatMap((deal) => [...deal.totals.map(points), ...deal.net.map(signed)]);
  const widest = Math.max(5, ...figures.map((figure) => figure.length)) + 1;
  const font = Math.min(3.1, row * 0.8, column / (changes ? 2 : 1) / widest / DIGIT);
  const labels = shortNames(names, Math.floor(column / font / LETTER) - 2);
  const result = ({ entry, standing, summary }: SheetDeal) => {
    const player = entry.player ?? 0;
    const short = summary.replace(`${names[player]} wins with`, () => `${labels[player]}:`);
    const text = `${standing.goulash ? "G · " : ""}${short}`;
    // A long result takes two lines where the row has room, and else smaller letters.
    const fitting = (width * WORDS - 2) / text.length / LETTER;
    if (fitting >= font) return <span>{text}</span>;
    const wrapped = Math.min(font, row * 0.42, fitting * 1.7);
    const lineHeight = `${wrapped > fitting ? row * 0.48 : row}mm`;
    return <span style={{ fontSize: `${Math.max(wrapped, fitting)}mm`, lineHeight }}>{text}</span>;
  };
  const line = (deal: SheetDeal, number: number) => (
    <tr key={deal.id}>
      <td>{number}</td>
      <td class="words">{result(deal)}</td>
      {deal.totals.map((total, player) => (
        <Fragment key={player}>
          {changes && (
            <td class="change">
              {absence(deal.standing, player) || signed(deal.net[player] ?? 0)}
            </td>
          )}
          <td class={player === deal.standing.dealer ? "total dealing" : "total"}>
            {points(total)}
          </td>
        </Fragment>
      ))}
    </tr>
  );
  return (
    <div class="tally-printed">
      <h1>{titleOf(sheet)}</h1>
      <p>
        {rulesOf(sheet)} · {day(sheet.started_at)} · {count(deals.length, "deal")} ·{" "}
        {changes && "Change, then total · "}
        {`${presentation(sheet.game).sheet.dealer} is underlined`}
        {deals.some((deal) => deal.standing.goulash) && " · G is a Goulash"}
      </p>
      <TotalsChart names={names} totals={totalsOf(sheet)} />
      <div class="columns" style={{ fontSize: `${font}mm`, lineHeight: `${row}mm` }}>
        {(split ? [0, each] : [0]).map((first) => (
          <table key={first}>
            <thead>
              <tr>
                <th class="number">Deal</th>
                <th class="words">Result</th>
                {labels.map((label, player) => (
                  <th key={player} colSpan={changes ? 2 : 1}>
                    {label}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {deals.slice(first, first + each).map((deal, at) => line(deal, first + at + 1))}
            </tbody>
          </table>
        ))}
      </div>
    </div>
  );
}
