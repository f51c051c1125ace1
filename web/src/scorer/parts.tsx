import { useId } from "preact/hooks";
import type { Choice } from "../protocol.gen";
import { Tile } from "../tiles";
import "./scorer.css";

export function Tiles({ tiles }: { tiles: string[] }) {
  return (
    <span class="tile-row">
      {tiles.map((tile, at) => (
        <span key={at}>
          <Tile tile={tile} />
        </span>
      ))}
    </span>
  );
}

type PickProps = {
  legend: string;
  /** The legend is for screen readers alone. */
  quiet?: boolean;
  choices: Choice[];
  value: string;
  onPick: (value: string) => void;
};

/** One of a few, as a row of large buttons. */
export function Pick({ legend, quiet, choices, value, onPick }: PickProps) {
  const name = useId();
  return (
    <fieldset class="scorer-pick">
      <legend class={quiet ? "spoken" : undefined}>{legend}</legend>
      <div>
        {choices.map((choice) => (
          <label key={choice.value}>
            <input
              type="radio"
              name={name}
              checked={choice.value === value}
              onClick={() => onPick(choice.value)}
            />
            <span>{choice.label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
