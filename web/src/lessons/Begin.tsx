import { useEffect, useState } from "preact/hooks";
import { Notice } from "../app/Notice";
import { currentQuery, navigate } from "../app/navigation";
import type { PageProps } from "../app/router";
import { settings } from "../app/settings";
import { useLoaded } from "../app/useLoaded";
import { HandDialog } from "../hands";
import { client } from "../operations.gen";
import type { TableSummary } from "../protocol.gen";

const mine = () => ({ name: settings().name, speed: settings().speed });

/** Opens a table in place of this page, so that neither Back nor a reload opens another. */
function Begin({ open }: { open: () => Promise<TableSummary> }) {
  const [problem, setProblem] = useState("");
  useEffect(() => {
    let here = true;
    open().then(
      (table) => here && navigate(`/table/${table.id}`, { replace: true }),
      (error: Error) => setProblem(error.message),
    );
    return () => {
      here = false;
    };
  }, []);
  if (problem) return <Notice title="The table could not be set">{problem}</Notice>;
  return <Notice title="Setting the table…" />;
}

export function BeginLesson({ params }: PageProps) {
  const lesson = params.lesson ?? "";
  return <Begin open={() => client.beginLesson({ body: { lesson, ...mine() } })} />;
}

export function BeginPractice() {
  const query = currentQuery();
  const [hand, setHand] = useState(query.get("hand"));
  const rules = query.get("rules");
  if (!rules) {
    return <Notice title="Which hand?">Choose one in the rulebook, and press Practise.</Notice>;
  }
  if (!hand) return <ChooseHand rules={rules} onPick={setHand} />;
  return <Begin open={() => client.beginPractice({ body: { rules, hand, ...mine() } })} />;
}

function ChooseHand({ rules, onPick }: { rules: string; onPick: (hand: string) => void }) {
  const [kit, problem] = useLoaded(() => client.showKit({ body: { rules } }));
  if (problem) return <Notice title="The hands could not be listed">{problem}</Notice>;
  return (
    kit && (
      <main>
        <HandDialog
          title="Practise which hand?"
          hands={kit.hands}
          onPick={({ id }) => onPick(id)}
          onClose={() => navigate("/", { replace: true })}
        />
      </main>
    )
  );
}
