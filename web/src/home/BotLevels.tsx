import { useId, useState } from "preact/hooks";
import { changeSettings, useSettings } from "../app/settings";
import { levelChoice } from "../friends/words";
import { type GameId, presentation } from "../games";

const USUAL = "club";

/** The three bots' levels as last chosen, of those that the server has. */
export function useBots(levels: string[]): [string, string, string] {
  const saved = useSettings().bots.split(" ");
  const bot = (i: number) => levels.find((level) => level === saved[i]) ?? USUAL;
  return [bot(0), bot(1), bot(2)];
}

export function BotLevels({ levels, game }: { levels: string[]; game: GameId }) {
  const note = useId();
  const { mostlyLuck } = presentation(game);
  const bots = useBots(levels);
  const [mixing, setMixing] = useState(false);
  const mixed = mixing || new Set(bots).size > 1;
  const options = levels.map((level) => (
    <option key={level} value={level}>
      {levelChoice(level, game)}
    </option>
  ));
  const choose = (level: string, only?: number) => {
    const next = bots.map((old, i) => (level && (only ?? i) === i ? level : old));
    setMixing(!level || only !== undefined);
    changeSettings({ bots: next.join(" ") });
  };
  return (
    <>
      <label class="field">
        Bots
        <select
          value={mixed ? "" : bots[0]}
          aria-describedby={mostlyLuck && note}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          {options}
          <option value="">A mix</option>
        </select>
      </label>
      {mixed && (
        <div class="mix">
          {bots.map((level, i) => (
            <label key={i} class="field">
              Bot {i + 1}
              <select value={level} onChange={(event) => choose(event.currentTarget.value, i)}>
                {options}
              </select>
            </label>
          ))}
        </div>
      )}
      {mostlyLuck && (
        <p id={note} class="remark">
          {mostlyLuck}
        </p>
      )}
    </>
  );
}
