import { points } from "../app/words";
import { familiesIn, type Listed } from "./families";
import { type Filter, valuesIn } from "./filter";
import "./hands.css";

type Props = {
  /** All the hands, before filtering. Only what some of them have is offered. */
  hands: Listed[];
  filter: Filter;
  onChange: (filter: Filter) => void;
};

/** Narrows a list by family, value and claims. It draws nothing for hands without families. */
export function FilterBar({ hands, filter, onChange }: Props) {
  const families = familiesIn(hands);
  if (families.length === 0) return null;
  const menu = (part: keyof Filter, label: string, any: string, options: string[][]) => (
    <label class="field" data-narrowed={filter[part] ? "" : undefined}>
      {label}
      <select
        value={filter[part]}
        onChange={(event) => onChange({ ...filter, [part]: event.currentTarget.value })}
      >
        <option value="">{any}</option>
        {options.map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
  const named = families.map((family) => [family, family]);
  const values = valuesIn(hands).map((value) => [String(value), points(value)]);
  return (
    <div class="hands-filter">
      {menu("family", "Family", "All", named)}
      {menu("value", "Value", "Any", values)}
      {menu("claims", "Claiming", "Either", [
        ["yes", "Allowed"],
        ["no", "Not allowed"],
      ])}
    </div>
  );
}
