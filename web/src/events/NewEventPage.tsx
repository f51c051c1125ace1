import { useRef, useState } from "preact/hooks";
import { Button } from "../app/Button";
import { usePage } from "../app/hooks";
import { newId } from "../app/ids";
import { thenTo } from "../app/navigation";
import { Problem } from "../app/Problem";
import { Link } from "../app/router";
import { useLoaded } from "../app/useLoaded";
import { RulesSelect } from "../house/RulesSelect";
import { bounds, client } from "../operations.gen";
import type { ClubEventSummary, RulesChoice } from "../protocol.gen";
import { choicesWith, rememberRules, rulesGone, wantedRules } from "../scorer/lastRules";
import { Alert } from "../sheet/Alert";
import { ScoringChoice } from "../sheet/ScoringChoice";
import { myEvents } from "./EventsPage";
import { NameList, useNameList } from "./NameList";
import { DrawChoices, type Drawing, Length, upTo } from "./parts";
import { editPath } from "./source";
import { useKept } from "./useKept";

export function NewEventPage() {
  usePage("New event");
  const [loaded, problem, retry] = useLoaded(() =>
    Promise.all([choicesWith(wantedRules()), myEvents()]),
  );
  return (
    <main class="tally event">
      <header>
        <h1>New event</h1>
        <Link href="/events" class="button">
          Events
        </Link>
      </header>
      <Problem text={problem} retry={retry} />
      {loaded && <Form choices={loaded[0]} earlier={loaded[1]} />}
    </main>
  );
}

function Form({ choices, earlier }: { choices: RulesChoice[]; earlier: ClubEventSummary[] }) {
  // All but the title stay for next week.
  const [plan, change] = useKept("new", {
    title: "",
    rules: wantedRules(),
    added_points: null as boolean | null,
    sessions: 3,
    deals: null as number | null,
    ...({ remainder: "threes", movement: "mixed" } as Drawing),
  });
  const list = useNameList("new-names");
  const [refusal, setRefusal] = useState("");
  const sent = useRef({ text: "", id: "" });
  const names = useRef<HTMLElement>(null);
  const chosen = choices.find(({ id }) => id === plan.rules);
  const usual = chosen?.added_points ?? null;

  const start = async () => {
    setRefusal("");
    if (!chosen) return setRefusal("Choose the rules first.");
    const players = await list.collect();
    if (!players?.length) {
      names.current?.scrollIntoView(); // On a phone they are below the screen.
      return setRefusal(
        players
          ? "Give the players’ names first."
          : "Look over the list of names, then make the draw.",
      );
    }
    const wanted = { ...plan, players, added_points: usual === null ? null : plan.added_points };
    const text = JSON.stringify(wanted);
    if (sent.current.text !== text) sent.current = { text, id: newId() };
    const show = thenTo(editPath, { replace: true });
    try {
      const event = await client.startEvent({ body: { ...wanted, id: sent.current.id } });
      rememberRules(plan.rules);
      change({ title: "" });
      list.change(null);
      show(event);
    } catch (error) {
      setRefusal((error as Error).message);
    }
  };
  return (
    <>
      <div class="tally-halves">
        <section class="tally-card paper">
          <h2>The day</h2>
          <label class="field">
            Title (optional)
            <input
              type="text"
              maxLength={bounds.longestTitle}
              value={plan.title}
              onInput={(event) => change({ title: event.currentTarget.value })}
            />
          </label>
          <Alert text={chosen ? "" : rulesGone()} />
          <RulesSelect
            choices={choices}
            value={plan.rules}
            onPick={({ id }) => change({ rules: id, added_points: null })}
          />
          {usual !== null && (
            <ScoringChoice
              adding={plan.added_points ?? usual}
              onPick={(added_points) => change({ added_points })}
            />
          )}
          <div class="event-pair">
            <label class="field">
              Sessions
              <select
                value={plan.sessions}
                onChange={(event) => change({ sessions: +event.currentTarget.value })}
              >
                {upTo(bounds.mostEventSessions).map((n) => (
                  <option key={n} value={n}>
                    {n}
                  </option>
                ))}
              </select>
            </label>
            <Length label="Each lasts" deals={plan.deals} onPick={(deals) => change({ deals })} />
          </div>
          <DrawChoices value={plan} onPick={change} />
        </section>
        <section ref={names} class="tally-card paper">
          <h2>Players</h2>
          <p class="small">From 3 to {bounds.mostEventPlayers}. Latecomers can be added later.</p>
          <NameList list={list} earlier={earlier} />
        </section>
      </div>
      <footer>
        <Alert text={refusal} />
        <Button look="gold" onPress={start}>
          Make the draw
        </Button>
      </footer>
    </>
  );
}
