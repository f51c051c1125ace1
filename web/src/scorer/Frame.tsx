import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api } from "../app/api";
import { usePage } from "../app/hooks";
import { Link } from "../app/router";
import { Tick } from "../app/Tick";
import { useAnswer } from "../app/useAnswer";
import { rulesChoices } from "../house/choices";
import { RulesSelect } from "../house/RulesSelect";
import type { Kit, Piece, RulesChoice } from "../protocol.gen";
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
  const all = Object.fromEntries(new URLSearchParams(location.search));
  const { rules = "australian", goulash, hand = "", ...rest } = all;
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
  const kit = useAnswer<Kit>("/scorer/kit", { rules }).answer;
  usePage(props.title, kit?.game);

  useEffect(() => {
    // Without the list the page still works, and says so itself if Sparrow is out of reach.
    rulesChoices().then(setChoices, () => {});
    if (!hand) return;
    api<Piece[]>("/scorer/read", { rules: first.rules, goulash: first.goulash, hand })
      .then(
        (pieces) => setRequest({ ...first, pieces }),
        (error: Error) => setUnread({ text: hand, problem: error.message }),
      )
      .finally(() => setReading(false));
  }, [first, hand]);

  const change = (changes: Partial<Request>) => {
    const next = { ...request, ...changes };
    setRequest(next);
    setUnread(undefined);
    try {
      history.replaceState(null, "", query(next));
    } catch {
      // Safari refuses very frequent changes of address. The share button does not depend on it.
    }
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
          <RulesSelect
            choices={choices}
            value={rules}
            onPick={({ id, game }) =>
              // The same tiles can be scored by other rules of the same game.
              change(
                game === kit?.game
                  ? { rules: id, goulash: false }
                  : { rules: id, goulash: false, pieces: [], answers: {} },
              )
            }
          />
        </div>
      </header>
      {!reading && <div key={rules}>{props.children({ request, unread, change })}</div>}
    </main>
  );
}
