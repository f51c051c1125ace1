import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { usePage } from "../app/hooks";
import { currentQuery, reload, replaceQuery } from "../app/navigation";
import { Problem } from "../app/Problem";
import { Link } from "../app/router";
import { Tick } from "../app/Tick";
import { useAnswer } from "../app/useAnswer";
import { DEFAULT_GAME } from "../games";
import { RulesSelect } from "../house/RulesSelect";
import { client } from "../operations.gen";
import type { RulesChoice } from "../protocol.gen";
import { copyRoute, isCarried } from "../share/carried";
import { choicesWith, rememberRules, rulesGone, wantedRules } from "./lastRules";
import { written } from "./pieces";
import type { Answers, Draft } from "./Questions";

export type Request = Draft & { rules: string; goulash: boolean };
type Unread = { text: string; problem: string };

/** The whole request, with the fields named as the command line names them. */
export function query({ rules, goulash, pieces, answers }: Request): string {
  const fields = Object.entries({ rules, goulash, hand: written(pieces), ...answers });
  return `?${new URLSearchParams(fields.flatMap(([k, v]) => (v ? [[k, String(v)]] : [])))}`;
}

function linked(): [Request, string] {
  const all = Object.fromEntries(currentQuery());
  // A link with a hand means the same on every device.
  const { rules = all.hand ? DEFAULT_GAME : wantedRules(), goulash, hand = "", ...rest } = all;
  const answers: Answers = {};
  for (const [field, value] of Object.entries(rest)) answers[field] = value === "true" || value;
  return [{ rules, goulash: goulash === "true", pieces: [], answers }, hand];
}

export type Framed = {
  request: Request;
  unread: Unread | undefined;
  change: (changes: Partial<Request>) => void;
};

/** A page about one hand, which it keeps in its address. */
export function Frame(props: { title: string; children: (framed: Framed) => ComponentChildren }) {
  const [[first, hand]] = useState(linked);
  const [request, setRequest] = useState(first);
  const [reading, setReading] = useState(!!hand);
  const [unread, setUnread] = useState<Unread>();
  const [choices, setChoices] = useState<RulesChoice[]>([]);
  const { rules, goulash } = request;
  const { answer: kit, problem } = useAnswer(client.showKit, { rules });
  const offered = choices.some(({ id }) => id === rules);
  const gone = !!problem && choices.length > 0 && !offered;
  usePage(props.title, kit?.game);

  useEffect(() => {
    // Without the list the page still works, and says so itself if Sparrow is out of reach.
    choicesWith(first.rules).then(setChoices, () => {});
    if (!hand) return;
    client
      .readHand({ body: { rules: first.rules, goulash: first.goulash, hand } })
      .then(
        (pieces) => setRequest({ ...first, pieces }),
        (error: Error) => setUnread({ text: hand, problem: error.message }),
      )
      .finally(() => setReading(false));
  }, [first, hand]);

  const change = (changes: Partial<Request>) => {
    const next = { ...request, ...changes };
    setRequest(next);
    if (choices.some(({ id }) => id === next.rules)) rememberRules(next.rules);
    setUnread(undefined);
    try {
      replaceQuery(query(next));
    } catch {
      // Safari refuses very frequent changes of address. The share button does not depend on it.
    }
  };
  const pick = ({ id, game }: RulesChoice) => {
    if (gone && hand) {
      // The link's hand has yet to be read.
      const fields = currentQuery();
      fields.set("rules", id);
      replaceQuery(`?${fields}`);
      reload();
    } else if (game === kit?.game) {
      // The same tiles can be scored by other rules of the same game.
      change({ rules: id, goulash: false });
    } else change({ rules: id, goulash: false, pieces: [], answers: {} });
  };
  return (
    <main class="scorer-page">
      <header>
        <Link href="/" class="button">
          Home
        </Link>
        <h1>{props.title}</h1>
        {kit?.has_goulash && (
          <Tick label="Goulash" on={goulash} onTick={(on) => change({ goulash: on })} />
        )}
        <div class="scorer-game">
          <RulesSelect choices={choices} value={rules} onPick={pick} />
        </div>
      </header>
      {gone && <Problem text={rulesGone()} />}
      {offered && isCarried(rules) && (
        <p class="problem paper" role="status">
          These house rules came with the hand, and are not on your list.{" "}
          <Link href={copyRoute(rules)} class="button">
            See the rules
          </Link>
        </p>
      )}
      {!reading && !gone && <div key={rules}>{props.children({ request, unread, change })}</div>}
    </main>
  );
}
