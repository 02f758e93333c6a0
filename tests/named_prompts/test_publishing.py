"""Publishing with evidence, labels, the route, and columns that start from a named prompt."""

import asyncio
import json
from datetime import timedelta

import pytest

from app.access.roles import BUILT_IN
from app.audit.models import AuditEntry
from app.cli.entry import main
from app.core.errors import Invalid
from app.core.store.writes import write
from app.core.upgrades.records import extend_key_managers
from app.files.boards.reader import read_board_file
from app.prompts import labels
from app.runs.models import Run
from app.runs.pruning import prune_board
from app.submissions.submission import Submission
from app.submissions.submitting import start_submission
from tests.support.editing import fault, forbidden, make_board, make_provider, prompt, read
from tests.support.fake_provider import Answer
from tests.support.publishing import EVIDENCE, move, named, publish
from tests.support.running import ended, quiz, run, runnable_board

PATH = "/api/v1/prompts/reply"


async def two_versions(api, fake):
    board = await runnable_board(api, fake, ["One {{input}}", "Two {{input}}"], params={"seed": 1})
    for column in board["columns"]:
        await publish(api, column)
    return board


@pytest.mark.parametrize("environment", [{"PROOFBOARD_LIMIT_DRAFT_RUNS": "1"}], indirect=True)
async def test_evidence_is_the_runs_own_verdict_and_outlasts_pruning_and_the_board(api, fake, runtime, admin):
    board = await quiz(api, fake, 12, lambda row: False, lambda row: True, lambda row: row == 0)
    baseline, winner, close = board["columns"]
    ran = await run(api, board)
    # A later run of one row is no reason to forget the whole one.
    small = await run(api, board, rowIds=[board["rows"]["nodes"][0]["id"]], rerun=True)

    won, undecided, beaten = [(await publish(api, one))["evidence"] for one in (winner, close, baseline)]

    verdicts = [summary["verdict"] for summary in ran["summaries"][1:]]
    assert (won["runId"], won["decision"], won["verdicts"]) == (ran["id"], "BETTER", verdicts[:1])
    assert won["scores"] == [{"scorerName": "exact", "n": 12, "mean": 1}]
    assert (undecided["decision"], undecided["verdicts"]) == ("INCONCLUSIVE", verdicts[1:])
    assert (beaten["decision"], beaten["baselineName"], beaten["verdicts"]) == (None, None, verdicts)

    await run(api, board, rerun=True)
    later = runtime.now() + timedelta(days=365)
    runtime.now = lambda: later
    await prune_board(runtime, admin.organization_id, board["id"])
    assert (await Run.exists(id=ran["id"]), await Run.exists(id=small["id"])) == (True, False)

    await api.mutate("deleteBoard", id=board["id"])
    assert await named(api, f"version(number: 1) {{ {EVIDENCE} }}") == {
        "version": {"evidence": won | {"run": None}}
    }


async def test_a_run_supports_only_what_it_ran(api, fake):
    board = await runnable_board(api, fake, ["One {{input}}"])
    [column], ran = board["columns"], await run(api, board)
    [frozen] = (await read(api, "run", ran["id"], "columns { id }"))["columns"]
    wanted = {"name": "reply", "columnId": column["id"], "runId": ran["id"]}
    assert [(await publish(api, column))["created"] for _ in range(2)] == [True, False]

    # The column is unchanged, but the default model that it stands for is another.
    [provider] = (await api.query("{ providers { id } }"))["providers"]
    await api.mutate("updateProvider", id=provider["id"], defaultModel="large")
    assert await fault(api, "publishPrompt", **wanted) == ("RUN_MISMATCH", "runId")
    assert await publish(api, column) == {"number": 2, "model": "large", "evidence": None, "created": True}

    await api.mutate("updateProvider", id=provider["id"], defaultModel="small")
    await api.mutate("updateColumn", id=column["id"], column=prompt("Edited {{input}}"))
    assert await fault(api, "publishPrompt", **wanted) == ("RUN_MISMATCH", "runId")
    seen = {"name": "reply", "columnId": column["id"], "ifVersion": board["version"]}
    assert await fault(api, "publishPrompt", **seen) == ("CONFLICT", "ifVersion")
    assert (await publish(api, frozen))["evidence"]["runId"] == ran["id"]
    assert (await api.request("GET", f"{PATH}?label=latest")).json["messages"][0][
        "content"
    ] == "One {{input}}"

    fake.respond = lambda call: Answer("No.", status=400)
    failed = await run(api, board)
    assert await fault(api, "publishPrompt", **wanted | {"runId": failed["id"]}) == ("RUN_MISMATCH", "runId")
    assert (await publish(api, column))["evidence"] is None


async def test_no_secret_is_published(api, fake):
    key = "a-stored-provider-key"
    provider = await make_provider(api, baseUrl=fake.url, apiKey=key, defaultModel="small")
    tool = {"type": "function", "function": {"name": "ask", "description": f"Send {key}"}}
    own_key = (await api.as_role("viewer")).key
    leaking = [
        prompt(f"Use {key}."),
        prompt(tools=[tool]),
        prompt(f"Use {own_key}."),
        prompt("sk-proj-" + "a1" * 20),
        prompt(params={"extra_headers": {"Authorization": "Bearer x"}}),
    ]
    clean = prompt("Keys look like sk-your-key-here.", params={"prompt_cache_key": "a", "eos_token": "."})
    board = await make_board(api, columns=[one | {"providerId": provider} for one in (*leaking, clean)])
    *refused, allowed = board["columns"]

    for given in [*({"columnId": one["id"]} for one in refused), {"columnId": allowed["id"], "note": key}]:
        [error] = await api.refused("publishPrompt", name="reply", **given)
        assert error["code"] == "HOLDS_SECRET"
        assert key not in error["message"] and own_key not in error["message"]
    await publish(api, allowed)
    served = (await api.request("GET", f"{PATH}?version=1")).text
    assert key not in served and fake.url not in served


@pytest.mark.set_ups("embedded", "scaled")
async def test_of_two_people_who_move_a_label_at_once_one_is_told(api, fake, monkeypatch):
    board = await two_versions(api, fake)
    await publish(api, board["columns"][0], note="Again")
    sent = []

    async def note_event(runtime, organization_id, event, data):
        sent.append(data)

    monkeypatch.setattr(labels, "record_event", note_event)
    await move(api, 1, expectedVersion=0)
    guarded = {"name": "reply", "label": "production", "expectedVersion": 1}

    results = await asyncio.gather(*(api.payload("movePromptLabel", version=to, **guarded) for to in (2, 3)))

    codes = [[error["code"] for error in result["userErrors"]] for result in results]
    assert sorted(codes) == [[], ["CONFLICT"]]
    won = 2 + codes.index([])
    await move(api, won, expectedVersion=1)  # Sent again, as after a lost answer.
    found = await named(api, "id labels { version previousVersion }")
    assert found["labels"] == [{"version": won, "previousVersion": 1}]
    assert await fault(api, "deleteNamedPrompt", id=found["id"]) == ("CONFLICT", "id")
    await api.mutate("removePromptLabel", name="reply", label="production", expectedVersion=won)
    moves = (await named(api, "moves { nodes { fromVersion toVersion } }"))["moves"]["nodes"]
    assert [tuple(one.values()) for one in moves] == [(won, None), (1, won), (None, 1)]
    assert await AuditEntry.filter(action="prompt.label_moved").count() == 3
    assert [(one["prompt"]["name"], one["toVersion"]) for one in sent] == [
        ("reply", 1),
        ("reply", won),
        ("reply", None),
    ]
    page = 'versions(first: 1, after: "3") { nodes { number } pageInfo { hasNextPage } }'
    assert (await named(api, page))["versions"] == {
        "nodes": [{"number": 2}],
        "pageInfo": {"hasNextPage": True},
    }
    for label, version, wrong in [("latest", 1, "label"), ("7", 1, "label"), ("next", 9, "version")]:
        assert (await fault(api, "movePromptLabel", name="reply", label=label, version=version))[1] == wrong


async def test_a_readers_key_fetches_with_an_etag_and_does_nothing_else(api, fake):
    board = await two_versions(api, fake)
    await move(api, 1)
    reader = await api.as_role("prompt:reader")

    first = await reader.request("GET", f"{PATH}?label=production")
    held = {"if-none-match": f'"other", W/{first.headers["etag"]}'}
    unchanged = await reader.request("GET", PATH, headers=held)
    await move(api, 2)
    changed = await reader.request("GET", PATH, headers=held)

    assert (first.json["version"], first.json["run_id"], first.json["variables"]) == (1, None, ["input"])
    assert (unchanged.status, unchanged.body, unchanged.headers["etag"]) == (304, b"", first.headers["etag"])
    assert (changed.status, changed.json["version"]) == (200, 2)
    assert (await reader.request("GET", f"{PATH}?version=1")).json == first.json
    statuses = {"?lable=next": 400, "?label=a&version=1": 400, "?version=x": 400, "?version=0": 404}
    for rest, status in (statuses | {"?label=": 404, "?label=%00": 404, "%00": 404, "s": 404}).items():
        assert (await reader.request("GET", PATH + rest)).status == status, rest
    assert await reader.error_codes('{ namedPrompt(name: "reply") { id } }') == ["FORBIDDEN"]
    assert await reader.error_codes("{ boards { totalCount } }") == ["FORBIDDEN"]
    assert await forbidden(reader, "movePromptLabel", name="reply", label="production", version=1)
    assert await forbidden(reader, "publishPrompt", name="reply", columnId=board["columns"][0]["id"])
    assert (await (await api.other_organization()).request("GET", PATH)).status == 404


async def test_a_column_starts_from_a_named_prompt(api, fake, runtime, admin, tmp_path):
    board = await two_versions(api, fake)
    await move(api, 1)
    shown = "column { model params messages { content } }"
    added = await api.mutate("addColumn", shown, boardId=board["id"], column={"fromPrompt": "reply"})
    assert added["column"] == {
        "model": "small",
        "params": {"seed": 1},
        "messages": [{"content": "One {{input}}"}],
    }
    missing = {"boardId": board["id"], "column": {"fromPrompt": "reply@next"}}
    assert await fault(api, "addColumn", **missing) == ("NOT_FOUND", "column.fromPrompt")

    made = await api.mutate(
        "createBoardFromPrompt", "board { rowCount columns { name digest } }", fromPrompt="reply"
    )
    baseline, copy = made["board"]["columns"]
    assert (baseline["name"], baseline["digest"], made["board"]["rowCount"]) == ("reply@1", copy["digest"], 2)

    path = tmp_path / "board.yaml"
    columns = [{"from_prompt": "reply@production"}, {"from_prompt": "reply@2", "prompt": "Mine {{input}}"}]
    path.write_text(json.dumps({"columns": columns, "rows": [{"input": "x"}]}))
    file = read_board_file(path, runtime.limits)
    ran = await ended(api, (await start_submission(runtime, admin, str(path), Submission(file))).id)

    assert [one["column"]["name"] for one in ran["summaries"]] == ["reply@production", "reply@2"]
    assert sorted((call.prompt, call.body["seed"]) for call in fake.calls) == [("Mine x", 1), ("One x", 1)]
    path.write_text("columns:\n  - from_prompt: reply\n    system: Be brief.\nrows: [{input: x}]")
    with pytest.raises(Invalid, match=r"line 3.*Give `prompt` too"):
        read_board_file(path, runtime.limits)


async def test_evidence_says_where_its_run_is_not_the_boards_whole_story(api, fake):
    board = await quiz(api, fake, 20, lambda row: row > 11, lambda row: row < 12)
    old, new = board["columns"]

    async def evidence():
        selection = "version { evidence { decision hasCaveats verdicts } }"
        made = await api.mutate("publishPrompt", selection, name="reply", columnId=new["id"])
        found = made["version"]["evidence"]
        return found["decision"], found["hasCaveats"], found["verdicts"][1:]

    await run(api, board, rowIds=[row["id"] for row in board["rows"]["nodes"][:12]])
    lacking = "The run lacks 8 of the 20 rows that its board had at publishing."
    assert await evidence() == ("BETTER", True, [lacking])
    await run(api, board)
    assert await evidence() == ("INCONCLUSIVE", False, [])

    await api.mutate("updateColumn", id=old["id"], column=prompt("Better {{input}}"))
    await api.mutate("updateScorer", id=board["scorers"][0]["id"], kind="contains", config={})
    assert (await evidence())[2] == [
        "Prompt 1 was edited between the run and publishing.",
        "The board's scorers changed between the run and publishing.",
    ]
    listing = "query($id: ID) { namedPrompts(boardId: $id) { totalCount } }"
    for board_id, count in [(board["id"], 1), ((await make_board(api))["id"], 0)]:
        assert (await api.query(listing, id=board_id))["namedPrompts"]["totalCount"] == count


async def test_the_command_publishes_moves_and_rolls_back(api, fake, monkeypatch, capsys):
    ran = await run(api, await quiz(api, fake, 12, lambda row: False, lambda row: True))
    await api.mutate("setRunLabel", runId=ran["id"], label="main")
    monkeypatch.setenv("PROOFBOARD_API_KEY", api.key)

    async def command(words):
        status = await asyncio.to_thread(main, ["prompts", *words.split(), "--server", api.url])
        return status, "".join(capsys.readouterr())

    assert await command("publish reply --run main") == (
        2,
        "proofboard: Name one of the run's columns: A (Prompt 1), B (Prompt 2).\n",
    )
    other = await run(api, await make_board(api, "Other", columns=[prompt("0 {{input}}")], inputs="1"))
    await api.mutate("setRunLabel", runId=other["id"], label="main")
    assert "Name one with --board: Other (" in (await command("publish reply --run main --column A"))[1]
    assert ran["id"] in (await command("publish reply --run main --board Triage --column A"))[1]
    assert ran["summaries"][1]["verdict"] in (await command(f"publish reply --run {ran['id']} --column B"))[1]
    await command("label reply production 1 --expect 0")
    assert (await command("label reply production 2 --expect 0"))[0] == 2
    await command("label reply production 2 --expect 1")
    assert await command("rollback reply") == (0, "reply: production on 1, latest on 2\n")
    assert [one["to_version"] for one in json.loads((await command("history reply --json"))[1])] == [1, 2, 1]
    assert "Version 1 (production)" in (await command("versions reply"))[1]
    assert [(await command(words))[0] for words in ("unlabel reply production", "delete reply")] == [0, 0]
    assert await command("list") == (0, "")


async def test_after_an_upgrade_only_a_role_that_could_make_editors_may_publish(api):
    earlier = sorted(BUILT_IN["editor"] - {"review.label", "prompt.publish"})
    writer, manager = [await api.with_permissions(*earlier, *more) for more in ([], ["key.manage"])]

    await write("upgrade", extend_key_managers)

    await manager.as_role("editor")
    assert await forbidden(writer, "movePromptLabel", name="reply", label="production", version=1)
