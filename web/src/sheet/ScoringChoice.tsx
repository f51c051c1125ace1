import { Choice } from "../app/Choice";

export const ScoringChoice = (props: { adding: boolean; onPick: (adding: boolean) => void }) => (
  <Choice
    legend="Scoring"
    options={[
      [false, "Players pay"],
      [true, "Added points"],
    ]}
    value={props.adding}
    onPick={props.onPick}
  />
);
