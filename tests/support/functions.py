"""Hosts of functions for tests.

async with offered(api, Function("echo", "column", echo), shared=True) as host: ...
with Calling(Function("echo", "column", echo)) as calling:  # without an engine
    [result] = calling.results("a")
"""

import asyncio
import itertools
import json
import queue
from contextlib import ExitStack, asynccontextmanager

from proofboard.functions.definitions import Function
from proofboard.functions.host import Host
from proofboard.functions.link import connect
from tests.support.api import WAIT_SECONDS


def column(code, name="mine", **settings):
    """In the test's own process, so that the test sees what it does."""
    return Function(name, "column", code, **{"isolate": False} | settings)


def scorer(code, name="grader", **settings):
    return Function(name, "scorer", code, **{"isolate": False} | settings)


def function_column(name="mine", **fields):
    return {"kindName": "function", "options": {"function": name}, **fields}


@asynccontextmanager
async def offered(api, *functions, shared=True, url=None, scope=""):
    """Gives the host, with its `link`."""
    stack = ExitStack()
    try:
        host = await asyncio.to_thread(stack.enter_context, Host(functions, scope, shared=shared))
        host.link = await asyncio.to_thread(stack.enter_context, connect(host, url or api.url, api.key))
        yield host
    finally:
        await asyncio.to_thread(stack.close)


class Calling(Host):
    """Plays the engine's part."""

    def __init__(self, function, most_bytes=100_000):
        super().__init__([function])
        self._most_bytes, self._heard, self._numbers = most_bytes, queue.SimpleQueue(), itertools.count()
        self.texts = []

    def __enter__(self):
        super().__enter__()
        self.listen(lambda batch: [self._heard.put(message) for message in json.loads(batch)])
        self.tell(type="accepted", bytes=self._most_bytes, nesting=64)
        return self

    def tell(self, **message):
        self.receive(json.dumps([{"function": 0, **message}]))

    def hear(self):
        return self._heard.get(timeout=WAIT_SECONDS)

    def results(self, *inputs):
        """The calls are made at once."""
        found = {str(next(self._numbers)): given for given in inputs}
        for name, given in found.items():
            self.tell(type="call", id=name, arguments={"input": given, "output": given, "params": {"k": 1}})
        for _ in inputs:
            while (message := self.hear())["type"] == "text":
                self.texts.append(message["text"])
            found[message["id"]] = message
        return list(found.values())
