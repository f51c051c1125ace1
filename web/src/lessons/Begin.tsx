import { useEffect, useState } from "preact/hooks";
import { api } from "../app/api";
import { Notice, navigate, type PageProps } from "../app/router";
import { settings } from "../app/settings";
import type { NewLesson, NewPractice, TableSummary } from "../protocol.gen";

const mine = () => ({ name: settings().name, speed: settings().speed });

/** Opens a table in place of this page, so that neither Back nor a reload opens another. */
function Begin({ path, body }: { path: string; body: NewLesson | NewPractice }) {
  const [problem, setProblem] = useState("");
  useEffect(() => {
    let here = true;
    api<TableSummary>(path, body).then(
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
  return <Begin path="/lessons" body={{ lesson: params.game ?? "", ...mine() }} />;
}

export function BeginPractice() {
  const query = new URLSearchParams(location.search);
  const [rules, hand] = [query.get("rules"), query.get("hand")];
  if (!rules || !hand) {
    return <Notice title="Which hand?">Choose one in the rulebook, and press Practise.</Notice>;
  }
  return <Begin path="/practice" body={{ rules, hand, ...mine() }} />;
}
