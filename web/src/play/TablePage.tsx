import { Notice } from "../app/Notice";
import type { PageProps } from "../app/router";
import { WaitingRoom } from "../friends/WaitingRoom";
import { ConnectionStatus, useOutage } from "./ConnectionStatus";
import { useConnection } from "./connection";
import { Game } from "./Game";
import { useNews } from "./news";

/** A live table: the connection, and then the waiting room or the game. */
export function TablePage({ params }: PageProps) {
  const id = params.id ?? "";
  const [news, hear] = useNews();
  const connection = useConnection(id, hear);
  const { latest, online, refusal } = connection;
  const outage = useOutage(online);

  if (refusal?.final) return <Notice title="This table cannot be opened">{refusal.message}</Notice>;
  if (!latest) return <Notice title="Setting the table…">{refusal?.message ?? outage}</Notice>;
  return (
    <>
      {latest.type === "room" ? (
        <WaitingRoom id={id} room={latest} send={connection.send} />
      ) : (
        <Game id={id} update={latest} news={news} connection={connection} />
      )}
      <ConnectionStatus connection={connection} />
    </>
  );
}
