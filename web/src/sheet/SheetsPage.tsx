import { useMemo, useState } from "preact/hooks";
import { Choice } from "../app/Choice";
import { day } from "../app/dates";
import { usePage } from "../app/hooks";
import { newId } from "../app/ids";
import { thenTo } from "../app/navigation";
import { Link } from "../app/router";
import { useLoaded } from "../app/useLoaded";
import { count, listed } from "../app/words";
import { DEFAULT_GAME, presentation } from "../games";
import { RulesSelect } from "../house/RulesSelect";
import { client } from "../operations.gen";
import type { RulesChoice, SheetSummary } from "../protocol.gen";
import { choicesWith, rememberRules, rulesGone, wantedRules } from "../scorer/lastRules";
import { Alert } from "./Alert";
import { type Heading, Names } from "./Names";
import { ScoringChoice } from "./ScoringChoice";
import { keptSheets } from "./source";
import { titleOf } from "./words";

const editPath = ({ id, key }: SheetSummary) => `/sheets/${id}/edit#${key}`;

/** This device's score sheets, and the start of a new one. */
export function SheetsPage() {
  usePage("Score sheets");
  const [loaded, problem] = useLoaded(() =>
    Promise.all([choicesWith(wantedRules()), client.listSheets()]),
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
      <Alert text={problem} />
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
  const [rules, setRules] = useState(() => wantedRules());
  const gone = !choices.some(({ id }) => id === rules);
  const [players, setPlayers] = useState(4);
  const [heading, setHeading] = useState<Heading>({ title: "", names: ["", "", "", "", ""] });
  const [refusal, setRefusal] = useState("");
  const [adding, setAdding] = useState<boolean | null>(null);
  const id = useMemo(newId, [rules, players, heading, adding]);
  const chosen = choices.find((choice) => choice.id === rules);
  const game = chosen?.game ?? DEFAULT_GAME;
  const usual = chosen?.added_points ?? null;

  const start = (event: Event) => {
    event.preventDefault();
    if (gone) return setRefusal("Choose the rules first.");
    rememberRules(rules);
    const names = heading.names.slice(0, players);
    const wanted = { id, rules, title: heading.title, names, added_points: adding };
    client
      .startSheet({ body: wanted })
      .then(thenTo(editPath), (error: Error) => setRefusal(error.message));
  };
  return (
    <form class="tally-card paper" onSubmit={start}>
      <h2>Start a new sheet</h2>
      {gone && <Alert standing text={rulesGone()} />}
      <RulesSelect
        choices={choices}
        value={rules}
        onPick={({ id }) => {
          setRules(id);
          setAdding(null);
        }}
      />
      {usual !== null && <ScoringChoice adding={adding ?? usual} onPick={setAdding} />}
      {(adding ?? usual) && (
        <p>
          Nobody pays. The winner, and anyone fishing for a special hand, adds an award set by the
          hand’s value.
        </p>
      )}
      <Choice
        legend="Players"
        options={[
          [3, "Three"],
          [4, "Four"],
          [5, "Five"],
        ]}
        value={players}
        onPick={setPlayers}
      />
      {players === 3 && (
        <p>
          Use all the tiles. {presentation(game).showsWinds && "Nobody is North. "}A{" "}
          {presentation(game).round} ends when the deal has passed three times.
        </p>
      )}
      {players === 5 && (
        <p>When the deal passes, the old dealer sits out and the fifth player takes that chair.</p>
      )}
      <Names
        heading={heading}
        labels={[...presentation(game).sheet.seats, "Sits out first"].slice(0, players)}
        onChange={setHeading}
      />
      <Alert text={refusal} />
      <button type="submit" class="button gold">
        Start the sheet
      </button>
    </form>
  );
}
