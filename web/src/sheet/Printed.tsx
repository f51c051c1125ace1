import { count, points, signed } from "../app/words";
import { TotalsChart } from "../chart/TotalsChart";
import type { SheetDeal, SheetView } from "../protocol.gen";
import { day, titleOf, totalsOf } from "./words";

// What is left for the rows on A4 or Letter, and the most that one column should take.
const ROOM_MM = 165;
const ONE_COLUMN = 50;

/** The sheet on paper. Its rows shrink, then go into two columns, to stay on one page. */
export function Printed({ sheet }: { sheet: SheetView }) {
  const { deals, names } = sheet;
  const split = deals.length > ONE_COLUMN;
  const each = split ? Math.ceil(deals.length / 2) : deals.length;
  const row = Math.min(7, ROOM_MM / (each + 1));
  const font = Math.min(split ? 2.2 : 3.1, row * 0.8);
  const line = (deal: SheetDeal, number: number) => (
    <tr key={deal.id}>
      <td>{number}</td>
      <td class="words">
        {deal.standing.goulash && "G · "}
        {deal.summary}
      </td>
      {deal.totals.map((total, player) => (
        <td key={player} class={player === deal.standing.dealer ? "dealing" : undefined}>
          {!split && (
            <small>{player === deal.standing.out ? "out" : signed(deal.net[player] ?? 0)}</small>
          )}
          {points(total)}
        </td>
      ))}
    </tr>
  );
  return (
    <div class="tally-printed">
      <h1>{titleOf(sheet)}</h1>
      <p>
        {sheet.rules_name} · {day(sheet.started_at)} · {count(deals.length, "deal")} ·{" "}
        {sheet.game === "monster"
          ? "The dealer is underlined"
          : `East is underlined${deals.some((deal) => deal.standing.goulash) ? " · G is a Goulash" : ""}`}
      </p>
      <TotalsChart names={names} totals={totalsOf(sheet)} />
      <div class="columns" style={{ fontSize: `${font}mm`, lineHeight: `${row}mm` }}>
        {(split ? [0, each] : [0]).map((first) => (
          <table key={first}>
            <thead>
              <tr>
                <th class="number">Deal</th>
                <th class="words">Result</th>
                {names.map((name, player) => (
                  <th key={player}>{name}</th>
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
