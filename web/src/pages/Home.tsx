import { useEffect, useState } from "preact/hooks";
import { api } from "../app/api";
import { Button } from "../app/Button";
import { usePage } from "../app/hooks";
import { Link, navigate } from "../app/router";
import { SettingsDialog } from "../app/SettingsDialog";
import { changeSettings, useSettings } from "../app/settings";
import { listed, points } from "../app/words";
import { rulesChoices } from "../house/choices";
import { Learn } from "../lessons/Learn";
import type { NewTable, RulesChoice, TableSummary } from "../protocol.gen";
import { Tile } from "../tiles";
import { GameCard, type GameChoice } from "./GameCard";
import "./real-table.css";

const GAMES = ["australian", "monster"] as const;
const FEW = 2;

export function Home() {
  usePage("");
  const { name, speed } = useSettings();
  const [rules, setRules] = useState<RulesChoice[]>([]);
  const [tables, setTables] = useState<TableSummary[]>([]);
  const [problem, setProblem] = useState("");
  const [starting, setStarting] = useState(false);
  const [inSettings, setInSettings] = useState(false);

  const load = () => {
    setProblem("");
    // Both at once, so that nothing moves under a finger when the second arrives.
    const mine = api<TableSummary[]>("/tables").catch((error: Error) => {
      setProblem(error.message);
      return [];
    });
    Promise.all([rulesChoices(), mine]).then(
      ([choices, all]) => {
        setRules(choices);
        setTables(all);
      },
      (error: Error) => setProblem(error.message),
    );
  };
  useEffect(load, []);
  useEffect(() => {
    document.querySelector("[data-linked]")?.scrollIntoView({ block: "center" });
  }, [rules]);

  const start = (choice: GameChoice) => {
    setStarting(true);
    const body: NewTable = { ...choice, speed };
    api<TableSummary>("/tables", body).then(
      (table) => navigate(`/table/${table.id}`),
      (error: Error) => {
        setProblem(error.message);
        setStarting(false);
        scrollTo(0, 0);
      },
    );
  };

  const played = tables.filter((table) => !table.lesson && !table.practising);
  const unfinished = played.filter((table) => !table.finished);
  const learn = rules.length > 0 && <Learn tables={tables} />;
  return (
    <main class="home">
      <header>
        <div class="brand">
          <img src="/icon.svg" alt="" />
          <div>
            <h1>Sparrow</h1>
            <p>Pull up a chair. The tiles are ready.</p>
          </div>
        </div>
        <label class="field name">
          Your name
          <input
            type="text"
            value={name}
            maxLength={20}
            autocomplete="given-name"
            placeholder="Optional"
            onInput={(event) => changeSettings({ name: event.currentTarget.value })}
          />
        </label>
        <Link href="/join" class="button gold">
          Join with a code
        </Link>
        <Link href="/history" class="button">
          History
        </Link>
        <Button onPress={() => setInSettings(true)}>Settings</Button>
      </header>
      {problem && (
        <div class="problem paper" role="alert">
          {problem} {rules.length === 0 && <Button onPress={load}>Try again</Button>}
        </div>
      )}
      {played.length === 0 && learn}
      {unfinished.length > 0 && <Unfinished tables={unfinished} />}
      <div class="games">
        {GAMES.map((game) => {
          const [usual, ...others] = rules.filter((choice) => choice.game === game);
          return (
            usual && (
              <GameCard key={game} usual={usual} others={others} busy={starting} onStart={start} />
            )
          );
        })}
      </div>
      {played.length > 0 && learn}
      {rules.length > 0 && <RealTable />}
      {inSettings && <SettingsDialog onClose={() => setInSettings(false)} />}
    </main>
  );
}

const AIDS = [
  { href: "/scorer", tile: "Gd", name: "Scorer", about: "Tap in a hand and see its score" },
  { href: "/finder", tile: "1s", name: "Hand finder", about: "See what a rack could become" },
  { href: "/sheets", tile: "E", name: "Score sheets", about: "Keep the totals, and who pays whom" },
  { href: "/rules", tile: "1f", name: "House rules", about: "Make the game your club’s own" },
];

function RealTable() {
  return (
    <section class="real-table" aria-labelledby="real-table">
      <h2 id="real-table">For your club or a real table</h2>
      <ul>
        {AIDS.map(({ href, tile, name, about }) => (
          <li key={href}>
            <Link href={href} class="saved paper">
              <span class="emblem">
                <Tile tile={tile} decorative />
              </span>
              <span class="about">
                <b>{name}</b>
                <span class="small">{about}</span>
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

const when = (time: string) =>
  new Date(time).toLocaleString("en-AU", { dateStyle: "medium", timeStyle: "short" });

const others = ({ names, you }: TableSummary) =>
  listed(names.filter((name, seat) => name && seat !== you));

function Unfinished({ tables }: { tables: TableSummary[] }) {
  const [all, setAll] = useState(false);
  return (
    <section class="unfinished" aria-labelledby="unfinished">
      <h2 id="unfinished">Unfinished games</h2>
      <ul>
        {(all ? tables : tables.slice(0, FEW)).map((table) => (
          <li key={table.id} data-table={table.id}>
            <Link href={`/table/${table.id}`} class="saved paper">
              <span class="emblem">
                <Tile
                  tile={table.game === "monster" ? "vampire" : "Rd"}
                  game={table.game}
                  decorative
                />
              </span>
              <span class="about">
                <b>
                  {table.rules_name}
                  {table.practice && " (practice)"}
                </b>
                <span>
                  {table.deal === 0
                    ? "In the waiting room"
                    : `Deal ${table.deal}. You have ${points(table.totals[table.you] ?? 0)} points`}
                </span>
                <span class="small">
                  With {others(table) || "nobody yet"} · {when(table.played_at)}
                </span>
              </span>
              <span class="button gold">Carry on</span>
            </Link>
          </li>
        ))}
      </ul>
      {!all && tables.length > FEW && (
        <Button onPress={() => setAll(true)}>Show all {tables.length}</Button>
      )}
    </section>
  );
}
