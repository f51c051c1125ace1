import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Confirm } from "../app/Confirm";
import { usePage } from "../app/hooks";
import { Notice } from "../app/Notice";
import { navigate, thenTo } from "../app/navigation";
import { Link, type PageProps } from "../app/router";
import { useLoaded } from "../app/useLoaded";
import { count } from "../app/words";
import { client } from "../operations.gen";
import type { HouseRules } from "../protocol.gen";
import { Builder } from "./Builder";
import { Clash } from "./Clash";
import { keptKey } from "./choices";
import {
  beginDraft,
  copyName,
  type Data,
  type Draft,
  drafts,
  keepDraft,
  NEW,
  same,
  valueIn,
} from "./drafts";
import { Form } from "./Form";
import { fault } from "./fields";
import { followingLimit, limitOf } from "./shares";
import { useWarnings, Warnings } from "./Warnings";

export function EditorPage({ params: { id: slot = "" } }: PageProps) {
  const [draft, problem] = useLoaded(async (): Promise<Draft> => {
    const kept = drafts()[slot];
    if (kept) return kept;
    if (slot.startsWith(NEW))
      throw new Error("It has been saved or thrown away, or is on another device.");
    const from = await client.showRules({ rulesId: slot });
    if (!(from.key || keptKey(slot))) throw new Error("Only their owner can change them.");
    return { from, data: from.data, building: null };
  });
  if (problem) return <Notice title="These rules cannot be edited here">{problem}</Notice>;
  return draft && <Editor slot={slot} first={draft} />;
}

function Editor({ slot, first }: { slot: string; first: Draft }) {
  const [draft, setDraft] = useState(first);
  const [open, setOpen] = useState("");
  const [problem, setProblem] = useState("");
  const [saving, setSaving] = useState(false);
  const [leaving, setLeaving] = useState(false);
  const [theirs, setTheirs] = useState<HouseRules | null>(null);
  const [failed, setFailed] = useState(false);
  const { from, data, building } = draft;
  const unsaved = ({ from, data }: Draft) => !from.id || !same(from.data, data);
  usePage("Edit house rules", String(data.game));
  const halfTyped = from.sections.some(({ options }) =>
    options.some((option) => fault(option, valueIn(data, option))),
  );
  const warnings = useWarnings(halfTyped || building ? null : data);
  const moved = followingLimit(data, from.usual);
  const leftBehind = limitOf(data) !== limitOf(from.usual) && !same(moved, data);

  // The form comes back where it was left.
  const scrolled = useRef(0);
  const searches = useRef({});
  useLayoutEffect(() => scrollTo(0, building ? 0 : scrolled.current), [!building]);
  useLayoutEffect(() => {
    document.querySelector(".house-fold [aria-expanded=true]")?.scrollIntoView({ block: "start" });
  }, [open]);

  const change = (changes: Partial<Draft>) => {
    const next = { ...draft, ...changes };
    setDraft(next);
    setProblem("");
    keepDraft(slot, unsaved(next) || next.building ? next : undefined);
  };
  const drop = () => keepDraft(slot, undefined);
  const leave = () => {
    drop();
    navigate(from.id ? `/rules/${from.id}` : "/rules", { replace: true });
  };
  const copy = () => {
    drop();
    navigate(beginDraft(from, { ...data, name: copyName(data) }));
  };

  /** If a number is wrong, shows which. */
  const sound = (data: Data) => {
    for (const { title, options } of from.sections) {
      for (const option of options) {
        const wrong = fault(option, valueIn(data, option));
        if (!wrong) continue;
        setOpen(title);
        setProblem(`${option.label}: ${wrong}`);
        return false;
      }
    }
    return true;
  };
  const save = async (data: Data, revision: number) => {
    setTheirs(null);
    if (!sound(data)) return;
    setSaving(true);
    const show = thenTo((id: string) => `/rules/${id}`, { replace: true });
    try {
      const key = from.key || keptKey(from.id);
      const saved = await (from.id
        ? client.saveRules({ rulesId: from.id, body: { data, key, revision } })
        : client.createRules({ body: { data, id: slot } }));
      drop();
      show(saved.id);
    } catch (error) {
      const latest = from.id
        ? await client.showRules({ rulesId: from.id }).catch(() => null)
        : null;
      if (latest && latest.revision !== revision) setTheirs(latest);
      else setProblem((error as Error).message);
      setFailed(!!from.id);
      setSaving(false);
    }
  };

  if (building) {
    return (
      <main class="house wide">
        <Builder
          data={data}
          usual={from.usual}
          building={building}
          onChange={(building) => change({ building })}
          onDone={(data, filed) =>
            change({
              data,
              building: null,
              from: { ...from, filings: { ...from.filings, ...filed } },
            })
          }
        />
      </main>
    );
  }
  return (
    <main class="house">
      <header>
        <div>
          <h1>{from.id ? "Change house rules" : "New house rules"}</h1>
          <p>Based on {from.preset_name}. Change only what your table does differently.</p>
        </div>
        <Link href="/rules" class="button">
          All rules
        </Link>
      </header>
      <Form
        from={from}
        data={data}
        open={open}
        searches={searches.current}
        onFold={setOpen}
        onChange={(data) => change({ data })}
        onOpen={(building) => {
          if (!sound(data)) return;
          scrolled.current = scrollY;
          change({ building });
        }}
      />
      <Warnings lines={warnings}>
        {leftBehind && (
          <>
            <p>Some fishing values or penalties are still those for the usual limit.</p>
            <Button onPress={() => change({ data: moved })}>Move them with the limit</Button>
          </>
        )}
      </Warnings>
      <div class="house-bar paper">
        <p role="status" class={problem ? "wrong" : undefined}>
          {problem || (warnings.length ? "" : unsaved(draft) ? "Not saved yet" : "No changes yet")}
        </p>
        {warnings.length > 0 && (
          <Button
            onPress={() =>
              document.querySelector(".house-warnings")?.scrollIntoView({ block: "center" })
            }
          >
            {count(warnings.length, "warning")}
          </Button>
        )}
        {problem && failed && <Button onPress={copy}>Keep as a copy</Button>}
        <Button onPress={() => (unsaved(draft) ? setLeaving(true) : leave())}>Cancel</Button>
        <Button look="gold" armed={!saving} onPress={() => save(data, from.revision)}>
          Save
        </Button>
      </div>
      {leaving && (
        <Confirm
          title="Throw away your changes?"
          action="Throw them away"
          onYes={leave}
          onNo={() => setLeaving(false)}
        />
      )}
      {theirs && (
        <Clash
          draft={draft}
          theirs={theirs}
          onCombine={(both) => save(both, theirs.revision)}
          onCopy={copy}
          onClose={() => setTheirs(null)}
        />
      )}
    </main>
  );
}
