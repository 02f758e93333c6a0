"""A provider or scorer that is restricted to other roles is called on no path."""

import pytest

from app.core.cases import ROW_SCORERS
from tests.permissions.entries import CALLS, REST_SUITE
from tests.permissions.walking import EDITOR, op, route, send, settle
from tests.support.world import BODY, MESSAGES, row

CASE = {"input": {"question": BODY}, "expected_output": None, "metadata": None}
WITH_A_USER = {"name": "sent", "columns": [{"target": "$target", "user": {"prompt": BODY}}], "cases": [CASE]}
WITH_A_ROWS_JUDGE = {
    "name": "sent",
    "columns": [{"output": "{{question}}"}],
    "cases": [CASE | {"metadata": {ROW_SCORERS: [{"kind": "judge", "rubric": BODY}]}}],
    "scorers": [{"name": "checks", "kind": "checks", "config": {"judges": True}}],
}
# These name no provider, and so reach the default one.
BY_DEFAULT = [
    op("runBoard", EDITOR, boardId="$endless_board"),
    op("runExperiment", EDITOR, suiteVersionId="$suite_version", variants=[{"output": "{{question}}"}]),
    op("runRuleTests", EDITOR, ruleIds=["$rule"]),
    op("generateRuleTestCases", EDITOR, ruleId="$rule", count=1),
    op("evaluateRule", EDITOR, statement="Be kind.", sampleCode=BODY),
    op("scratchScore", EDITOR, scorerIds=["$rule_scorer"], row=row("a"), output=BODY),
    op("scratchRun", EDITOR, input={"requestId": "$fresh", "column": {"messages": MESSAGES[:1]}}),
    route("POST /api/v1/runs", EDITOR, file=WITH_A_USER),
    route("POST /api/v1/runs", EDITOR, file=WITH_A_ROWS_JUDGE),
    route("POST /api/v1/rules/{id}/test-cases/run", EDITOR, {"id": "$rule"}),
    route("POST /api/v1/experiments", EDITOR, **REST_SUITE | {"variants": [{"prompt_template": "Hello"}]}),
]
CALLING = [entry for entry in CALLS if entry.name != "promoteCell"]
SCORING = [
    *(entry for entry in CALLING if {"judge", "suite_version"} & set(entry.id_names)),
    op("runBoard", EDITOR, boardId="$board", rerun=True),
    op("scoreBoard", EDITOR, boardId="$board"),
]


@pytest.mark.parametrize(
    ("mutation", "thing", "entries"),
    [("updateProvider", "provider", CALLING + BY_DEFAULT), ("updateScorer", "judge", SCORING)],
    ids=["provider", "scorer"],
)
async def test_restriction_holds_on_every_path(api, fake, ids, mutation, thing, entries):
    editor = await api.as_role("editor")
    await api.mutate(mutation, id=ids[thing], roles=["viewer"])
    outcomes = [(entry.name, (await send(editor, entry, ids)).codes) for entry in entries]
    assert [outcome for outcome in outcomes if outcome[1] != ["FORBIDDEN"]] == []
    assert fake.calls == []

    await api.mutate(mutation, id=ids[thing], roles=["editor"])
    assert (await send(editor, entries[0], ids)).codes == []
    await settle(api, {"endless_run": None})


@pytest.mark.parametrize(
    ("mutation", "thing"),
    [("updateProvider", "provider"), ("updateScorer", "judge")],
    ids=["provider", "scorer"],
)
async def test_copy_of_a_board_is_no_way_round(api, fake, ids, mutation, thing):
    editor = await api.as_role("editor")
    await api.mutate(mutation, id=ids[thing], roles=[])
    for copying, source in [
        ("copyBoard", {"id": ids["board"]}),
        ("forkSnapshot", {"snapshotId": ids["snapshot"]}),
    ]:
        copy = await editor.mutate(copying, "board { id }", **source)
        outcome = await send(editor, op("runBoard", EDITOR, boardId=copy["board"]["id"]), ids)
        assert outcome.codes == ["FORBIDDEN"], copying
    assert fake.calls == []


async def test_editor_cannot_lift_a_restriction(api, ids):
    await api.mutate("updateScorer", id=ids["judge"], roles=["editor"])
    lifting = op("updateScorer", EDITOR, id="$judge", roles=None)
    assert (await send(await api.as_role("editor"), lifting, ids)).codes == ["FORBIDDEN"]
