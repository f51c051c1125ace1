import { useState } from "preact/hooks";
import { api } from "../app/api";
import { Button } from "../app/Button";
import { navigate } from "../app/router";
import type { Company, TableSummary } from "../protocol.gen";

type Props = { table: string; company: Company | null; armed: boolean };

export function Rematch({ table, company, armed }: Props) {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  const ask = () => {
    setBusy(true);
    api<TableSummary>(`/tables/${table}/rematch`, {}).then(
      ({ id }) => navigate(`/table/${id}`),
      (error: Error) => {
        setProblem(error.message);
        setBusy(false);
      },
    );
  };
  return (
    <>
      <Button look="gold" kind="rematch" armed={armed && !busy} onPress={ask}>
        {company?.rematch ? "Join the rematch" : company ? "Rematch" : "Play again"}
      </Button>
      {problem && <p role="alert">{problem}</p>}
    </>
  );
}
