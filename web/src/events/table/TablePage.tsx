import { useEffect, useState } from "preact/hooks";
import { Notice } from "../../app/Notice";
import { currentFragment, onFragmentChange, reload } from "../../app/navigation";
import type { PageProps } from "../../app/router";
import { listed } from "../../app/words";
import { client } from "../../operations.gen";
import type { TableOpened } from "../../protocol.gen";
import { SheetPage } from "../../sheet";
import { PATIENCE_MS } from "../../sheet/source";
import { eventTitle } from "../seating";

const POLL_MS = 4000;

/** Where a table's code leads: its score sheet, once the session has started. */
export function TablePage({ params }: PageProps) {
  const [opened, setOpened] = useState<TableOpened | null>(null);
  const [problem, setProblem] = useState("");
  useEffect(() => onFragmentChange(reload), []);
  useEffect(() => {
    if (opened?.sheet) return;
    const place = {
      eventId: params.id ?? "",
      session: Number(params.session),
      table: Number(params.table),
    };
    const open = () =>
      client
        .openEventTable({ ...place, body: { key: currentFragment() } }, { limitMs: PATIENCE_MS })
        .then(
          (answer) => {
            setOpened(answer);
            setProblem("");
          },
          (error: Error) => setProblem(error.message),
        );
    open();
    const timer = setInterval(() => document.hidden || open(), POLL_MS);
    return () => clearInterval(timer);
  }, [opened?.sheet]);

  if (opened?.sheet && opened.key) {
    const heading = { title: placeOf(opened), event: eventTitle(opened) };
    return (
      <SheetPage
        key={opened.sheet}
        id={opened.sheet}
        secret={opened.key}
        scanned={{ ...heading, reopen: () => setOpened(null) }}
      />
    );
  }
  if (problem) return <Notice title="This table’s sheet did not open">{problem}</Notice>;
  if (!opened) return null;
  return (
    <Notice title={placeOf(opened)}>
      {eventTitle(opened)}: {listed(opened.names)}. Your score sheet will open here when the
      organiser starts the session.
    </Notice>
  );
}

const placeOf = ({ table, session }: TableOpened) => `Table ${table} · Session ${session}`;
