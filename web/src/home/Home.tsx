import { useEffect, useState } from "preact/hooks";
import { api } from "../app/api";
import { Button } from "../app/Button";
import { usePage } from "../app/hooks";
import { NameField } from "../app/NameField";
import { Problem } from "../app/Problem";
import { Link, navigate } from "../app/router";
import { SettingsDialog } from "../app/SettingsDialog";
import { changeSettings, useSettings } from "../app/settings";
import { rulesChoices } from "../house/choices";
import type { NewTable, RulesChoice, TableSummary } from "../protocol.gen";
import { GameCard, type GameChoice } from "./GameCard";
import { Shortcuts } from "./Shortcuts";
import { Unfinished } from "./Unfinished";

const GAMES = ["australian", "monster"] as const;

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
  const learn = rules.length > 0 && (
    <Shortcuts title="New to the game?" shortcuts={lessons(tables)} />
  );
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
        <div class="errands">
          <NameField
            class="name"
            name={name}
            onName={(typed) => changeSettings({ name: typed })}
            placeholder="Optional"
          />
          <Link href="/join" class="button gold">
            Join with a code
          </Link>
          <Link href="/history" class="button">
            History
          </Link>
          <Button onPress={() => setInSettings(true)}>Settings</Button>
        </div>
      </header>
      <Problem text={problem} retry={rules.length === 0 ? load : undefined} />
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
      {rules.length > 0 && <Shortcuts title="For your club or a real table" shortcuts={AIDS} />}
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

function lessons(tables: TableSummary[]) {
  const lesson = (game: string, tile: string, name: string) => {
    const latest = tables.find((table) => table.lesson && table.game === game);
    const begun = latest?.finished
      ? "Done! Take it again if you like"
      : "Carry on where you stopped";
    const about = latest ? begun : "A guided first game, about five minutes";
    return { href: `/learn/${game}`, tile, name, about };
  };
  return [
    lesson("australian", "1s", "Learn Australian Mah Jong"),
    lesson("monster", "witch", "Learn Monster Mahjong"),
  ];
}
