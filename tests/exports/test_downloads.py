import asyncio
import csv
import io
import json
import zipfile

import pytest

from app.core.store.writes import write
from app.exports.formats import FORMATS
from app.runs.models import Run
from tests.support.editing import make_board, prompt, read
from tests.support.fake_provider import Answer
from tests.support.processes import proofboard
from tests.support.running import make_lab, run, runnable_board

MARKER = "marker-in-a-body"
USAGE = "usage { inputTokens outputTokens billedTokens cachedTokens reasoningTokens estimated }"
EVERY_FIELD = f"""
    labels {{ value }} comments {{ text }} context steps {{ kind }} stepCount printed
    id runId repeat status settled stale reused output reasoning model finishReason cost latencyMs
    renderedMessages {{ role content name toolCalls toolCallId }} toolCalls {{ name arguments }} {USAGE}
    firstTokenMs trials {{ condition }} error {{ code message }}
    scores {{ scorerId scorerName scorerVersion outcome value passed label reasoning error {{ code message }}
              unreadable model {USAGE} cost latencyMs fields wrongFields }}
"""


def respond(call):
    if "response_format" in call.body:
        return Answer(json.dumps({"reasoning": MARKER, "value": True}))
    if "broken" in call.prompt:
        return Answer(status=400, body={"error": {"message": MARKER}})
    return Answer(call.prompt, reasoning=MARKER, tool_calls=[{"name": "find", "arguments": {"q": MARKER}}])


@pytest.fixture
async def ran(api, fake):
    fake.respond = respond
    rows = [(MARKER, MARKER), (f"broken {MARKER}", MARKER)]
    scorers = ["exact", ("judge", {"rubric": "It is kind."})]
    prompts = ["{{input}}", f"{MARKER} {{{{input}}}}"]
    board = await runnable_board(api, fake, prompts, rows, scorers, apiKey="sk-stored-secret")
    return board, await run(api, board)


def paths(board, ended):
    owners = (f"boards/{board['id']}", f"runs/{ended['id']}")
    return [f"/api/v1/{owner}/results.{extension}" for owner in owners for extension in FORMATS]


def contents(reply):
    if not reply.body.startswith(b"PK"):
        return reply.text
    with zipfile.ZipFile(io.BytesIO(reply.body)) as book:
        return "".join(book.read(name).decode() for name in book.namelist())


async def test_an_exported_cell_is_the_apis_cell(api, ran):
    _, ended = ran
    cells = (await read(api, "run", ended["id"], f"cells {{ nodes {{ {EVERY_FIELD} }} }}"))["cells"]["nodes"]
    exported = (await api.request("GET", f"/api/v1/runs/{ended['id']}/results.json")).json["cells"]
    fields = (await api.query('{ __type(name: "Cell") { fields { name } } }'))["__type"]["fields"]
    # Only a rule's test run has `testCase`, which is a link to another object.
    # `labelScales` is for forms.
    own = {field["name"] for field in fields} - {"testCase", "labelScales"}
    assert set(exported[0]) == own | {"isJson", "columnName", "input", "expectedOutput", "metadata"}
    exported = [{name: cell[name] for name in own} for cell in exported]
    assert [(cell.pop("row"), cell.pop("column")) for cell in exported] == [
        (0, "A"),
        (0, "B"),
        (1, "A"),
        (1, "B"),
    ]
    assert exported == cells


async def test_bodies_need_their_permission(api, ran):
    viewer, dashboard = await api.as_role("viewer"), await api.as_role("dashboard")
    for path in paths(*ran):
        whole, bare = await viewer.request("GET", path), await dashboard.request("GET", path)
        assert (whole.status, bare.status) == (200, 200)
        assert MARKER in contents(whole) and MARKER not in contents(bare), path
        assert "BAD_REQUEST" in contents(bare), path
    assert (await dashboard.request("GET", f"/api/v1/boards/{ran[0]['id']}/board.yaml")).status == 403


async def test_strangers_get_nothing(api, ran):
    others = {401: api.with_key(None), 403: await api.with_permissions("playground.list")}
    others[404] = await api.other_organization()
    for path in [*paths(*ran), f"/api/v1/boards/{ran[0]['id']}/board.yaml"]:
        for status, other in others.items():
            assert (await other.request("GET", path)).status == status, path
    assert (await api.request("GET", f"/api/v1/runs/{ran[1]['id']}/results.exe")).status == 400


async def test_a_boards_export_follows_its_edits_and_a_runs_does_not(api, fake):
    board = await runnable_board(api, fake, ["one {{input}}", "two {{input}}"], ["a"])
    ended = await run(api, board)
    first, second = (cell["column"]["sourceId"] for cell in ended["cells"])
    await api.mutate("removeColumn", id=first)
    await api.mutate("updateColumn", id=second, column={"name": "new", **prompt("three {{input}}")})

    async def lines(owner):
        text = (await api.request("GET", f"/api/v1/{owner}/results.csv")).body.decode("utf-8-sig")
        return [(line["column"], line["output"], line["stale"]) for line in csv.DictReader(io.StringIO(text))]

    assert await lines(f"boards/{board['id']}") == [("A", "two a", "1")]
    assert [line[:2] for line in await lines(f"runs/{ended['id']}")] == [("A", "one a"), ("B", "two a")]


async def test_an_empty_board_with_an_awkward_name_exports(api):
    board = await make_board(api, name='../Bokmål "x"\r\nSet-Cookie: a')
    for extension in FORMATS:
        reply = await api.request("GET", f"/api/v1/boards/{board['id']}/results.{extension}")
        assert reply.status == 200
        assert reply.headers["content-disposition"] == (
            f'attachment; filename="Bokm-l-x-Set-Cookie-a.{extension}"; '
            f"filename*=UTF-8''Bokm%C3%A5l-x-Set-Cookie-a.{extension}"
        )


async def test_a_board_file_makes_the_same_calls_elsewhere_and_holds_no_key(api, fake, ran, tmp_path):
    reply = await api.request("GET", f"/api/v1/boards/{ran[0]['id']}/board.yaml")
    assert "sk-stored-secret" not in reply.text
    (tmp_path / "exported.yaml").write_text(reply.text)
    before, fake.calls = fake.calls, []
    elsewhere = {"PROOFBOARD_DATA_DIR": str(tmp_path / "elsewhere"), "PROOFBOARD_KEY_LAB": "sk-own"}
    done = await asyncio.to_thread(proofboard, "run", tmp_path / "exported.yaml", environment=elsewhere)
    assert "Failed: 2 cells" in done.stdout, done.stderr
    assert sorted(str(call.body) for call in fake.calls) == sorted(str(call.body) for call in before)
    assert {call.headers["authorization"] for call in fake.calls} == {"Bearer sk-own"}


async def test_a_board_file_names_the_default_provider_for_a_column_that_uses_it(api, fake):
    await make_lab(api, fake, "usual")
    columns = [prompt("{{input}}", providerId=await make_lab(api, fake, "other")), prompt("x {{input}}")]
    board = await make_board(api, columns=columns, rows=[{"input": "a"}])
    text = (await api.request("GET", f"/api/v1/boards/{board['id']}/board.yaml")).text
    assert text.index("provider: other") < text.index("provider: usual")


async def test_a_failed_runs_error_has_a_code_in_the_api_and_in_json(api, fake, admin):
    run_id = (await run(api, await runnable_board(api, fake, ["{{input}}"], ["a"], [])))["id"]

    async def errors():
        exported = await api.request("GET", f"/api/v1/runs/{run_id}/results.json")
        return [(await read(api, "run", run_id, "error { code message }"))["error"], exported.json["error"]]

    assert await errors() == [None, None]
    await write(admin.organization_id, lambda: Run.filter(id=run_id).update(status="FAILED", error="Broke."))
    assert await errors() == [{"code": "INTERNAL", "message": "Broke."}] * 2
