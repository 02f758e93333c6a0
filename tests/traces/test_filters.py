import json
import random
from datetime import datetime, timedelta, timezone

import pytest

from app.core.store.writes import write
from app.runs.answers.models import StoredCall
from tests.support.editing import make_board, prompt
from tests.support.fake_provider import Answer
from tests.support.running import run, runnable_board

LIST = """query($after: String, $source: TraceSource, $failed: Boolean, $model: String, $boardId: ID,
    $since: DateTime, $until: DateTime, $search: String) {
  traces(first: 2, after: $after, source: $source, failed: $failed, model: $model, boardId: $boardId,
      since: $since, until: $until, search: $search) {
    totalCount nodes { name input createdAt } pageInfo { hasNextPage endCursor } } }"""


@pytest.fixture(autouse=True)
def short_stretches(monkeypatch):
    monkeypatch.setattr("app.traces.queries._CALLS_AT_A_TIME", 3)


async def found(api, field="input", **wanted):
    values, page = [], {"pageInfo": {"hasNextPage": True, "endCursor": None}}
    while page["pageInfo"]["hasNextPage"]:
        page = (await api.query(LIST, after=page["pageInfo"]["endCursor"], **wanted))["traces"]
        values += [node[field] for node in page["nodes"]]
    assert page["totalCount"] == len(values)
    return sorted(values)


async def record(api, text, **fields):
    call = {"model": "small", "messages": [{"role": "user", "content": text}]} | fields
    return (await api.mutate("recordTrace", "trace { id createdAt }", **call))["trace"]


async def test_failure_model_board_and_time_narrow_the_list_together(api, fake):
    fake.respond = lambda call: Answer("fine", status=400 if call.prompt == "b" else 200)
    first = await runnable_board(api, fake, rows="abcd")
    second = await make_board(api, inputs="be", columns=[prompt(model="large")])
    await run(api, first)
    noon = (await record(api, "own", error="It broke."))["createdAt"]
    await run(api, second)

    assert await found(api, failed=True) == ["b", "b", "own"]
    assert await found(api, failed=False) == ["a", "c", "d", "e"]
    assert (await api.query("{ traceModels }"))["traceModels"] == ["large", "small"]
    assert await found(api, model="large") == await found(api, boardId=second["id"]) == ["b", "e"]
    assert await found(api, model="small", failed=True, boardId=first["id"]) == ["b"]
    assert await found(api, model="lar") == await found(api, boardId="no\x00board") == []
    elsewhere = datetime.fromisoformat(noon).astimezone(timezone(timedelta(hours=9))).isoformat()
    for moment in (noon, elsewhere, noon.removesuffix("+00:00")):
        assert await found(api, since=moment) == ["b", "e", "own"]
        assert await found(api, until=moment) == ["a", "b", "c", "d"]


async def test_text_finds_prompts_answers_and_errors_but_not_how_they_are_stored(api, fake):
    def respond(call):
        if call.model == "large":
            return Answer(json.dumps({"reasoning": "Rather curt.", "value": True}))
        if "Lyon" in call.prompt:
            return Answer(status=400, body={"error": {"message": "Quota gone"}})
        return Answer("Привет, мир" if "Köln" in call.prompt else "Hello", reasoning="Pondering")

    fake.respond = respond
    rows, judge = [{"city": "Köln"}, {"city": "Lyon"}, {"city": "Oslo\nNorway"}], {"rubric": "Is kind."}
    board = await runnable_board(api, fake, ["Greet {{city}}"], rows, [("judge", judge | {"model": "large"})])
    await run(api, board)
    await record(api, "Hauptstraße 5", output="ΟΔΟΣ", error="Timed out")

    for text, expected in {
        "greet KÖLN": ["Greet Köln"],
        "пРИВЕТ": ["Greet Köln"],
        "quota GONE": ["Greet Lyon"],
        "oslo norway pondering": ["Greet Oslo\nNorway"],
        **{text: ["Hauptstraße 5"] for text in ("HAUPTSTRASSE", "οδος", "timed OUT")},
        **{
            text: []
            for text in ("köln quota", "nnorway", "role", "user", "messages", "null", "small", "curt")
        },
    }.items():
        assert await found(api, search=text) == expected, text
    for text, judged in {"KIND": 2, "curt": 2, "köln мир": 1, "greet": 0, "large": 0}.items():
        assert await found(api, "name", source="JUDGE", search=text) == ["judge"] * judged, text


async def test_every_sign_is_plain_text(api, fake):
    chance, signs = random.Random(7), "%_'\"\\*?[]^-.(){$|+aÉé😀"
    texts = sorted({"".join(chance.choices(signs, k=6)) for _ in range(12)})
    fake.respond = lambda call: Answer("ok")
    await run(api, await runnable_board(api, fake, ["{{x}}"], [{"x": text} for text in texts[:6]]))
    for text in texts[6:]:
        await record(api, text)
    # A brace is in the template too.
    for word in [*signs.replace("{", ""), *(text[1:4].swapcase() for text in texts)]:
        assert await found(api, search=word) == [text for text in texts if word.lower() in text.lower()], word


async def test_no_filter_tells_a_body_or_a_folder_to_who_may_not_read_it(api, fake, admin):
    folder = "/srv/private/tuned"
    await run(api, await runnable_board(api, fake, rows="a", defaultModel=folder))
    await write(
        admin.organization_id,
        lambda: StoredCall.all().update(
            request=json.dumps({"model": folder, "messages": [], "params": {}, "response_format": None})
        ),
    )
    viewer, dashboard = await api.as_role("viewer"), await api.as_role("dashboard")
    [alias] = (await viewer.query("{ traceModels }"))["traceModels"]

    assert alias.startswith("folder:tuned")
    assert len(await found(viewer, model=alias)) == len(await found(api, model=folder)) == 1
    assert await found(viewer, model=folder) == await found(viewer, search="private") == []
    assert await found(dashboard, failed=False) == [None]
    for who, text, code in ((dashboard, "a", "FORBIDDEN"), (api, "a" * 201, "LIMIT_EXCEEDED")):
        [error] = (await who.raw(LIST, search=text))["errors"]
        assert error["extensions"]["code"] == code
