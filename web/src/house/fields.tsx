import { useId } from "preact/hooks";
import { points } from "../app/words";
import type { Spec } from "../games/editing";
import { bounds } from "../operations.gen";
import { inPoints, percentOf } from "./shares";

type Props = {
  spec: Spec;
  value: unknown;
  usual: unknown;
  limit?: number | null;
  onChange: (value: unknown) => void;
};

/** What is wrong with a number, or nothing. */
export function fault({ least, most, optional, share }: Spec, value: unknown): string {
  if (least === null || most === null || (optional && value === undefined)) return "";
  if (share && percentOf(value) !== null) return "";
  const fits = typeof value === "number" && value >= least && value <= most;
  const or = share ? ", or a share of the limit such as 50%" : "";
  return fits ? "" : `Type a whole number from ${points(least)} to ${points(most)}${or}.`;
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
  if (percentOf(digits) !== null) return digits;
  return /^\d{1,9}$/.test(digits) ? Number(digits) : text;
}

/** One option: a tick, a choice, a number or a line of text. */
export function Field({ spec, value, usual, limit = null, onChange }: Props) {
  const id = useId();
  const changed = usual !== undefined && value !== usual;
  const wrong = fault(spec, value);
  const numeric = spec.least !== null;
  const tick = spec.tick || typeof value === "boolean";
  const share = spec.share ? percentOf(value) : null;
  const comesTo = wrong ? "" : inPoints(spec.percent ? value : share, limit);
  const shared = { id, "aria-describedby": `${id}-about` };
  return (
    <div class="house-field" data-changed={changed ? "" : undefined} data-short={tick || numeric}>
      <div>
        <label for={id}>{spec.label}</label>
        <small id={`${id}-about`}>
          {comesTo && `That is ${comesTo}${share === null ? "" : ", and moves with the limit"}. `}
          {spec.hint} {changed && !spec.long && <b>Usually {said(spec, usual)}. </b>}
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
      ) : spec.long ? (
        <textarea
          {...shared}
          rows={4}
          maxLength={bounds.longestText}
          value={String(value ?? "")}
          onInput={(event) => onChange(event.currentTarget.value || undefined)}
        />
      ) : (
        <input
          {...shared}
          type="text"
          inputMode={numeric && !spec.share ? "numeric" : "text"}
          data-number={numeric ? "" : undefined}
          autocomplete="off"
          maxLength={spec.key === "name" ? bounds.longestTitle : 300}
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
