import { useState } from "preact/hooks";
import { Button } from "../../app/Button";
import { ON_DEVICE } from "../../app/edition";
import { Problem } from "../../app/Problem";
import { listed } from "../../app/words";
import { client } from "../../operations.gen";
import type { SessionTable, SessionView, TableCodes } from "../../protocol.gen";
import { ShareDialog } from "../../share/ShareDialog";

type Props = { eventId: string; secret: string; session: SessionView; table: SessionTable };

/** Shows one table's code for its players to scan. That needs a server. */
export function CodeButton({ eventId, secret, session, table }: Props) {
  const [codes, setCodes] = useState<TableCodes | null>(null);
  const [problem, setProblem] = useState("");
  if (ON_DEVICE) return null;
  const show = () => {
    setProblem("");
    return client
      .makeTableCodes({ eventId, session: session.id, body: { key: secret } })
      .then(setCodes, (error: Error) => setProblem(error.message));
  };
  const code = codes?.codes.find((each) => each.table === table.number);
  const about = `For ${listed(table.names)}. It opens this table’s score sheet, and can change no other.`;
  return (
    <>
      <Button label={`Code for table ${table.number}`} onPress={show}>
        Code
      </Button>
      <Problem text={problem} />
      {codes && code && (
        <ShareDialog
          title={`Table ${table.number}, session ${session.number}`}
          offers={[{ purpose: "Score", about, link: code.link, qr: code.qr }]}
          localOnly={codes.local_only}
          onClose={() => setCodes(null)}
        />
      )}
    </>
  );
}
