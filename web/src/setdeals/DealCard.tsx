import { useState } from "preact/hooks";
import { when } from "../app/dates";
import { Problem } from "../app/Problem";
import { Link } from "../app/router";
import { WINDS } from "../app/words";
import type { SetDeal } from "../protocol.gen";
import { PlayButton, ShareButton } from "./actions";
import { dealName } from "./ids";
import { netText } from "./words";

/** One set deal: what it is, the ways to play and share it, and how it went before. */
export function DealCard({ deal }: { deal: SetDeal }) {
  const { id, rules, tables } = deal;
  const [problem, onProblem] = useState("");
  const played = tables.filter(({ finished }) => finished);
  const play = played.length < tables.length ? "Carry on" : played.length ? "Play again" : "Play";
  return (
    <div class="deal-card">
      <h2>{dealName(id)}</h2>
      <p>
        {deal.rules_name}, against three steady bots. {deal.wind && `You sit ${WINDS[deal.wind]}.`}
      </p>
      <Problem text={problem} />
      <div class="deal-row">
        <PlayButton look="gold" rules={rules} id={id} onProblem={onProblem}>
          {play}
        </PlayButton>
        <ShareButton rules={rules} id={id} onProblem={onProblem} />
      </div>
      {played.map(({ id, you, totals, progress, practice, played_at }, newer) => (
        <div key={id} class="deal-row deal-try">
          <span>
            <b>
              Try {played.length - newer}: {netText((totals[you] ?? 0) - (progress[0]?.[you] ?? 0))}
              {practice && " (practice)"}
            </b>
            <small>{when(played_at)}</small>
          </span>
          <Link href={`/deal/${id}/expert`} class="button">
            Compare
          </Link>
        </div>
      ))}
    </div>
  );
}
