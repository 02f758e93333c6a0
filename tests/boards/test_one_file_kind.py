"""A kind that is one file, tests/support/column_kinds/draft_revise.py, works wherever columns do."""

import pytest
import yaml

from app.boards.file_sync import path_key, sync_board_file
from app.core.errors import Refusal
from app.files.boards.reader import read_board_file
from tests.support import column_kinds
from tests.support.editing import fault, make_board, make_scorer, prompt, read
from tests.support.evidence import read_experiment, save
from tests.support.fake_provider import Answer
from tests.support.running import make_lab, run

SETTINGS = "kind kindName options params messages { role content }"
SHORTER = {"instruction": "Shorter"}


@pytest.fixture(autouse=True)
def with_the_kind(monkeypatch, fake):
    column_kinds.install(monkeypatch)

    def respond(call):
        messages = [message["content"] for message in call.body["messages"]]
        return Answer(f"{messages[2]}: {messages[1]}" if messages[1:] else f"draft of {messages[0]}")

    fake.respond = respond


@pytest.fixture
async def column(api, fake):
    lab = await make_lab(api, fake)
    return prompt(providerId=lab, params={"max_tokens": 20}, kindName="draft_revise", options=SHORTER)


@pytest.fixture
async def board(api, column):
    rows = [{"input": text, "expectedOutput": "Shorter: draft of a"} for text in "ab"]
    return await make_board(
        api, columns=[column], rows=rows, scorerIds=[await make_scorer(api, "exact", "exact")]
    )


@pytest.fixture
def sync(runtime, admin, tmp_path):
    async def sync(text):
        path = tmp_path / "board.yaml"
        path.write_text(text)
        file = read_board_file(path, runtime.limits)
        return {"id": (await sync_board_file(runtime, admin, path_key(path), file, file.cases)).id}

    return sync


async def settings_of(api, board):
    return (await read(api, "board", board["id"], f"columns {{ {SETTINGS} }}"))["columns"]


def outputs(ran):
    return [cell["output"] for cell in ran["cells"]]


async def test_it_is_listed_with_its_form_and_the_kinds_of_rule_runs_are_not(api):
    listed = (await api.query("{ columnKinds { name description fields optionsSchema } }"))["columnKinds"]
    assert [kind["name"] for kind in listed] == [
        "draft_revise",
        "function",
        "prefilled",
        "prompt",
        "recorded",
        "replay",
        "target",
        "traced",
    ]
    assert listed[0]["description"] == "A model writes a draft, and then revises it."
    assert listed[0]["fields"] == ["providerId", "model", "messages", "params"]
    assert listed[0]["optionsSchema"]["properties"]["instruction"]["type"] == "string"


async def test_it_runs_is_scored_and_is_charged_for_both_calls(api, fake, board):
    [shown] = await settings_of(api, board)
    assert (shown["kind"], shown["kindName"], shown["options"]) == ("OTHER", "draft_revise", SHORTER)
    ran = await run(api, board)
    assert outputs(ran) == ["Shorter: draft of a", "Shorter: draft of b"]
    assert [cell["scores"][0]["passed"] for cell in ran["cells"]] == [True, False]
    assert len(fake.calls) == 4
    tokens = sum(cell["usage"]["inputTokens"] + cell["usage"]["outputTokens"] for cell in ran["cells"])
    assert tokens == sum(call.input_tokens + call.output_tokens for call in fake.calls)


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"options": {"the_instruction": "x"}}, "column.options.the_instruction"),
        ({"options": {"instruction": "x"}}, "column.options.instruction"),
        ({"options": ["x"]}, "column.options"),
        ({"kindName": "prompt"}, "column.options.instruction"),
        ({"kindName": "judge_case"}, "column.kindName"),
        ({"kindName": "../config"}, "column.kindName"),
        ({"responseFormat": {"type": "json_object"}}, "column.responseFormat"),
    ],
)
async def test_wrong_settings_are_refused_with_their_place(api, board, column, changes, field):
    assert await fault(api, "addColumn", boardId=board["id"], column=column | changes) == ("INVALID", field)


async def test_a_missing_option_can_be_saved_but_not_run(api, fake, board):
    await api.mutate("updateColumn", id=board["columns"][0]["id"], column={"options": {"instruction": None}})
    assert await fault(api, "runBoard", boardId=board["id"]) == ("INVALID", "columns.0.options.instruction")
    assert not fake.calls


async def test_it_is_estimated_with_both_calls_and_one_judgement(api, fake, board, column):
    judge = await make_scorer(
        api, "judge", "judge", config={"rubric": "Good", "provider": column["providerId"]}
    )
    await api.mutate("setBoardScorers", boardId=board["id"], scorerIds=[judge])
    found = await read(api, "board", board["id"], "estimate { models { calls } judges { calls } }")
    assert found["estimate"] == {"models": {"calls": 4}, "judges": {"calls": 2}}


async def test_a_budget_holds_and_never_pays_for_a_draft_alone(api, fake, column):
    board = await make_board(api, columns=[column], rows=[{"input": str(row)} for row in range(40)])
    ran = await run(api, board, budget={"tokens": 900})
    done = ran["progress"]["done"]
    assert 0 < done < 40
    assert (ran["progress"]["skipped"], len(fake.calls)) == (40 - done, 2 * done)
    assert sum(call.input_tokens + call.output_tokens for call in fake.calls) <= 900


async def test_an_answer_is_reused_only_for_the_same_kind_and_options(api, fake, board, column):
    async def calls_after(**changes):
        before = len(fake.calls)
        await api.mutate("updateColumn", id=board["columns"][0]["id"], column=column | changes)
        await run(api, board)
        return len(fake.calls) - before

    assert [await calls_after(), await calls_after()] == [4, 0]
    assert await calls_after(options={"instruction": "Longer"}) == 4
    assert await calls_after(kindName="prompt", options=None) == 2
    assert await calls_after() == 0


async def test_its_answers_go_stale_with_the_providers_default_model(api, board, column):
    await run(api, board)
    await api.mutate("updateProvider", id=column["providerId"], defaultModel="large")
    cells = (await read(api, "board", board["id"], "cells { nodes { stale } }"))["cells"]["nodes"]
    assert cells == [{"stale": True}] * 2


async def test_both_calls_are_traces(api, board):
    await run(api, board)
    traces = (await api.query("{ traces { nodes { output messages { content } } } }"))["traces"]["nodes"]
    sent = {trace["output"]: [message["content"] for message in trace["messages"]] for trace in traces}
    assert len(traces) == 4
    assert (sent["draft of a"], sent["Shorter: draft of a"]) == (["a"], ["a", "draft of a", "Shorter"])


async def test_a_failed_revision_fails_the_cell(api, fake, board):
    fake.respond = lambda call: Answer(status=400) if call.prompt == "Shorter" else Answer("draft")
    ran = await run(api, board)
    assert [(cell["status"], cell["scores"]) for cell in ran["cells"]] == [("FAILED", [])] * 2


async def test_a_board_file_has_it_and_an_export_keeps_it(api, board, sync):
    exported = (await api.request("GET", f"/api/v1/boards/{board['id']}/board.yaml")).text
    [written] = yaml.safe_load(exported)["columns"]
    assert (written["kind"], written["options"]) == ("draft_revise", SHORTER)
    again = await sync(exported)
    assert await settings_of(api, again) == await settings_of(api, board)
    assert outputs(await run(api, again)) == ["Shorter: draft of a", "Shorter: draft of b"]
    with pytest.raises(Refusal, match="Did you mean `draft_revise`") as refused:
        await sync(exported.replace("kind: draft_revise", "kind: draft_revize"))
    assert tuple(refused.value.field) == ("columns", "0", "kind")


async def test_a_snapshots_fork_and_an_experiment_keep_it(api, board):
    await run(api, board)
    settings = await settings_of(api, board)
    snapshot = (await api.mutate("shareBoard", "snapshot { id }", boardId=board["id"]))["snapshot"]
    fork = (await api.mutate("forkSnapshot", "board { id }", snapshotId=snapshot["id"]))["board"]
    assert await settings_of(api, fork) == settings
    [experiment_id] = await save(api, board)
    assert [(await read_experiment(api, experiment_id, f"column {{ {SETTINGS} }}"))["column"]] == settings


async def test_its_options_are_a_body(api, board):
    [shown] = await settings_of(await api.as_role("dashboard"), board)
    assert (shown["kindName"], shown["options"]) == ("draft_revise", None)
