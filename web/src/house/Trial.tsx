import { useEffect, useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Problem } from "../app/Problem";
import { points } from "../app/words";
import { client } from "../operations.gen";
import type { HandTrial } from "../protocol.gen";
import type { Data } from "./drafts";

const DEALS = 300;

function verdict({ deals, drawn, wins }: HandTrial): string {
  const rate = wins > 0 ? `, about one deal in ${points(Math.round(deals / wins))}` : "";
  return `Won in ${wins || "none"} of ${points(deals)} deals${rate}. Nobody went out in ${drawn}.`;
}

/** Bots play the rules a few deals at a time, for as long as this is shown and not stopped. */
export function Trial({ data, hand }: { data: Data; hand: string }) {
  const [tally, setTally] = useState<HandTrial>({ deals: 0, drawn: 0, wins: 0 });
  const [goal, setGoal] = useState(0);
  const [problem, setProblem] = useState("");
  const running = tally.deals < goal;
  useEffect(() => {
    if (!running) return;
    let wanted = true;
    client
      .tryHand({
        body: {
          data,
          hand,
          seed: tally.deals,
          deals: goal - tally.deals,
        },
      })
      .then(
        ({ deals, drawn, wins }) =>
          wanted &&
          setTally({
            deals: tally.deals + deals,
            drawn: tally.drawn + drawn,
            wins: tally.wins + wins,
          }),
        (error: Error) => {
          setProblem(error.message);
          setGoal(0);
        },
      );
    return () => {
      wanted = false;
    };
  }, [running, tally]);
  const press = () => {
    setProblem("");
    setGoal(running ? 0 : tally.deals + DEALS);
  };
  return (
    <section class="paper">
      <h2>How often is it won?</h2>
      <p role="status" aria-busy={running}>
        {tally.deals > 0 ? verdict(tally) : `Four steady bots can play ${DEALS} deals to find out.`}
      </p>
      {running && (
        <progress aria-label="Deals played" max={DEALS} value={DEALS - goal + tally.deals} />
      )}
      <Problem text={problem} />
      <Button onPress={press}>
        {running ? "Stop" : tally.deals > 0 ? "Play more deals" : "Let the bots try"}
      </Button>
    </section>
  );
}
