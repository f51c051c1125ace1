import { useId } from "preact/hooks";
import "./choice.css";

type Props<T> = {
  legend: string;
  /** The legend is for screen readers alone. */
  quiet?: boolean;
  options: [T, string][];
  value: T | null;
  onPick: (value: T) => void;
};

/** One of a few, as a row of large buttons. */
export function Choice<T>({ legend, quiet, options, value, onPick }: Props<T>) {
  const name = useId();
  return (
    <fieldset class="segments">
      <legend class={quiet ? "spoken" : undefined}>{legend}</legend>
      {options.map(([option, words]) => (
        <label key={String(option)}>
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onPick(option)}
          />
          <span>{words}</span>
        </label>
      ))}
    </fieldset>
  );
}
