import { useEffect, useState } from "preact/hooks";
import { Button } from "../app/Button";
import { ON_DEVICE } from "../app/edition";
import { usePage } from "../app/hooks";
import { NameField } from "../app/NameField";
import { publicFile, thenTo } from "../app/navigation";
import { Problem } from "../app/Problem";
import { Link } from "../app/router";
import { SettingsDialog } from "../app/SettingsDialog";
import { changeSettings, useSettings } from "../app/settings";
import { earlyAnswer } from "../app/transport";
import { SafariNotice } from "../backup/SafariNotice";
import { GAMES } from "../games";
import { rulesChoices } from "../house/choices";
import { missingRules } from "../house/missing";
import { client } from "../operations.gen";
import type { NewTable, RulesChoice, TableSummary } from "../protocol.gen";
import { GameCard, type GameChoice } from "./GameCard";
import { OfflineStatus } from "./OfflineStatus";
import { Shortcuts } from "./Shortcuts";
import { Unfinished } from "./Unfinished";
import "./home.css";

export function Home() {
  usePage("");
  const { name, speed } = useSettings();
  const [rules, setRules] = useState(earlyRules);
  const [tables, setTables] = useState(() => earlyAnswer<TableSummary[]>("list_tables") ?? []);
  const [problem, setProblem] = useState("");
  const [missing, setMissing] = useState("");
  const [starting, setStarting] = useState(false);
  const [inSettings, setInSettings] = useState(false);

  const load = () => {
    setProblem("");
    // Both at once, so that nothing moves under a finger when the second arrives.
    const mine = client.listTables().catch((error: Error) => {
      setProblem(error.message);
      return [];
    });
    Promise.all([rulesChoices(), mine]).then(
      ([choices, all]) => {
        setMissing(missingRules(choices, GAMES));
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
    client.openTable({ body }).then(
      thenTo((table) => `/table/${table.id}`),
      (error: Error) => {
        setProblem(error.message);
        setStarting(false);
        scrollTo(0, 0);
      },
    );
  };

  // Someone who pressed Play and came straight back may well be looking for the lessons.
  const hasPlayed = tables.some(
    (table) => !table.lesson && !table.practising && table.progress.length > 1,
  );
  const unfinished = tables.filter((table) => !table.finished && !table.lesson);
  const drop = (id: string) => setTables((all) => all.filter((table) => table.id !== id));
  const learn = rules.length > 0 && <Shortcuts title="New to the game?" shortcuts={LEARN} />;
  // It would push Play off a newcomer's screen, so it comes first only with a game to lose.
  const safety = ON_DEVICE && rules.length > 0 && <SafariNotice />;
  return (
    <main class="home">
      <header>
        <div class="brand">
          <img src={publicFile("icon.svg")} alt="" />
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
          <Link href="/join" class="button join">
            Join with a code
          </Link>
          <Link href="/history" class="button">
            History
          </Link>
          <Button onPress={() => setInSettings(true)}>Settings</Button>
        </div>
      </header>
      <OfflineStatus />
      <Problem text={problem} retry={rules.length === 0 ? load : undefined} />
      <Problem text={missing} />
      {unfinished.length > 0 && <Unfinished tables={unfinished} onRemoved={drop} />}
      {tables.length > 0 && safety}
      {!hasPlayed && learn}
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
      {tables.length === 0 && safety}
      {hasPlayed && learn}
      {rules.length > 0 && <Shortcuts title="For your club or a real table" shortcuts={AIDS} />}
      {inSettings && <SettingsDialog onClose={() => setInSettings(false)} />}
    </main>
  );
}

/** None if they lack the rules to be chosen, since a tap would then start the wrong game. */
function earlyRules(): RulesChoice[] {
  const early = earlyAnswer<RulesChoice[]>("list_rules");
  return early && !missingRules(early, GAMES) ? early : [];
}

const AIDS = [
  { href: "/scorer", tile: "Gd", name: "Scorer", about: "Tap in a hand and see its score" },
  { href: "/finder", tile: "1s", name: "Hand finder", about: "See what a rack could become" },
  { href: "/sheets", tile: "E", name: "Score sheets", about: "Keep the totals, and who pays whom" },
  {
    href: "/events",
    tile: "Rd",
    name: "Club days",
    about: "Draw the tables and keep the standings",
  },
  { href: "/rules", tile: "1f", name: "House rules", about: "Make the game your club’s own" },
  {
    href: "/shared",
    tile: "2f",
    name: "Open a shared copy",
    about: "A link or file that someone sent you",
  },
];

const LEARN = [
  {
    href: "/learn",
    tile: "1s",
    name: "Learn to play",
    about: "Short lessons from the very start, and ways to practise",
  },
];
