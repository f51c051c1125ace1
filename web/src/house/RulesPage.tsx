import { useEffect, useState } from "preact/hooks";
import { api } from "../app/api";
import { Button } from "../app/Button";
import { Confirm } from "../app/Confirm";
import { usePage } from "../app/hooks";
import { Problem } from "../app/Problem";
import { Link, Notice, navigate, type PageProps } from "../app/router";
import { useLoaded } from "../app/useLoaded";
import type { HouseLinks, HouseRules } from "../protocol.gen";
import { ShareDialog } from "../share/ShareDialog";
import { forget, keep, keptKey } from "./choices";
import { Differences } from "./Differences";
import { beginDraft, copyName, drafts, keepDraft } from "./drafts";

async function load(id: string): Promise<[HouseRules, HouseLinks]> {
  const rules = await api<HouseRules>(`/house/${id}`);
  const given = location.hash.slice(1, 100);
  const linksFor = (key: string) => api<HouseLinks>(`/house/${id}/links`, { key });
  let key = rules.key || given;
  let links = await linksFor(key);
  if (!links.edit && keptKey(id)) {
    key = keptKey(id);
    links = await linksFor(key);
  }
  if (!links.edit) key = "";
  if (!rules.key) keep(id, key);
  // Once the key is kept, the address is safe to pass on.
  if (given && (rules.key || keptKey(id))) history.replaceState(null, "", location.pathname);
  return [{ ...rules, key }, links];
}

/** Saved rules, for their owner and for anyone with the link. */
export function RulesPage({ params: { id = "" } }: PageProps) {
  const [loaded, problem] = useLoaded(() => load(id));
  // The link to edit may be opened over the link to read.
  useEffect(() => {
    const reload = () => location.reload();
    addEventListener("hashchange", reload);
    return () => removeEventListener("hashchange", reload);
  }, []);
  if (problem) return <Notice title="These rules cannot be shown">{problem}</Notice>;
  return loaded && <Saved rules={loaded[0]} links={loaded[1]} />;
}

function Saved({ rules, links }: { rules: HouseRules; links: HouseLinks }) {
  const { id, key, revision, data, differences } = rules;
  const [asking, setAsking] = useState<"share" | "remove" | null>(null);
  const [problem, setProblem] = useState("");
  usePage(String(data.name), String(data.game));
  const gone = () => {
    forget(id);
    keepDraft(id, undefined);
    navigate("/rules", { replace: true });
  };
  const remove = () => {
    setAsking(null);
    api(`/house/${id}/remove`, { key, revision }).then(gone, (error: Error) =>
      setProblem(error.message),
    );
  };
  const link = (path: string, words: string, look = "plain") => (
    <Link href={`${path}?rules=${id}`} class={`button ${look}`}>
      {words}
    </Link>
  );
  return (
    <main class="house">
      <header>
        <div>
          <h1>{String(data.name)}</h1>
          <p>{String(data.description)}</p>
        </div>
        <Link href="/rules" class="button">
          All rules
        </Link>
      </header>
      <section class="paper house-actions" aria-label="Use these rules">
        {link("/", "Play", "gold")}
        {link("/rulebook", "Rulebook")}
        {link("/rulebook/card", "Card of hands")}
        {link("/scorer", "Scorer")}
        {link("/finder", "Hand finder")}
        {link("/sheets", "Score sheet")}
      </section>
      <section class="paper">
        <h2>How they differ from {rules.preset_name}</h2>
        {differences.length > 0 ? (
          <Differences lines={differences} />
        ) : (
          <p>Only in name, so far.</p>
        )}
      </section>
      <Problem text={problem} />
      <section class="paper house-actions" aria-label="Look after these rules">
        {key && (
          <Link href={`/rules/${id}/edit`} class="button gold">
            {drafts()[id] ? "Carry on changing" : "Change"}
          </Link>
        )}
        <Button onPress={() => setAsking("share")}>Share</Button>
        <Button onPress={() => beginDraft(rules, { name: copyName(data) })}>Make a copy</Button>
        <a class="button plain" href={`/api/house/${id}/rules.toml`} download>
          Download
        </a>
        {key ? (
          <Button onPress={() => setAsking("remove")}>Remove</Button>
        ) : (
          <Button onPress={gone}>Take off my list</Button>
        )}
      </section>
      {asking === "share" && (
        <ShareDialog
          title="Share these rules"
          offers={offersOf(links)}
          localOnly={links.local_only}
          onClose={() => setAsking(null)}
        />
      )}
      {asking === "remove" && (
        <Confirm
          title={`Remove ${data.name}?`}
          about="Their links will stop working for everyone. Games and score sheets already begun keep their rules."
          action="Remove them"
          onYes={remove}
          onNo={() => setAsking(null)}
        />
      )}
    </main>
  );
}

const offersOf = (links: HouseLinks) => [
  {
    purpose: "Play by them",
    about: "Whoever has this link can play by the rules or make a copy, but cannot change them.",
    link: links.read,
    qr: links.read_qr,
  },
  {
    purpose: "Change them",
    about: "Whoever has this link can change or remove your rules. Use it for your other devices.",
    link: links.edit,
    qr: links.edit_qr,
  },
];
