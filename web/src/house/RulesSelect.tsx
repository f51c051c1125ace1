import type { RulesChoice } from "../protocol.gen";
import { listedName } from "./choices";

type Props = { choices: RulesChoice[]; value: string; onPick: (choice: RulesChoice) => void };

export function RulesSelect({ choices, value, onPick }: Props) {
  const options = (house: boolean) =>
    choices
      .filter((choice) => choice.house === house)
      .map((choice) => (
        <option key={choice.id} value={choice.id}>
          {listedName(choice, choices)}
        </option>
      ));
  const pick = (id: string) => {
    const choice = choices.find((each) => each.id === id);
    if (choice) onPick(choice);
  };
  return (
    <label class="field rules-select">
      <span>Rules</span>
      <select value={value} onChange={(event) => pick(event.currentTarget.value)}>
        {options(false)}
        {options(true).length > 0 && <optgroup label="House rules">{options(true)}</optgroup>}
      </select>
    </label>
  );
}
