"""A small schema behind the real transport, for what the product's own would not do on demand."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncGenerator
from contextlib import asynccontextmanager
from enum import Enum

import strawberry

from app.core.errors import NotFound
from app.core.store.writes import StoreUnavailable
from app.http.application import build_application
from schema.base.context import Info
from schema.base.execution import Schema
from schema.base.scalars import JSON
from schema.base.view import GraphQLView
from tests.support.server import serving


class Station:
    """Hands every listener the very same event, as the engine does with frames."""

    def __init__(self):
        self.listeners = []
        self.executions = 0
        self.gate = asyncio.Event()
        self.gate.set()

    def send(self, text, *, shared=True):
        self._put(Event(words=text, shared={} if shared else None))

    def end(self, failure=None):
        self._put(failure)

    def _put(self, item):
        for queue in self.listeners:
            queue.put_nowait(item)


# By runtime, of which each test has its own.
STATIONS = defaultdict(Station)


@strawberry.type
class Event:
    words: strawberry.Private[str]
    shared: strawberry.Private[dict | None]

    @strawberry.field
    async def text(self, info: Info, length: int = 100) -> str | None:
        station = STATIONS[info.context.runtime]
        station.executions += 1
        await station.gate.wait()
        return info.context.body(self.words[:length])


@strawberry.type
class Page:
    nodes: list["Node"]


@strawberry.type
class Node:
    name: str = "node"

    @strawberry.field
    def parent(self) -> "Node":
        return self

    @strawberry.field
    def children(self, first: int = 10) -> Page:
        return Page(nodes=[self])


@strawberry.enum
class Mode(Enum):
    FAST = "FAST"


@strawberry.input
class Login:
    name: str
    api_key: str | None = None
    tries: int | None = None
    mode: Mode | None = None


@strawberry.type
class Query:
    @strawberry.field
    def node(self) -> Node:
        return Node()

    @strawberry.field
    def echo(self, value: JSON) -> JSON:
        return value

    @strawberry.field
    def login(self, input: Login) -> str:
        return input.name

    @strawberry.field
    def crash(self, text: str) -> str | None:
        raise ValueError(text)

    @strawberry.field
    def unfit(self, text: str) -> int | None:
        return text

    @strawberry.field
    def outage(self) -> str | None:
        raise StoreUnavailable("The database could not be written: disk is full")

    @strawberry.field
    def missing(self) -> str | None:
        raise NotFound("thing", "x")


@strawberry.type
class Subscription:
    @strawberry.subscription
    async def events(self, info: Info) -> AsyncGenerator[Event, None]:
        station, queue = STATIONS[info.context.runtime], asyncio.Queue()
        station.listeners.append(queue)
        try:
            while (event := await queue.get()) is not None:
                if isinstance(event, Exception):
                    raise event
                yield event
        finally:
            station.listeners.remove(queue)


TOY_SCHEMA = Schema(Query, subscription=Subscription)


@asynccontextmanager
async def serving_toy(runtime):
    async with serving(runtime, build_application(runtime, GraphQLView(runtime, TOY_SCHEMA))) as api:
        yield api
