"""The processes of one function, arranged so that a call which kills or freezes one fails alone.

A Python function's calls share one process, since loading it may take long. When that dies with several
open, each is made again in a process that has no other. A command always has one call to a process.
"""

import asyncio
from contextlib import suppress

from proofboard.functions.definitions import Command, Function, FunctionError, Scripts
from proofboard.functions.processes import Launcher
from proofboard.functions.workers import Call, Interrupted, Message, Worker, failure

# Each holds a copy of whatever the function loads.
_MOST_SINGLE_PYTHON_PROCESSES = 4


class Pool:
    def __init__(self, function: Function, launcher: Launcher) -> None:
        self.function = function
        self._launcher = launcher
        self._shares = not isinstance(function.code, Command)
        self._slots = asyncio.Semaphore(function.concurrency)
        self._single_slots = asyncio.Semaphore(
            _MOST_SINGLE_PYTHON_PROCESSES if self._shares else function.concurrency
        )
        self._replacing = asyncio.Lock()
        self._workers: set[Worker] = set()
        self._idle: list[Worker] = []
        self._launching: set[asyncio.Task[Worker]] = set()
        self._closed = False

    async def start(self) -> Message:
        """Loads the function, and tells what it takes."""
        self._shared = await self._new_worker()
        if not self._shares:
            self._idle.append(self._shared)
        return self._shared.described

    async def call(self, call: Call) -> Message:
        code = self.function.code
        if isinstance(code, Scripts) and not code.allows(call.arguments.get("script")):
            return failure(
                "FUNCTION_CHANGED", "The board file that was allowed to run code lacks this script."
            )
        async with self._slots:
            try:
                if self._shares:
                    with suppress(Interrupted):
                        return await self._call_on(await self._shared_worker(), call)
                return await self._call_alone(call)
            except FunctionError as error:
                return failure("FUNCTION_FAILED", f"It could not be loaded again. {error.message}")

    async def close(self) -> None:
        self._closed = True
        if self._launching:
            await asyncio.wait(self._launching)
        workers = list(self._workers)
        for worker in workers:
            worker.kill()
        await asyncio.gather(*(worker.ended for worker in workers))

    async def _call_on(self, worker: Worker, call: Call) -> Message:
        return failure("CANCELLED", "It was cancelled.") if call.cancelled else await worker.call(call)

    async def _shared_worker(self) -> Worker:
        async with self._replacing:
            if self._shared.retired:
                self._shared = await self._new_worker()
            return self._shared

    async def _call_alone(self, call: Call) -> Message:
        async with self._single_slots:
            self._idle = [worker for worker in self._idle if not worker.retired]
            worker = self._idle.pop() if self._idle else await self._new_worker()
            try:
                return await self._call_on(worker, call)
            except Interrupted:
                return failure("FUNCTION_DIED", "Its process ended.")
            finally:
                self._idle.append(worker)

    async def _new_worker(self) -> Worker:
        if self._closed:
            raise FunctionError("Its host has stopped.")
        # Shielded, so that `close` knows of every process that was started.
        launching = asyncio.create_task(self._launch())
        self._launching.add(launching)
        launching.add_done_callback(self._launching.discard)
        worker = await asyncio.shield(launching)
        await worker.load()
        return worker

    async def _launch(self) -> Worker:
        worker = Worker(self.function, self._launcher, await self._launcher.start(self.function))
        self._workers.add(worker)
        worker.ended.add_done_callback(lambda _: self._workers.discard(worker))
        return worker
