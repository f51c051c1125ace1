type Props = { label: string; hint?: string; on: boolean; onTick: (on: boolean) => void };

export function Tick({ label, hint, on, onTick }: Props) {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={on}
        onChange={(event) => onTick(event.currentTarget.checked)}
      />
      <span>
        {label} {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}
