import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Confirm } from "../app/Confirm";
import { Problem } from "../app/Problem";
import { useAnswer } from "../app/useAnswer";
import { editing, type Spec, spec } from "../games/editing";
import { client } from "../operations.gen";
import type { HandFiling } from "../protocol.gen";
import { type Building, type Data, put, same, within } from "./drafts";
import { Field, fault } from "./fields";
import { type Game, HandTiles } from "./HandTiles";
import { allHands, reshaped, tableOf, withHand } from "./hands";
import { limitOf } from "./shares";
import { Trial } from "./Trial";

type Props = {
  data: Data;
  usual: Data;
  building: Building;
  onChange: (building: Building) => void;
  /** With the rules as they now are, and the family of the hand if it was changed. */
  onDone: (data: Data, filings?: Record<string, HandFiling>) => void;
};

/** One hand or yaku, new or old: its name, its tiles and its worth. */
export function Builder({ data, usual, building, onChange, onDone }: Props) {
  const { table, id, hand } = building;
  const game = data.game as Game;
  const { noun, inBook, fixed, trialWorth, specs: specsOf } = tableOf(data, building);
  const [seed, setSeed] = useState(0);
  const [tried, setTried] = useState(false);
  const [asking, setAsking] = useState<"remove" | "leave" | null>(null);
  const was = id in within(usual, table) ? within(within(usual, table), id) : null;
  const before = within(within(data, table), id);
  const set = (key: string, value: unknown) =>
    onChange({ ...building, hand: { ...hand, [key]: value } });

  const specs = specsOf(hand);
  const isFaulty = (each: Spec) => fault(each, hand[each.key]);
  const faulty = specs.find(isFaulty);
  const wrong = faulty ?? inBook.find(isFaulty);
  const shaped = !!trialWorth && "shape" in hand;
  const shape = String(hand.shape ?? "");
  // Without the typed words or a half-typed number, so that typing asks nothing of the server.
  const sound = faulty
    ? { ...trialWorth, shape }
    : { ...hand, wording: undefined, page: undefined };
  const trying = { ...sound, name: before.name ?? `This ${noun}`, on: true };
  const [rules, key] = withHand({ ...data, name: "Draft" }, { ...building, hand: trying });
  const asked = useAnswer(
    client.buildHand,
    shaped && shape.trim() ? { data: rules, hand: key, seed } : null,
  );
  const built = asked.answer;
  const winnable = asked.fresh && !!built?.examples.length && !built.problem;

  const name = String(hand.name).trim();
  const taken = allHands(data).some(
    (other) => other.id !== id && String(other.hand.name).toLowerCase() === name.toLowerCase(),
  );
  const lacking = [
    !name && `Give the ${noun} a name.`,
    taken && `Another ${noun} is already called ${name}.`,
    wrong && `${wrong.label}: ${isFaulty(wrong)}`,
    shaped &&
      asked.fresh &&
      !winnable &&
      (asked.problem || built?.problem || "Finish its tiles first."),
  ].find(Boolean);
  const finish = () => {
    setTried(true);
    if (asked.problem) asked.retry();
    if (lacking) return;
    const wording =
      String(hand.wording ?? "")
        .replace(/\s+/g, " ")
        .trim() || undefined;
    const [next, key] = withHand(data, { ...building, hand: { ...hand, name, wording } });
    onDone(next, built?.filing ? { [key]: built.filing } : {});
  };
  const untouched = id ? same(before, hand) : !name && !shape && !hand.wording;
  const outdated = !!hand.wording && hand.wording === before.wording && shape !== before.shape;
  const field = (each: Spec) => (
    <Field
      key={each.key}
      spec={each}
      value={hand[each.key]}
      usual={was?.[each.key]}
      limit={limitOf(data)}
      onChange={(v) => set(each.key, v)}
    />
  );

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
              setTiles={editing(game).setsOf?.tiles(data) ?? []}
              shape={shape}
              built={built}
              fresh={asked.fresh}
              onShape={(next) => onChange({ ...building, hand: reshaped(hand, next, was) })}
              onMore={() => setSeed(seed + 1)}
            />
          )}
          <Problem text={asked.problem} />
          {inBook.length > 0 && (
            <section class="paper">
              <h2>In the rulebook and on the card</h2>
              {outdated && <p class="caution">Its tiles have changed. Do your words still fit?</p>}
              {inBook.map(field)}
            </section>
          )}
        </div>
        <div>
          <section class="paper">
            <h2>Its worth</h2>
            {fixed && <p>{fixed}</p>}
            {specs.map(field)}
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
