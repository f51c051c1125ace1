import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { isoDay } from "../app/dates";
import { usePage } from "../app/hooks";
import { currentQuery, replaceQuery, thenTo } from "../app/navigation";
import { Problem } from "../app/Problem";
import { Link } from "../app/router";
import { useLoaded } from "../app/useLoaded";
import { linkedRules, rulesChoices } from "../house/choices";
import { RulesSelect } from "../house/RulesSelect";
import { client } from "../operations.gen";
import { DealCard } from "./DealCard";
import { daysAfter, dealPath, idOfDay, noonOf } from "./ids";
import "../history/history.css";
import "./setdeals.css";

function Page({ title, children }: { title: string; children: ComponentChildren }) {
  usePage(title);
  return (
    <main class="past set-deals">
      <header>
        <h1>{title}</h1>
        <Link href="/" class="button">
          Home
        </Link>
      </header>
      <p>Everyone gets the same wall, seat and bots. Afterwards, see how the expert did.</p>
      {children}
    </main>
  );
}

function Deal({ rules, id }: { rules: string; id: string }) {
  const [deal, problem] = useLoaded(() => client.showSetDeal({ body: { rules, id } }));
  if (problem) return <Problem text={problem} />;
  return deal ? (
    <DealCard deal={deal} />
  ) : (
    <p class="deal-card" role="status">
      Finding the deal…
    </p>
  );
}

/** Where a shared link leads. Nothing is stored until Play is pressed. */
export function DealPage() {
  return (
    <Page title="A deal to share">
      <section class="past-card paper">
        <Deal rules={linkedRules()} id={currentQuery().get("id") ?? ""} />
      </section>
      <Link href="/deals" class="button">
        Deal of the day
      </Link>
    </Page>
  );
}

/** Today's deal, those of earlier days, and a fresh one. */
export function DealsPage() {
  const today = isoDay(new Date());
  const [choices, unlisted, retry] = useLoaded(rulesChoices);
  const [picked, setPicked] = useState({
    rules: linkedRules(),
    day: currentQuery().get("day") ?? "",
  });
  const [problem, setProblem] = useState("");
  const rules = (choices?.find(({ id }) => id === picked.rules) ?? choices?.[0])?.id ?? "";
  const day = isoDay(noonOf(picked.day)) === picked.day && picked.day < today ? picked.day : today;
  const pick = (change: Partial<typeof picked>) => {
    const next = { ...picked, ...change };
    setPicked(next);
    replaceQuery(`?${new URLSearchParams(next)}`);
  };
  const fresh = () =>
    client.showSetDeal({ body: { rules, id: null } }).then(
      thenTo((deal) => dealPath(deal.rules, deal.id)),
      (error: Error) => setProblem(error.message),
    );
  return (
    <Page title="Deal of the day">
      <Problem text={unlisted} retry={retry} />
      {choices && (
        <>
          <section class="past-card paper">
            <RulesSelect choices={choices} value={rules} onPick={({ id }) => pick({ rules: id })} />
            <div class="deal-row">
              <Button quick onPress={() => pick({ day: daysAfter(day, -1) })}>
                Earlier
              </Button>
              <input
                type="date"
                aria-label="Day"
                value={day}
                max={today}
                onChange={({ currentTarget: { value } }) => value && pick({ day: value })}
              />
              <Button quick armed={day < today} onPress={() => pick({ day: daysAfter(day, 1) })}>
                Later
              </Button>
            </div>
            <Deal key={`${rules} ${day}`} rules={rules} id={idOfDay(day)} />
          </section>
          <section class="past-card paper">
            <h2>For a class or a friend</h2>
            <p>Make a deal that nobody has seen, under the rules above, and share its link.</p>
            <Problem text={problem} />
            <div class="deal-row">
              <Button onPress={fresh}>Make a fresh deal</Button>
            </div>
          </section>
        </>
      )}
    </Page>
  );
}
