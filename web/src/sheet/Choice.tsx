import { useId } from "preact/hooks";

type Props<T> = {
  legend: string;
  options: [T, string][];
  value: T | null;
  onPick: (value: T) => void;
};

export function Choice<T>({ legend, options, value, onPick }: Props<T>) {
  const name = useId();
  return (
    <fieldset class="segments tally-choice">
      <legend>{legend}</legend>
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
