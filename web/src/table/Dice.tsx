import "./dice.css";

/** Each face's pips, as places on a three by three grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Dice({ dice, rolling }: { dice: number[]; rolling?: boolean }) {
  if (dice.length === 0) return null;
  return (
    <span
      class={rolling ? "dice rolling" : "dice"}
      role="img"
      aria-label={`Dice: ${dice.join(", ")}`}
    >
      {dice.map((face, i) => (
        <svg key={i} viewBox="0 0 20 20" aria-hidden="true">
          <rect width="20" height="20" rx="4" fill="#fffaf0" />
          {PIPS[face - 1]?.map((at) => (
            <circle
              key={at}
              cx={5 + (at % 3) * 5}
              cy={5 + Math.floor(at / 3) * 5}
              r={face === 1 ? 3.2 : 1.9}
              fill={face === 1 || face === 4 ? "#b3261e" : "#1d2433"}
            />
          ))}
        </svg>
      ))}
    </span>
  );
}
