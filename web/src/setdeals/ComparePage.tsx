import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { usePage } from "../app/hooks";
import { Notice } from "../app/Notice";
import { Link, type PageProps } from "../app/router";
import { useLoaded } from "../app/useLoaded";
import { Stepper } from "../history/Stepper";
import { client } from "../operations.gen";
import type { Comparison } from "../protocol.gen";
import { expertWords } from "./words";

/** The player's line of play and the expert's, from where they first part. */
export function ComparePage({ params }: PageProps) {
  const table = params.table ?? "";
  const [compared, problem] = useLoaded(() => client.compareWithExpert({ tableId: table }));
  if (problem) return <Notice title="There is nothing to compare">{problem}</Notice>;
  if (!compared) return <Notice title="The expert is playing your tiles…" />;
  return <Lines table={table} compared={compared} />;
}

function Lines({ table, compared }: { table: string; compared: Comparison }) {
  const { yours, expert, parting } = compared;
  usePage("You and the expert", yours.end.game);
  // The last step that the two share, which shows the tiles that both chose from.
  const fork = parting === null ? 0 : parting - 1;
  const [at, setAt] = useState(fork);
  const [own, setOwn] = useState(false);
  const [line, other] = own ? [yours, expert] : [expert, yours];
  const ended = at === line.steps.length;
  const swap = () => {
    setOwn(!own);
    // Past the parting the steps do not correspond, but the results do.
    setAt(ended ? other.steps.length : Math.min(at, parting ?? at));
  };
  const forked = parting !== null && at === fork;
  const remark = forked ? (
    <span>
      <b>Your play first differs here.</b> {yours.steps[parting]?.text}{" "}
      {expert.steps[parting]?.text}
    </span>
  ) : (
    (ended || (parting === null && at === 0)) && expertWords(compared)
  );
  return (
    <Stepper
      title={own ? "Your play" : "Expert’s play"}
      replay={line}
      at={at}
      onStep={setAt}
      marks={parting === null ? null : [{ rank: 1, sign: "≠", step: fork }]}
      note={remark && <div class="review-note paper">{remark}</div>}
      about={forked ? yours.end.you : null}
    >
      <Button quick look="gold" onPress={swap}>
        {own ? "See expert’s" : "See yours"}
      </Button>
      <Link href={`/table/${table}`} class="button">
        Back to table
      </Link>
    </Stepper>
  );
}
