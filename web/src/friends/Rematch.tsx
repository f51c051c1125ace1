import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { thenTo } from "../app/navigation";
import { useLoaded } from "../app/useLoaded";
import { client } from "../operations.gen";
import type { SeatingView } from "../protocol.gen";

const sequelOf = (table: string) => client.findRematch({ tableId: table });

/** Whether there is a rematch to join: that of an old game may be long over. */
export function useRematchOpen(table: string, company: SeatingView | null) {
  const named = !!company?.rematch;
  const [sequel, problem] = useLoaded(() => sequelOf(table), named);
  return named && (sequel ? !sequel.finished : problem !== "");
}

type Props = { table: string; label: string; seated: boolean; armed: boolean };

/** A player joins the rematch or opens one. Anyone else can only follow. */
export function Rematch({ table, label, seated, armed }: Props) {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  const ask = () => {
    setBusy(true);
    const next = seated
      ? client.rematch({ tableId: table }).then(({ id }) => id)
      : sequelOf(table).then((sequel) => sequel.table);
    next.then(
      thenTo((id) => `/table/${id}`),
      (error: Error) => {
        setProblem(error.message);
        setBusy(false);
      },
    );
  };
  return (
    <>
      <Button look="gold" armed={armed && !busy} onPress={ask}>
        {label}
      </Button>
      {problem && <p role="alert">{problem}</p>}
    </>
  );
}
