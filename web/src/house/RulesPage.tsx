import { useEffect, useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Confirm } from "../app/Confirm";
import { ON_DEVICE } from "../app/edition";
import { usePage } from "../app/hooks";
import { Notice } from "../app/Notice";
import {
  currentFragment,
  currentQuery,
  navigate,
  onFragmentChange,
  reload,
  replaceQuery,
  thenTo,
} from "../app/navigation";
import { Problem } from "../app/Problem";
import { Link, type PageProps } from "../app/router";
import { useLoaded } from "../app/useLoaded";
import { Download } from "../devices/Download";
import { client, files } from "../operations.gen";
import type { HouseLinks, HouseRules } from "../protocol.gen";
import { CopyDialog } from "../share/CopyDialog";
import { ShareDialog } from "../share/ShareDialog";
import { forget, keep, keptKey } from "./choices";
import { Differences } from "./Differences";
import { beginDraft, copyName, drafts, keepDraft } from "./drafts";
import { useWarnings, Warnings } from "./Warnings";

async function load(id: string): Promise<[HouseRules, HouseLinks]> {
  const rules = await client.showRules({ rulesId: id });
  const given = currentFragment().slice(0, 99);
  const linksFor = (key: string) => client.shareRules({ rulesId: id, body: { key } });
  let key = rules.key || given;
  let links = await linksFor(key);
  if (!links.edit && keptKey(id)) {
    key = keptKey(id);
    links = await linksFor(key);
  }
  if (!links.edit) key = "";
  if (!rules.key) keep({ id, key });
  // Once the key is kept, the address is safe to pass on.
  if (given && (rules.key || keptKey(id))) replaceQuery("");
  return [{ ...rules, key }, links];
}

/** Saved rules, for their owner and for anyone with the link. */
export function RulesPage({ params: { id = "" } }: PageProps) {
  const [loaded, problem] = useLoaded(() => load(id));
  // The link to edit may be opened over the link to read.
  useEffect(() => onFragmentChange(reload), []);
  if (problem)
    return (
      <Notice title="These rules cannot be shown">
        {problem}
        {ON_DEVICE &&
          " Rules stay on the device that made them. Share, on that device, sends a copy."}
      </Notice>
    );
  return loaded && <Saved rules={loaded[0]} links={loaded[1]} />;
}

function Saved({ rules, links }: { rules: HouseRules; links: HouseLinks }) {
  const { id, key, revision, data, differences } = rules;
  const [asking, setAsking] = useState<"share" | "remove" | null>(null);
  const [problem, setProblem] = useState("");
  usePage(String(data.name), String(data.game));
  const warnings = useWarnings(key ? data : null);
  const drop = () => {
    forget(id);
    keepDraft(id, undefined);
  };
  const takeOff = () => {
    drop();
    navigate("/rules", { replace: true });
  };
  const remove = () => {
    setAsking(null);
    client
      .removeRules({ rulesId: id, body: { key, revision } })
      .then(drop)
      .then(
        thenTo(() => "/rules", { replace: true }),
        (error: Error) => setProblem(error.message),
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
      {currentQuery().has("file") && (
        <section class="paper" role="status">
          That file holds these rules, which are already on your list.
        </section>
      )}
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
      <Warnings lines={warnings} />
      <Problem text={problem} />
      <section class="paper house-actions" aria-label="Look after these rules">
        {key && (
          <Link href={`/rules/${id}/edit`} class="button gold">
            {drafts()[id] ? "Carry on changing" : "Change"}
          </Link>
        )}
        <Button onPress={() => setAsking("share")}>Share</Button>
        <Button onPress={() => navigate(beginDraft(rules, { name: copyName(data) }))}>
          Make a copy
        </Button>
        <Download file={files.downloadRules({ rulesId: id })}>Download</Download>
        {key ? (
          <Button onPress={() => setAsking("remove")}>Remove</Button>
        ) : (
          <Button onPress={takeOff}>Take off my list</Button>
        )}
      </section>
      {asking === "share" && ON_DEVICE && (
        <CopyDialog kind="rules" source={id} onClose={() => setAsking(null)} />
      )}
      {asking === "share" && !ON_DEVICE && (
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
          about={`${ON_DEVICE ? "Copies that you have shared still open" : "Their links will stop working for everyone"}. Games and score sheets already begun keep their rules.`}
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
