import { useSize } from "../app/hooks";
import { count, points } from "../app/words";
import { ticks } from "./scale";
import "./chart.css";

type Props = {
  names: string[];
  /** Each player's total at the start, then after each deal. */
  totals: number[][];
  /** The player whose line is drawn boldest. */
  you?: number | null;
};

// Each line has its own shape and dashes, so colour is never the only clue.
const COLOURS = ["#005a9e", "#b84600", "#00704f", "#9c2f7f", "#4d4d4d", "#7a5c00"];
const DASHES = ["", "9 4", "2 5", "10 4 2 4", "5 5", "14 6"];
const SHAPES = [
  "M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0",
  "M-4-4h8v8h-8z",
  "M0-5.5 5.5 4h-11z",
  "M0-6 6 0 0 6-6 0z",
  "M0 5.5 5.5-4h-11z",
  "M-2-5h4v3h3v4h-3v3h-4v-3h-3v-4h3z",
];

function Line({ player, at, bold }: { player: number; at: number[][]; bold: boolean }) {
  const look = player % COLOURS.length;
  const shape = (player + 2 * Math.floor(player / COLOURS.length)) % SHAPES.length;
  const every = Math.ceil(at.length / 20);
  return (
    <g fill={COLOURS[look]} data-line={player}>
      <polyline
        points={at.join(" ")}
        fill="none"
        stroke={COLOURS[look]}
        stroke-width={bold ? 4 : 2}
        stroke-dasharray={DASHES[look]}
        stroke-linejoin="round"
      />
      {at.map(
        (place, i) =>
          i > 0 &&
          (at.length - 1 - i) % every === 0 && (
            <path key={i} d={SHAPES[shape]} transform={`translate(${place})`} />
          ),
      )}
    </g>
  );
}

/** Running totals as lines, for a light background. Screen readers get them as a table. */
export function TotalsChart({ names, totals, you = null }: Props) {
  const [box, { width, height }] = useSize();
  const deals = totals.length - 1;
  const last = totals[deals] ?? [];
  const levels = ticks(Math.min(...totals.flat()), Math.max(...totals.flat()), 4);
  const [low = 0, high = 1] = [levels[0], levels[levels.length - 1]];
  const left = 10 + 8.5 * Math.max(...levels.map((level) => points(level).length));
  const x = (deal: number) => left + ((width - left - 12) * deal) / Math.max(deals, 1);
  const y = (total: number) => 10 + ((height - 36) * (high - total)) / (high - low);
  const every = Math.ceil(deals / Math.max(1, Math.floor((width - left) / 56)));
  const ranked = [...names.keys()].sort((a, b) => (last[b] ?? 0) - (last[a] ?? 0));
  return (
    <figure class="chart" aria-label={`Totals over ${count(deals, "deal")}`}>
      <div class="plot" ref={box} aria-hidden="true">
        {width > 0 && (
          <svg width={width} height={height} aria-hidden="true">
            {levels.map((level) => (
              <g key={level} transform={`translate(0 ${y(level)})`}>
                <line x1={left} x2={x(deals)} />
                <text x={left - 7} dy="0.35em" text-anchor="end">
                  {points(level)}
                </text>
              </g>
            ))}
            {totals.map(
              (_, deal) =>
                deal % (every || 1) === 0 && (
                  <text key={deal} x={x(deal)} y={height - 4} text-anchor="middle">
                    {deal || "Deal"}
                  </text>
                ),
            )}
            {names.map((_, player) => (
              <Line
                key={player}
                player={player}
                bold={player === you}
                at={totals.map((row, deal) => [x(deal), y(row[player] ?? 0)])}
              />
            ))}
          </svg>
        )}
      </div>
      <ol class="legend">
        {ranked.map((player) => (
          <li key={player} class={player === you ? "mine" : undefined}>
            <svg viewBox="0 -8 36 16" aria-hidden="true">
              <Line player={player} bold={player === you} at={[0, 29].map((at) => [at, 0])} />
            </svg>
            <span>{names[player]}</span>
            <b>{points(last[player] ?? 0)}</b>
          </li>
        ))}
      </ol>
      <div class="spoken">
        <table>
          <caption>Totals after each deal</caption>
          <tbody>
            <tr>
              {["Deal", ...names].map((name, i) => (
                <th key={i} scope="col">
                  {name}
                </th>
              ))}
            </tr>
            {totals.map((row, deal) => (
              <tr key={deal}>
                <th scope="row">{deal || "Start"}</th>
                {row.map((total, i) => (
                  <td key={i}>{points(total)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </figure>
  );
}
