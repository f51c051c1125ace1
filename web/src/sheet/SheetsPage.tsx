import { useMemo, useState } from "preact/hooks";
import { api } from "../app/api";
import { Choice } from "../app/Choice";
import { usePage } from "../app/hooks";
import { newId } from "../app/ids";
import { Link, navigate } from "../app/router";
import { useLoaded } from "../app/useLoaded";
import { count, listed } from "../app/words";
import { linkedRules, rulesChoices } from "../house/choices";
import { RulesSelect } from "../house/RulesSelect";
import type { RulesChoice, SheetSummary } from "../protocol.gen";
import { type Heading, Names } from "./Names";
import { keptSheets } from "./source";
import { day, titleOf } from "./words";

const SEATS = {
  australian: ["East", "South", "West", "North"],
  monster: ["First dealer", "Second player", "Third player", "Fourth player"],
};

const editPath = ({ id, key }: SheetSummary) => `/sheets/${id}/edit#${key}`;

/** This device's score sheets, and the start of a new one. */
export function SheetsPage() {
  usePage("Score sheets");
  const [loaded, problem] = useLoaded(() =>
    Promise.all([rulesChoices(), api<SheetSummary[]>("/sheets")]),
  );
  const [choices, own] = loaded ?? [null, []];
  const shared = keptSheets().filter(({ id }) => !own.some((sheet) => sheet.id === id));
  const sheets = [...own, ...shared].sort((a, b) => b.started_at.localeCompare(a.started_at));
  const card = (sheet: SheetSummary) => (
    <Link key={sheet.id} href={editPath(sheet)} class="tally-card tally-listed paper">
      <b>
        {titleOf(sheet)}, {day(sheet.started_at)}
      </b>
      <span>{listed(sheet.names)}</span>
      <small>
        {sheet.rules_name} · {count(sheet.deals, "deal")}
      </small>
    </Link>
  );
  return (
    <main class="tally narrow">
      <header>
        <h1>Score sheets</h1>
        <Link href="/" class="button">
          Home
        </Link>
      </header>
      {problem && (
        <p class="tally-alert" role="alert">
          {problem}
        </p>
      )}
      {choices && (
        <>
          {sheets.length > 0 && <h2>Your latest</h2>}
          {sheets.slice(0, 1).map(card)}
          <Start choices={choices} />
          {sheets.length > 1 && <h2>Earlier sheets</h2>}
          {sheets.slice(1).map(card)}
        </>
      )}
    </main>
  );
}

function Start({ choices }: { choices: RulesChoice[] }) {
  const [rules, setRules] = useState(
    (choices.find(({ id }) => id === linkedRules()) ?? choices[0])?.id ?? "",
  );
  const [players, setPlayers] = useState(4);
  const [heading, setHeading] = useState<Heading>({ title: "", names: ["", "", "", "", ""] });
  const [refusal, setRefusal] = useState("");
  const id = useMemo(newId, [rules, players, heading]);
  const game = choices.find((choice) => choice.id === rules)?.game ?? "australian";

  const start = (event: Event) => {
    event.preventDefault();
    const wanted = { id, rules, title: heading.title, names: heading.names.slice(0, players) };
    api<SheetSummary>("/sheets", wanted).then(
      (sheet) => location.pathname.includes(sheet.id) || navigate(editPath(sheet)),
      (error: Error) => setRefusal(error.message),
    );
  };
  return (
    <form class="tally-card paper" onSubmit={start}>
      <h2>Start a new sheet</h2>
      <RulesSelect choices={choices} value={rules} onPick={({ id }) => setRules(id)} />
      <Choice
        legend="Players"
        options={[
          [4, "Four"],
          [5, "Five"],
        ]}
        value={players}
        onPick={setPlayers}
      />
      {players === 5 && (
        <p>When the deal passes, the old dealer sits out and the fifth player takes that chair.</p>
      )}
      <Names
        heading={heading}
        labels={[...SEATS[game], "Sits out first"].slice(0, players)}
        onChange={setHeading}
      />
      {refusal && (
        <p class="tally-alert" role="alert">
          {refusal}
        </p>
      )}
      <button type="submit" class="button gold">
        Start the sheet
      </button>
    </form>
  );
}
