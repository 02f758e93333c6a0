import pytest

from app.core.errors import Conflict, NotFound
from app.scorers.scorers import find_scorer
from tests.support.editing import (
    fault,
    forbidden,
    make_board,
    make_endpoint,
    make_provider,
    make_scorer,
    read,
    read_board,
)


async def test_only_another_kind_or_configuration_makes_a_version(api):
    config = {"value": "refund", "negate": True}
    scorer = await make_scorer(api, "has", "contains", config=config)
    for changes, version in [
        ({"name": "renamed"}, 1),
        ({"kind": "contains", "config": {"negate": True, "threshold": None, "value": "refund"}}, 1),
        ({"config": {"value": "credit"}}, 2),
        ({"kind": "starts_with"}, 3),
    ]:
        edited = await api.mutate("updateScorer", "scorer { version }", id=scorer, **changes)
        assert edited["scorer"]["version"] == version
    versions = (await read(api, "scorer", scorer, "versions { nodes { version kind config } }"))["versions"]
    assert [tuple(each.values()) for each in versions["nodes"]] == [
        (3, "starts_with", {"value": "credit"}),
        (2, "contains", {"value": "credit"}),
        (1, "contains", config),
    ]


async def test_a_new_version_or_a_deletion_is_an_edit_of_the_boards_that_use_it(api, runtime):
    first, second = await make_scorer(api, "first"), await make_scorer(api, "second")
    board, other = await make_board(api, scorerIds=[first, second]), await make_board(api, scorerIds=[second])
    heard = []
    with runtime.bus.listening(board["id"], heard.append):
        await api.mutate("updateScorer", id=first, config={})
        await api.mutate("updateScorer", id=first, config={"negate": True})
        assert (await read_board(api, board))["scorers"][0]["version"] == 2
        await api.mutate("deleteScorer", id=first)
    assert await read_board(api, board, "version scorers { id }") == {
        "version": 3,
        "scorers": [{"id": second}],
    }
    assert (heard, await read_board(api, other)) == ([{}, {}], other)


async def test_a_configuration_that_could_not_run_is_refused(api):
    await make_provider(api, enabledModels=["small"])
    for kind, config, expected in [
        ("exactly", None, ("INVALID", "kind")),
        ("exact", [1], ("INVALID", "config")),
        ("contains", {"valeu": "x"}, ("INVALID", "config.valeu")),
        ("regex", {"pattern": "("}, ("INVALID", "config.pattern")),
        ("judge", {"rubric": "Polite.", "provider": "lba"}, ("NOT_FOUND", "config.provider")),
        ("judge", {"rubric": "Polite.", "model": "large"}, ("MODEL_DISABLED", "config.model")),
        ("remote", {"endpoint": "https://scores.example"}, ("NOT_FOUND", "config.endpoint")),
    ]:
        assert await fault(api, "createScorer", name="x", kind=kind, config=config) == expected
    assert await api.query("{ scorers { totalCount } }") == {"scorers": {"totalCount": 0}}


async def test_a_scorer_states_its_scale_and_assurance(api):
    await make_provider(api, defaultModel="small")
    await make_endpoint(api, "ours", "SCORER")
    editor = await api.as_role("editor")
    for kind, config, expected in [
        ("exact", None, [True, {"type": "BOOLEAN"}, "INDEPENDENTLY_OBSERVED", False]),
        ("token_f1", {"negate": True}, [False, {"type": "NUMERIC"}, "INDEPENDENTLY_OBSERVED", False]),
        ("judge", {"rubric": "Polite."}, [True, {"type": "BOOLEAN"}, "MODEL_JUDGED", True]),
        ("remote", {"endpoint": "ours"}, [True, {"type": "BOOLEAN"}, "SELF_REPORTED", True]),
    ]:
        scorer = await make_scorer(editor, kind, kind, config=config)
        shown = await read(editor, "scorer", scorer, "higherIsBetter scale { type } assurance paid")
        assert list(shown.values()) == expected


async def test_each_kind_is_listed_with_the_schema_of_its_configuration(api):
    kinds = (await api.query("{ scorerKinds { kind title paid configSchema } }"))["scorerKinds"]
    by_name = {kind["kind"]: kind for kind in kinds}
    assert by_name["regex"]["configSchema"]["required"] == ["pattern"]
    assert (by_name["judge"]["paid"], by_name["exact"]["paid"]) == (True, False)


async def test_a_restricted_scorer_is_out_of_other_roles_reach(api):
    restricted, free = await make_scorer(api, roles=["viewer"]), await make_scorer(api, "free")
    board, editor = await make_board(api, scorerIds=[restricted]), await api.as_role("editor")
    assert await forbidden(editor, "updateScorer", id=free, roles=["editor"])
    assert await forbidden(editor, "updateScorer", id=restricted, name="mine")
    assert await forbidden(editor, "deleteScorer", id=restricted)
    assert await forbidden(editor, "createBoard", name="x", scorerIds=[restricted])
    await editor.mutate("updateScorer", id=free, name="renamed", roles=None)
    await editor.mutate("setBoardScorers", boardId=board["id"], scorerIds=[free, restricted])
    assert await fault(editor, "setBoardScorers", boardId=board["id"], scorerIds=[free, free]) == (
        "INVALID",
        "scorerIds.1",
    )


async def test_another_organizations_scorer_is_like_a_missing_one(api):
    scorer, stranger = await make_scorer(api), await api.other_organization()
    assert await read(stranger, "scorer", scorer, "id") is None
    for name in ("updateScorer", "deleteScorer"):
        assert await fault(stranger, name, id=scorer) == ("NOT_FOUND", "id")
    assert await fault(stranger, "createBoard", name="x", scorerIds=[scorer]) == ("NOT_FOUND", "scorerIds.0")


async def test_a_scorer_is_found_by_id_or_by_a_name_that_only_it_has(api, runtime, admin):
    scorer = await make_scorer(api, "Is exact")
    assert (await find_scorer(runtime, admin, "Is exact")).id == scorer
    await make_scorer(api, "Is exact")
    assert (await find_scorer(runtime, admin, scorer)).id == scorer
    with pytest.raises(Conflict):
        await find_scorer(runtime, admin, "Is exact")
    with pytest.raises(NotFound):
        await find_scorer(runtime, admin, "other\x00")
