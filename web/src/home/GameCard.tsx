import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../app/Button";
import { ON_DEVICE } from "../app/edition";
import { Link } from "../app/router";
import { changeSettings, useSettings } from "../app/settings";
import { recall, remember } from "../app/storage";
import { Tick } from "../app/Tick";
import { count, roundWord } from "../app/words";
import { HostDialog } from "../friends/HostDialog";
import { presentation } from "../games";
import { linkedRules } from "../house/choices";
import { RulesSelect } from "../house/RulesSelect";
import type { NewTable, RulesChoice } from "../protocol.gen";
import { NeedsServerDialog } from "../share/NeedsServer";
import { Tile } from "../tiles";
import { BotLevels, useBots } from "./BotLevels";
import "./game-card.css";

export type GameChoice = Omit<NewTable, "speed">;

type Props = {
  usual: RulesChoice;
  others: RulesChoice[];
  busy: boolean;
  onStart: (choice: GameChoice) => void;
};

export function GameCard({ usual, others, busy, onStart }: Props) {
  const { game } = usual;
  const all = [usual, ...others];
  const linked = all.find(({ id }) => id === linkedRules());
  const [rules, setRules] = useState(
    () => linked ?? all.find(({ id }) => id === recall(`rules.${game}`)) ?? usual,
  );
  useLayoutEffect(() => remember(`rules.${game}`, rules.id), [rules]);
  const [length, setLength] = useState<number | null>(null);
  const [strict, setStrict] = useState(false);
  const [hosting, setHosting] = useState(false);
  const { name, sortedPool } = useSettings();
  const bots = useBots(rules.levels);
  const pick = (choice: RulesChoice) => {
    setRules(choice);
    setLength(null);
  };
  const rounds = Math.min(length ?? rules.rounds, rules.most_rounds);
  const lengths = Array.from({ length: rules.most_rounds }, (_, i) => i + 1);
  const choice = { rules: rules.id, rounds, strict: strict && rules.can_be_strict, bots };
  const host = (name: string, timer: number | null, coach: boolean) => {
    setHosting(false);
    onStart({ ...choice, name, friends: true, timer, coach });
  };
  const terms = `${rules.name}, ${count(rounds, roundWord(game))}${choice.strict ? ", strict" : ""}`;
  return (
    <section
      class="game-card"
      data-theme={game}
      data-game={game}
      data-linked={linked && ""}
      aria-label={usual.name}
    >
      <div class="fan">
        {presentation(game).fan.map((tile) => (
          <span key={tile}>
            <Tile tile={tile} game={game} decorative />
          </span>
        ))}
      </div>
      <h2>{rules.name}</h2>
      <p>{rules.description || (rules.house && `House rules for ${usual.name}.`)}</p>
      <Button
        look="gold"
        kind="play"
        label={`Play ${rules.name}`}
        armed={!busy}
        onPress={() =>
          onStart({ ...choice, name: name.trim(), friends: false, timer: null, coach: true })
        }
      >
        Play
      </Button>
      <div class="beside">
        <Button kind="friends" armed={!busy} onPress={() => setHosting(true)}>
          Play with friends
        </Button>
        <Link href={`/rulebook?rules=${rules.id}`} class="button">
          Rulebook
        </Link>
      </div>
      {hosting && ON_DEVICE && (
        <NeedsServerDialog
          title="Play with friends"
          feature="Playing with friends"
          onClose={() => setHosting(false)}
        />
      )}
      {hosting && !ON_DEVICE && (
        <HostDialog
          about={`${terms}. Next you get a link and a code to give to your friends.`}
          strict={choice.strict}
          onOpen={host}
          onClose={() => setHosting(false)}
        />
      )}
      <div class="choices">
        {others.length > 0 && <RulesSelect choices={all} value={rules.id} onPick={pick} />}
        {rules.follows && <p class="remark">{rules.follows}</p>}
        <label class="field">
          Length
          <select value={rounds} onChange={(event) => setLength(Number(event.currentTarget.value))}>
            {lengths.map((n) => (
              <option key={n} value={n}>
                {count(n, roundWord(game))}
              </option>
            ))}
          </select>
        </label>
        {rules.levels.length > 1 && <BotLevels levels={rules.levels} game={game} />}
        {rules.can_be_strict && (
          <Tick
            label="Strict table"
            hint="No hints; wrong calls cost"
            on={strict}
            onTick={setStrict}
          />
        )}
        {presentation(game).table.showsPool && (
          <Tick
            label="Sorted pool"
            hint="Discards in order, not scattered"
            on={sortedPool}
            onTick={(on) => changeSettings({ sortedPool: on })}
          />
        )}
      </div>
    </section>
  );
}
