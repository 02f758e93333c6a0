"""Sends one entry of the table, whichever transport it needs, and gives the answer in one form."""

import io
import json
import re
import secrets
import zipfile
from dataclasses import dataclass, field
from urllib.parse import urlencode

from tests.support.api import SubscriptionError, eventually
from tests.support.running import start
from tests.support.selections import document, roots

# Each may do all that the one before it may.
ROLES = NOBODY, DASHBOARD, VIEWER, EDITOR, ADMIN, SERVER_ADMIN = (
    *("nobody", "dashboard", "viewer", "editor", "admin", "server's admin"),
)
ENDLESS = ("boardFrames", "runUpdates")
PLACEHOLDER = re.compile(r"\$(\w+)")
UNFINISHED = ("QUEUED", "WAITING", "RUNNING")


@dataclass
class Entry:
    name: str
    least_role: str
    values: dict

    @property
    def is_route(self):
        return " " in self.name

    def allows(self, role):
        return ROLES.index(role) >= ROLES.index(self.least_role)

    @property
    def id_names(self):
        """Its placeholders in order, with those that are no ids."""
        return PLACEHOLDER.findall(json.dumps(self.values))

    def filled(self, ids, swap=None):
        """`swap` is the number of one placeholder, and what to put there instead."""
        given = [secrets.token_hex(8) if name == "fresh" else ids[name] for name in self.id_names]
        if swap:
            given[swap[0]] = swap[1]
        return json.loads(PLACEHOLDER.sub(lambda _: given.pop(0), json.dumps(self.values)))


def op(name, least_role, /, **values):
    return Entry(name, least_role, {"input": values} if roots()[name][0] == "mutation" else values)


def route(name, least_role, parameters=None, /, **body):
    """`parameters` fill the path, and the rest of them make the query string. `raw` is a body of text."""
    return Entry(name, least_role, {"parameters": parameters or {}, "body": body})


@dataclass
class Outcome:
    """`codes` say why the whole was refused. `text` is all that came back."""

    codes: list
    text: str
    data: list = field(default_factory=list)


async def _call_route(api, name, parameters, body):
    method, path = name.split()
    query = urlencode({key: value for key, value in parameters.items() if f"{{{key}}}" not in path})
    if method == "SOCKET":
        async with api.session.ws_connect(api.url + path, headers=api.headers) as socket:
            await socket.send_json(body)
            [answer] = await socket.receive_json()
        return Outcome([answer["code"]] if answer["type"] == "refused" else [], json.dumps(answer))
    sent = {"data": body["raw"].encode()} if "raw" in body else {"json": body or None}
    reply = await api.request(method, f"{path.format(**parameters)}?{query}", **sent)
    content = reply.body
    if zipfile.is_zipfile(io.BytesIO(content)):
        with zipfile.ZipFile(io.BytesIO(content)) as workbook:
            content = b"".join(map(workbook.read, workbook.namelist()))
    text = f"{reply.status} {reply.headers.get('content-disposition')} {content.decode()}"
    return Outcome([reply.json["error"]["code"]] if reply.status >= 400 else [], text)


async def _subscribe(api, name, values):
    events = []
    try:
        async with api.subscribe(document(name, values), **values) as subscription:
            async for event in subscription:
                events.append(event)
                if name in ENDLESS:
                    break
    except SubscriptionError as failure:
        return Outcome(failure.codes, json.dumps([events, failure.errors]), events)
    return Outcome([], json.dumps(events), events)


async def send(api, entry, ids, swap=None):
    values = entry.filled(ids, swap)
    if entry.is_route:
        return await _call_route(api, entry.name, **values)
    word = roots()[entry.name][0]
    if word == "subscription" and api.key:
        return await _subscribe(api, entry.name, values)
    answer = await api.raw(document(entry.name, values), **values)
    codes = [error["extensions"]["code"] for error in answer.get("errors", [])]
    if word == "mutation" and not codes:
        codes = [error["code"] for error in answer["data"][entry.name]["userErrors"]]
    return Outcome(codes, json.dumps(answer), [answer.get("data")])


async def with_endless_run(api, fake, ids):
    """`ids`, with a run that goes on until it is cancelled."""
    return ids | {"url": fake.url, "endless_run": await start(api, {"id": ids["endless_board"]})}


async def settle(api, ids):
    """Waits for every run but the endless one."""

    async def idle():
        runs = (await api.query("{ runs { nodes { id status } } }"))["runs"]["nodes"]
        return all(run["status"] not in UNFINISHED or run["id"] == ids["endless_run"] for run in runs)

    await eventually(idle)
