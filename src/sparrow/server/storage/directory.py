"""What is kept beside the logs: where codes lead, and which server processes are alive."""

import time

from sqlalchemy import Connection, select

from sparrow.app.errors import OvertakenError
from sparrow.server.storage.connections import Connections
from sparrow.server.storage.layout import codes, processes

_FORGOTTEN = 3600  # seconds after which a silent process's row goes


class SqlDirectory:
    def __init__(self, database: Connections) -> None:
        self._run = database.transact

    async def add_code(self, digest: str, table: str, seconds: float) -> bool:
        def add(connection: Connection) -> None:
            now = time.time()
            connection.execute(codes.delete().where(codes.c.expires_at < now))
            row = {"digest": digest, "table_id": table, "expires_at": now + seconds}
            connection.execute(codes.insert(), row)

        try:
            await self._run(add)
        except OvertakenError:
            return False
        return True

    async def renew_code(self, digest: str, table: str, seconds: float) -> None:
        renewal = (
            codes.update()
            .where(codes.c.digest == digest, codes.c.table_id == table)
            .values(expires_at=time.time() + seconds)
        )
        if not await self._run(lambda connection: connection.execute(renewal).rowcount):
            await self.add_code(digest, table, seconds)

    async def table_for(self, digest: str) -> str | None:
        query = select(codes.c.table_id).where(
            codes.c.digest == digest, codes.c.expires_at > time.time()
        )
        table: str | None = await self._run(lambda connection: connection.scalar(query))
        return table

    async def report_alive(self, process: str) -> dict[str, float]:
        def report(connection: Connection) -> dict[str, float]:
            now = time.time()
            mine = processes.update().where(processes.c.id == process).values(alive_at=now)
            if not connection.execute(mine).rowcount:
                connection.execute(
                    processes.delete().where(processes.c.alive_at < now - _FORGOTTEN)
                )
                connection.execute(processes.insert(), {"id": process, "alive_at": now})
            return {row.id: row.alive_at for row in connection.execute(select(processes))}

        return await self._run(report)
