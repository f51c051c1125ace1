import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../app/Button";
import { usePage } from "../app/hooks";
import { onNavigate, pageNote, pageStep, replaceQuery } from "../app/navigation";
import { Problem } from "../app/Problem";
import { Link } from "../app/router";
import { remember } from "../app/storage";
import { onKeptValues } from "../app/transport";
import { useLoaded } from "../app/useLoaded";
import { count } from "../app/words";
import { linkedRules } from "../house/choices";
import { RulesSelect } from "../house/RulesSelect";
import { choicesWith, rulesGone, wantedRules } from "../scorer/lastRules";
import { Question } from "./Question";
import { answer, begin, missesOf, type Sitting, today } from "./round";
import { Summary } from "./Summary";
import { due, TOPICS, type Topic } from "./schedule";
import "./drills.css";

const LAST_RULES = "rules.drills";
const noted = () => pageNote.read<Sitting>("drills") ?? null;

export function DrillsPage() {
  const [rules, setRules] = useState(() => wantedRules(LAST_RULES));
  const [choices, unlisted, relist] = useLoaded(() => choicesWith(rules));
  const [sitting, setSitting] = useState(noted);
  const [problem, setProblem] = useState("");
  const [busy, setBusy] = useState(false);
  const [, setKept] = useState({});
  const chosen = choices?.find(({ id }) => id === rules);
  usePage("Drills", sitting?.round.game ?? chosen?.game);
  useLayoutEffect(() => onNavigate(() => setSitting(noted())), []);
  useEffect(() => void onKeptValues(() => setKept({})), []);

  const change = (how: (now: Sitting) => Sitting) => {
    const now = noted();
    if (!now) return;
    const next = how(now);
    pageNote.write("drills", next);
    setSitting(next);
    if (next.at !== now.at) scrollTo(0, 0);
  };
  const start = async (topic: Topic | null) => {
    let left = false;
    const stop = onNavigate(() => {
      left = true;
    });
    setProblem("");
    setBusy(true);
    try {
      const drills = await begin(sitting?.rules ?? rules, topic);
      if (left) return;
      if (noted()) pageNote.write("drills", drills);
      else pageStep.enter({ drills });
      setSitting(drills);
      scrollTo(0, 0);
    } catch (error) {
      setProblem((error as Error).message);
    } finally {
      stop();
      setBusy(false);
    }
  };

  if (sitting) {
    const { round, given, at } = sitting;
    const question = round.questions[at];
    return (
      <main class="drills-page">
        <header>
          <Button onPress={() => noted() && pageStep.leave()}>Drills</Button>
          <h1>{question ? `Question ${at + 1} of ${round.questions.length}` : "Your round"}</h1>
        </header>
        <Problem text={problem} />
        {question ? (
          <Question
            key={at}
            question={question}
            given={given[at]}
            onward={at + 1 < round.questions.length ? "Next question" : "See how you did"}
            onAnswer={(picked) => change((now) => (now.at === at ? answer(now, picked) : now))}
            onNext={() => change((now) => ({ ...now, at: at + 1 }))}
          />
        ) : (
          <Summary sitting={sitting} onAgain={() => start(sitting.topic)} />
        )}
      </main>
    );
  }

  const misses = missesOf(rules);
  const waiting = due(misses, today());
  const ready = !busy && !!chosen;
  return (
    <main class="drills-page">
      <header>
        <Link href="/learn" class="button">
          Learn
        </Link>
        <h1>Drills</h1>
      </header>
      <Problem text={unlisted} retry={relist} />
      <Problem text={choices && !chosen ? rulesGone() : problem} />
      <section class="drills-card paper" aria-busy={busy}>
        <p>A short round of questions. Any that you get wrong come back until you know them.</p>
        <RulesSelect
          choices={choices ?? []}
          value={rules}
          onPick={({ id }) => {
            setRules(id);
            setProblem("");
            remember(LAST_RULES, id);
            if (linkedRules()) replaceQuery("");
          }}
        />
        <div class="drills-topics">
          <Button look="gold" armed={ready} onPress={() => start(null)}>
            Some of each
          </Button>
          {Object.entries(TOPICS).map(([topic, title]) => {
            const back = waiting.filter((key) => key.topic === topic).length;
            return (
              <Button key={topic} armed={ready} onPress={() => start(topic as Topic)}>
                {title} {back > 0 && <small>{back} to try again</small>}
              </Button>
            );
          })}
        </div>
        <p role="status">
          {busy
            ? "Setting the questions…"
            : misses.length > waiting.length &&
              `${count(misses.length - waiting.length, "question")} will come back another day.`}
        </p>
      </section>
    </main>
  );
}
