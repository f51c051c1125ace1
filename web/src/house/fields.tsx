import { useId } from "preact/hooks";
import { points } from "../app/words";
import type { HouseOption } from "../protocol.gen";

export type Spec = Omit<HouseOption, "table"> & { optional?: boolean; tick?: boolean };
type Props = { spec: Spec; value: unknown; usual: unknown; onChange: (value: unknown) => void };

/** What is wrong with a number, or nothing. */
export function fault({ least, most, optional }: Spec, value: unknown): string {
  if (least === null || most === null || (optional && value === undefined)) return "";
  const fits = typeof value === "number" && value >= least && value <= most;
  return fits ? "" : `Type a whole number from ${points(least)} to ${points(most)}.`;
}

function said(spec: Spec, value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "number") return points(value);
  return (
    spec.choices.find((choice) => choice.value === value)?.label.toLowerCase() ?? String(value)
  );
}

/** Text that is not yet a number is kept as typed, and `fault` names it. */
function number(text: string, optional = false): unknown {
  if (optional && !text.trim()) return undefined;
  const digits = text.replace(/[,\s]/g, "");
  return /^\d{1,9}$/.test(digits) ? Number(digits) : text;
}

/** One option: a tick, a choice, a number or a line of text. */
export function Field({ spec, value, usual, onChange }: Props) {
  const id = useId();
  const changed = usual !== undefined && value !== usual;
  const wrong = fault(spec, value);
  const numeric = spec.least !== null;
  const tick = spec.tick || typeof value === "boolean";
  const shared = { id, "aria-describedby": `${id}-about` };
  return (
    <div class="house-field" data-changed={changed ? "" : undefined} data-short={tick || numeric}>
      <div>
        <label for={id}>{spec.label}</label>
        <small id={`${id}-about`}>
          {spec.hint} {changed && <b>Usually {said(spec, usual)}. </b>}
          {wrong && <span class="wrong">{wrong}</span>}
        </small>
      </div>
      {tick ? (
        <input {...shared} type="checkbox" checked={!!value} onChange={() => onChange(!value)} />
      ) : spec.choices.length > 0 ? (
        <select {...shared} value={String(value)} onChange={(e) => onChange(e.currentTarget.value)}>
          {spec.choices.map((choice) => (
            <option key={choice.value} value={choice.value}>
              {choice.label}
            </option>
          ))}
        </select>
      ) : (
        <input
          {...shared}
          type="text"
          inputMode={numeric ? "numeric" : "text"}
          autocomplete="off"
          maxLength={spec.key === "name" ? 60 : 300}
          aria-invalid={!!wrong}
          value={String(value ?? "")}
          onInput={({ currentTarget: { value } }) =>
            onChange(numeric ? number(value, spec.optional) : value)
          }
        />
      )}
    </div>
  );
}

export const spec = (key: string, label: string, more: Partial<Spec> = {}): Spec => ({
  key,
  label,
  hint: "",
  choices: [],
  least: null,
  most: null,
  ...more,
});
