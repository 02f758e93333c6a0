"""Executes docs/api.md from top to bottom. A block that is no request is part of the last one's answer."""

import asyncio
import json
import os
import re
from pathlib import Path
from string import Template

from app.access.callers import Permission
from app.access.roles import BUILT_IN
from app.http.application import rest_routes
from app.http.monitoring import monitoring_routes
from tests.docs.following import blocks
from tests.support.fake_provider import Answer

DOCS = Path(__file__).parents[2] / "docs"
MANUAL = (DOCS / "api.md").read_text(encoding="utf-8")


def part(whole, shown):
    """`whole`, without the keys that the manual leaves out."""
    if isinstance(shown, dict) and isinstance(whole, dict):
        return {key: part(whole[key], shown[key]) for key in shown if key in whole}
    if isinstance(shown, list) and isinstance(whole, list) and len(shown) == len(whole):
        return list(map(part, whole, shown))
    return whole


def remember(variables, value, name=""):
    """The id of a `board` becomes `boardId`."""
    for key, inner in value.items() if isinstance(value, dict) else ():
        if key in ("id", "cursor"):
            variables[f"{name}Id" if key == "id" else key] = inner
        remember(variables, inner, key)


async def in_graphql(api, document, variables):
    given = {name: value for name, value in variables.items() if f"${name}:" in document}
    if document.startswith("subscription"):
        data = [frame async for frame in api.subscribe(document, **given)][-1]
    else:
        data = await api.query(document, **given)
    remember(variables, data)
    return json.dumps({"data": data})


async def in_shell(command, names):
    process = await asyncio.create_subprocess_exec(
        "sh", "-c", command, env=names | {"PATH": os.environ["PATH"]}, stdout=asyncio.subprocess.PIPE
    )
    output, _ = await process.communicate()
    assert process.returncode == 0, command
    return output.decode()


async def converse(api, transcript):
    socket = await api.websocket(acknowledged=False)
    for line in transcript.splitlines():
        message = json.loads(line[1:])
        if line.startswith("→"):
            await socket.send_json(message)
            continue
        while (received := await socket.receive_json(timeout=60)) != message:
            assert received["type"] == message["type"] == "next", received
    await socket.close()


def capital(call):
    city = "Paris" if "France" in call.prompt else "Lima"
    return Answer(city if "one word" in call.prompt else f"The capital is {city}.")


async def test_examples_work_and_give_the_answers_shown(api, fake):
    api, fake.respond = await api.as_role("admin"), capital
    variables, answer, refusals = {"baseUrl": fake.url, "apiKey": "a-key"}, "", 0
    for language, text in blocks(MANUAL):
        names = {"PROOFBOARD_URL": api.url, "PROOFBOARD_KEY": api.key, "RUN_ID": variables.get("runId", "")}
        if language == "graphql":
            answer = await in_graphql(api, text, variables)
            refusals += '"userErrors": [{' in answer
        elif language == "sh":
            answer = await in_shell(text, names)
        elif language == "json":
            assert part(json.loads(answer), json.loads(text)) == json.loads(text)
        elif text.startswith("→"):
            await converse(api, Template(text).substitute(names))
        # tests/clients runs the JavaScript.
        elif language != "js":
            assert text in answer
    assert (refusals, len(fake.calls)) == (2, 4)


def test_manual_lists_every_route():
    routes = [*rest_routes(), *monitoring_routes(None)]
    served = {f"{method} {route.path}" for route in routes for method in route.methods - {"HEAD"}}
    assert set(re.findall(r"`((?:GET|POST|DELETE) /\S+)`", MANUAL)) == served


def test_manual_gives_each_roles_permissions():
    rows = re.findall(r"^\| `(\w+\.\w+)` \|[^|]+\|(.*)\|$", (DOCS / "security.md").read_text(), re.MULTILINE)
    roles = ("dashboard", "viewer", "editor", "admin", "trace:sender", "prompt:reader")
    listed = {name: ["yes" in cell for cell in cells.split("|")] for name, cells in rows}
    assert listed == {one.value: [one in BUILT_IN[role] for role in roles] for one in Permission}
