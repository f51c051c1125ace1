import "./tick.css";

type Props = {
  label: string;
  hint?: string;
  on: boolean;
  disabled?: boolean;
  onTick: (on: boolean) => void;
};

export function Tick({ label, hint, on, disabled = false, onTick }: Props) {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={on}
        disabled={disabled}
        onChange={(event) => onTick(event.currentTarget.checked)}
      />
      <span>
        {label} {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}
