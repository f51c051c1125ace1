import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { usePage } from "../app/hooks";
import { newId } from "../app/ids";
import { reload, thenTo } from "../app/navigation";
import { Problem } from "../app/Problem";
import { Link } from "../app/router";
import { recall, remember } from "../app/storage";
import { Tick } from "../app/Tick";
import { useLoaded } from "../app/useLoaded";
import { count } from "../app/words";
import { DEFAULT_GAME } from "../games";
import { HandPicker, handsOf } from "../hands";
import { rulesChoices } from "../house/choices";
import { RulesSelect } from "../house/RulesSelect";
import { bounds, client } from "../operations.gen";
import { Picture } from "../rulebook/parts";
import { useBook } from "../rulebook/source";
import { tickable, withOnly } from "./list";
import "../rulebook/rulebook.css";
import "./shortlist.css";

/** Kept on the device until it is saved. With its `id`, a save that is sent twice makes one copy. */
type Draft = { id: string; rules: string; name: string; ticked: string[] };
const KEPT = "short-list";

function keptDraft(): Draft {
  const kept = recall(KEPT) as Partial<Draft> | null;
  const texts = [kept?.id, kept?.rules, kept?.name].every((each) => typeof each === "string");
  if (texts && Array.isArray(kept?.ticked)) return kept as Draft;
  return { id: newId(), rules: DEFAULT_GAME, name: "", ticked: [] };
}

export function ShortListPage() {
  usePage("A short list of hands");
  const [draft, setDraft] = useState(keptDraft);
  const [choices, unloaded, again] = useLoaded(rulesChoices);
  const change = (changes: Partial<Draft>) =>
    setDraft((before) => {
      const next = { ...before, ...changes };
      remember(KEPT, next);
      return next;
    });
  const offered = choices?.filter(({ game }) => game === DEFAULT_GAME);
  // The rules of a kept draft may since have been removed.
  const rules = offered?.some(({ id }) => id === draft.rules) ? draft.rules : DEFAULT_GAME;
  return (
    <main class="short-list">
      <header>
        <h1>A short list of hands</h1>
        <Link href="/learn" class="button">
          Learn
        </Link>
      </header>
      <Problem text={unloaded} retry={again} />
      {offered && (
        <>
          <section class="paper">
            <p>
              Tick about a dozen hands for your class. You get house rules with only those and the
              ordinary hands, to play, share and print. Or use{" "}
              <Link href="/rulebook/card?rules=beginners">our dozen for beginners</Link>.
            </p>
            <RulesSelect
              choices={offered}
              value={rules}
              onPick={({ id }) => change({ rules: id })}
            />
            <label class="field">
              Name of your list
              <input
                type="text"
                value={draft.name}
                placeholder={UNNAMED}
                maxLength={bounds.longestTitle}
                onInput={(event) => change({ name: event.currentTarget.value })}
              />
            </label>
          </section>
          <Ticks key={rules} draft={{ ...draft, rules }} onTicks={(ticked) => change({ ticked })} />
        </>
      )}
    </main>
  );
}

const UNNAMED = "Our class";

function Ticks({ draft, onTicks }: { draft: Draft; onTicks: (ticked: string[]) => void }) {
  const { book, problem: noBook } = useBook(draft.rules);
  const [source, noRules, again] = useLoaded(() => client.showRules({ rulesId: draft.rules }));
  const [problem, setProblem] = useState("");
  if (!book || !source) return <Problem text={noBook ?? noRules} retry={noBook ? reload : again} />;
  const ids = tickable(source.data);
  const hands = handsOf(book).filter(({ id }) => ids.includes(id));
  // Ticks for hands that these rules lack are kept, for a return to the other rules.
  const ticked = hands.filter(({ id }) => draft.ticked.includes(id)).map(({ id }) => id);
  const save = async () => {
    if (ticked.length === 0) return setProblem("Tick at least one hand.");
    const data = {
      ...withOnly(source.data, ticked),
      name: draft.name.trim() || UNNAMED,
      description: `A short list of ${count(ticked.length, "hand")}, and the ordinary hands.`,
    };
    const show = thenTo((id: string) => `/rules/${id}`);
    try {
      const { id } = await client.createRules({ body: { id: draft.id, data } });
      remember(KEPT, null);
      show(id);
    } catch (error) {
      setProblem((error as Error).message);
    }
  };
  const tick = (id: string, on: boolean) => {
    setProblem("");
    onTicks([...draft.ticked.filter((each) => each !== id), ...(on ? [id] : [])]);
  };
  return (
    <>
      <section class="paper">
        <HandPicker
          hands={hands}
          keyOf={({ id }) => id}
          row={({ id, name, also, value, groups }) => (
            <div class="short-list-hand">
              <Tick
                label={name}
                hint={[value, ...also].join(" · ")}
                on={ticked.includes(id)}
                onTick={(on) => tick(id, on)}
              />
              <Picture groups={groups} game={book.game} />
            </div>
          )}
        />
      </section>
      <footer class="paper">
        <Problem text={problem} />
        <b role="status">{ticked.length} ticked</b>
        <Button look="gold" onPress={save}>
          Save the list
        </Button>
      </footer>
    </>
  );
}
