"""A client of a running server.

data = await api.query("query($id: ID!) { board(id: $id) { name } }", id=board_id)
board = (await api.mutate("createBoard", "board { id }", name="Triage"))["board"]
[error] = await api.refused("createBoard", name="")  # its userErrors
assert await api.error_codes("{ apiKeys { totalCount } }") == ["FORBIDDEN"]
frames = [data["runFrames"] async for data in api.subscribe(FRAMES, id=run_id)]
async with api.subscribe(EDITS, id=board_id) as edits:
    first = await anext(edits)
reply = await api.request("POST", "/api/v1/rules", {"statement": "…"})  # status, headers, text, json
viewer, stranger = await api.as_role("viewer"), await api.other_organization()
"""

import asyncio
import functools
import io
import json as jsonlib
import secrets
from collections.abc import Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

import aiohttp

WAIT_SECONDS = 60


@dataclass
class Reply:
    status: int
    headers: Mapping[str, str]
    body: bytes

    @property
    def text(self):
        return self.body.decode()

    @property
    def json(self):
        return jsonlib.loads(self.body)

    @property
    def events(self):
        """The JSON data of each server-sent event."""
        data = [line[5:].strip() for line in self.text.split("\n") if line.startswith("data:")]
        return [jsonlib.loads(text) for text in data if text]


class SubscriptionError(Exception):
    def __init__(self, errors):
        super().__init__(errors)
        self.errors = errors
        self.codes = [error["extensions"]["code"] for error in errors]


class Subscription:
    """Gives each result's data. It starts at `async with`, or else when the first is awaited."""

    def __init__(self, api, document, variables):
        self._api, self._payload = api, {"query": document, "variables": variables}
        self.socket = None

    async def __aenter__(self):
        self.socket = await self._api.websocket()
        await self.socket.send_json({"id": "1", "type": "subscribe", "payload": self._payload})
        return self

    async def __aexit__(self, *_):
        await self.aclose()

    async def aclose(self):
        if self.socket is not None:
            await self.socket.close()

    def __aiter__(self):
        return self

    async def __anext__(self):
        if self.socket is None:
            await self.__aenter__()
        message = await self.socket.receive_json(timeout=WAIT_SECONDS)
        if message["type"] == "next" and "errors" not in message["payload"]:
            return message["payload"]["data"]
        await self.aclose()
        if message["type"] == "complete":
            raise StopAsyncIteration
        raise SubscriptionError(
            message["payload"] if message["type"] == "error" else message["payload"]["errors"]
        )


@functools.cache
def input_type(mutation):
    from schema.base.documents import core_schema
    from schema.root import build_schema

    return core_schema(build_schema()).mutation_type.fields[mutation].args["input"].type


@dataclass
class Api:
    url: str
    key: str | None
    session: aiohttp.ClientSession

    @property
    def headers(self):
        return {"authorization": f"Bearer {self.key}"} if self.key else {}

    @property
    def websocket_url(self):
        return f"{self.url.replace('http', 'ws', 1)}/graphql"

    def with_key(self, key):
        return replace(self, key=key)

    async def request(self, method, path, json=None, *, headers=None, data=None, **options):
        headers = (
            self.headers | ({} if json is None else {"content-type": "application/json"}) | (headers or {})
        )
        data = data if json is None else jsonlib.dumps(json).encode()
        data = io.BytesIO(data) if isinstance(data, bytes) else data
        async with self.session.request(
            method, self.url + path, data=data, headers=headers, **options
        ) as reply:
            return Reply(reply.status, reply.headers, await reply.read())

    async def raw(self, document, /, **variables):
        """The whole answer, with any `errors`."""
        return (await self.request("POST", "/graphql", {"query": document, "variables": variables})).json

    async def query(self, document, /, **variables):
        answer = await self.raw(document, **variables)
        assert "errors" not in answer, answer["errors"]
        return answer["data"]

    async def error_codes(self, document, /, **variables):
        answer = await self.raw(document, **variables)
        return [error["extensions"]["code"] for error in answer.get("errors", [])]

    async def raw_mutation(self, mutation, selection="", /, **input):
        fields = f"{selection} userErrors {{ code message field }}"
        document = f"mutation($input: {input_type(mutation)}) {{ {mutation}(input: $input) {{ {fields} }} }}"
        return await self.raw(document, input=input)

    async def payload(self, mutation, selection="", /, **input):
        """With its `userErrors`, whether or not there are any."""
        answer = await self.raw_mutation(mutation, selection, **input)
        assert "errors" not in answer, answer["errors"]
        return answer["data"][mutation]

    async def mutate(self, mutation, selection="", /, **input):
        """The payload of a mutation that must succeed."""
        payload = await self.payload(mutation, selection, **input)
        user_errors = payload.pop("userErrors")
        assert not user_errors, user_errors
        return payload

    async def refused(self, mutation, /, **input):
        """The `userErrors` of a mutation that must have some."""
        user_errors = (await self.payload(mutation, **input))["userErrors"]
        assert user_errors, f"{mutation} succeeded"
        return user_errors

    async def websocket(self, *, acknowledged=True, **options):
        options = {"protocols": ["graphql-transport-ws"], "max_msg_size": 0} | options
        socket = await self.session.ws_connect(self.websocket_url, **options)
        if acknowledged:
            await socket.send_json({"type": "connection_init", "payload": self.headers})
            assert await socket.receive_json(timeout=WAIT_SECONDS) == {"type": "connection_ack"}
        return socket

    def subscribe(self, document, /, **variables):
        return Subscription(self, document, variables)

    async def as_role(self, role):
        return self.with_key((await self.mutate("createApiKey", "secret", name=role, role=role))["secret"])

    async def with_permissions(self, *permissions):
        role = f"role-{secrets.token_hex(4)}"
        await self.mutate("createRole", name=role, permissions=permissions)
        return await self.as_role(role)

    async def other_organization(self, name=None, *, allow_private_addresses=False):
        """Its first admin. To call the fake provider it needs `allow_private_addresses`."""
        name = name or f"team-{secrets.token_hex(4)}"
        made = await self.mutate("createOrganization", "secret organization { id }", name=name)
        if allow_private_addresses:
            await self.mutate("updateOrganization", id=made["organization"]["id"], allowPrivateAddresses=True)
        return self.with_key(made["secret"])


@asynccontextmanager
async def connect(url, key):
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        yield Api(url, key, session)


async def eventually(condition, seconds=WAIT_SECONDS):
    """Waits until `condition()`, which may be async, gives something true, and gives that."""
    async with asyncio.timeout(seconds):
        while True:
            value = condition()
            if value := (await value if asyncio.iscoroutine(value) else value):
                return value
            await asyncio.sleep(0.01)
