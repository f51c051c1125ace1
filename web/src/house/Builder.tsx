import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Confirm } from "../app/Confirm";
import { Problem } from "../app/Problem";
import { useAnswer } from "../app/useAnswer";
import type { BuiltHand } from "../protocol.gen";
import { type Building, type Data, put, same, within } from "./drafts";
import { Field, fault, spec } from "./fields";
import { type Game, HandTiles } from "./HandTiles";
import { handSpecs, otherHands, withHand } from "./hands";
import { Trial } from "./Trial";

type Props = {
  data: Data;
  usual: Data;
  building: Building;
  onChange: (building: Building) => void;
  /** With the rules as they now are. */
  onDone: (data: Data) => void;
};

/** One hand or yaku, new or old: its name, its tiles and its worth. */
export function Builder({ data, usual, building, onChange, onDone }: Props) {
  const { table, id, hand } = building;
  const game = data.game as Game;
  const noun = table === "yaku" ? "yaku" : "hand";
  const [seed, setSeed] = useState(0);
  const [tried, setTried] = useState(false);
  const [asking, setAsking] = useState<"remove" | "leave" | null>(null);
  const was = id in within(usual, table) ? within(within(usual, table), id) : null;
  const before = within(within(data, table), id);
  const set = (key: string, value: unknown) =>
    onChange({ ...building, hand: { ...hand, [key]: value } });

  const specs = handSpecs(building, game);
  const faulty = specs.find((each) => fault(each, hand[each.key]));
  const shaped = (table === "hands" || table === "yaku") && "shape" in hand;
  const shape = String(hand.shape ?? "");
  // Without the typed name or a half-typed number, so that typing asks nothing of the server.
  const sound = faulty
    ? { value: table === "hands" ? 100 : undefined, tai: table === "yaku" ? 1 : undefined, shape }
    : hand;
  const trying = { ...sound, name: before.name ?? `This ${noun}`, on: true };
  const [rules, key] = withHand({ ...data, name: "Draft" }, { ...building, hand: trying });
  const asked = useAnswer<BuiltHand>(
    "/house/hand",
    shaped && shape.trim() ? { data: rules, hand: key, seed } : null,
  );
  const built = asked.answer;
  const winnable = asked.fresh && !!built?.examples.length && !built.problem;

  const name = String(hand.name).trim();
  const taken = otherHands(data, id).some(
    ([, other]) => String(other.name).toLowerCase() === name.toLowerCase(),
  );
  const lacking = [
    !name && `Give the ${noun} a name.`,
    taken && `Another ${noun} is already called ${name}.`,
    faulty && `${faulty.label}: ${fault(faulty, hand[faulty.key])}`,
    shaped &&
      asked.fresh &&
      !winnable &&
      (asked.problem || built?.problem || "Finish its tiles first."),
  ].find(Boolean);
  const finish = () => {
    setTried(true);
    if (asked.problem) asked.retry();
    if (!lacking) onDone(withHand(data, { ...building, hand: { ...hand, name } })[0]);
  };
  const untouched = id ? same(before, hand) : !name && !shape;

  return (
    <>
      <header>
        <h1>{id ? `Change ${before.name}` : `A new ${noun}`}</h1>
      </header>
      <div class="house-columns">
        <div>
          <section class="paper">
            <Field
              spec={spec("name", `Name of the ${noun}`)}
              value={hand.name}
              usual={was?.name}
              onChange={(v) => set("name", v)}
            />
          </section>
          {shaped && (
            <HandTiles
              game={game}
              monsterTiles={Object.keys(within(data, "copies"))}
              shape={shape}
              built={built}
              fresh={asked.fresh}
              onShape={(next) => set("shape", next)}
              onMore={() => setSeed(seed + 1)}
            />
          )}
          <Problem text={asked.problem} />
        </div>
        <div>
          <section class="paper">
            <h2>Its worth</h2>
            {specs.length === 0 && <p>It scores the base, and its yaku.</p>}
            {specs.map((each) => (
              <Field
                key={each.key}
                spec={each}
                value={hand[each.key]}
                usual={was?.[each.key]}
                onChange={(v) => set(each.key, v)}
              />
            ))}
            {was && !same(was, hand) && (
              <Button onPress={() => onChange({ ...building, hand: was })}>
                Put it back as usual
              </Button>
            )}
            {id && !was && <Button onPress={() => setAsking("remove")}>Remove this {noun}</Button>}
          </section>
          {!!built?.examples.length && !faulty && (
            <Trial key={JSON.stringify(trying)} data={rules} hand={key} />
          )}
        </div>
      </div>
      <div class="house-bar paper">
        <p role="alert" class="wrong">
          {tried && lacking}
        </p>
        <Button onPress={() => (untouched ? onDone(data) : setAsking("leave"))}>Cancel</Button>
        <Button look="gold" armed={asked.fresh} onPress={finish}>
          {id ? "Done" : `Add this ${noun}`}
        </Button>
      </div>
      {asking === "leave" && (
        <Confirm
          title={`Throw away your work on this ${noun}?`}
          action="Throw it away"
          onYes={() => onDone(data)}
          onNo={() => setAsking(null)}
        />
      )}
      {asking === "remove" && (
        <Confirm
          title={`Remove ${before.name}?`}
          action="Remove it"
          onYes={() => onDone(JSON.parse(JSON.stringify(put(data, table, id, undefined))))}
          onNo={() => setAsking(null)}
        />
      )}
    </>
  );
}
