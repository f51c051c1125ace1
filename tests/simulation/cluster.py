"""A Dask cluster on loopback. It prints its address, and stops once standard input closes."""

import asyncio
import logging
import sys
from contextlib import AsyncExitStack

from distributed import Scheduler, Worker

LOOPBACK = {"host": "127.0.0.1", "dashboard": False, "dashboard_address": "127.0.0.1:0"}


async def main():
    async with Scheduler(port=0, **LOOPBACK) as scheduler, AsyncExitStack() as workers:
        for threads in (1, 2):
            worker = Worker(scheduler.address, nthreads=threads, memory_limit=0, **LOOPBACK)
            await workers.enter_async_context(worker)
        print(scheduler.address, flush=True)
        await asyncio.to_thread(sys.stdin.read)


if __name__ == "__main__":
    logging.disable()
    asyncio.run(main())
