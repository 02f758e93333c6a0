"""Images and PDFs on a server."""

import base64
import json
import random
from datetime import UTC, datetime, timedelta

import pytest
from pydantic import TypeAdapter

from app.attachments.models import AttachmentContent
from app.attachments.pruning import prune_attachments
from proofboard.rendering.attachments import PDF, data_url
from proofboard.rendering.pdf import page_count
from tests.support.agents import agent_board
from tests.support.editing import make_board, make_scorer, prompt, read
from tests.support.fake_provider import Answer
from tests.support.media import address_of, pdf, png, upload
from tests.support.running import make_lab, run, shown

PNG, DOCUMENT, LINK = png(), pdf(), "https://files.example/a.pdf?v=1"
PNG64, DOCUMENT64 = (base64.b64encode(data).decode() for data in (PNG, DOCUMENT))
SEEING = prompt("{{input}}", attachments=["Photo"])
ASKED = '{"q": "What?", "photo": "(attached)"}'


def typed(kind, value):
    """Pydantic drops the keys that a type lacks, and checks an iterable only as it is read."""
    adapter = TypeAdapter(kind)
    return json.loads(json.dumps(adapter.validate_python(value), default=list))


async def sent(api, fake, kind, url, link):
    files = [await upload(api, PNG), await upload(api, DOCUMENT, "a.pdf"), data_url("image/jpeg", PNG), link]
    board = await agent_board(api, fake, SEEING, [{"q": "What?", "photo": files}], kind=kind, baseUrl=url)
    assert [cell["status"] for cell in (await run(api, board))["cells"]] == ["DONE"]
    return fake.calls[0].body


async def test_openai_gets_image_and_file_parts(api, fake):
    from openai.types.chat import ChatCompletionUserMessageParam

    [message] = (await sent(api, fake, "openai", fake.url, "https://files.example/cat"))["messages"]
    image = {"type": "image_url", "image_url": {"url": data_url("image/png", PNG)}}
    file = {"type": "file", "file": {"filename": "document.pdf", "file_data": data_url(PDF, DOCUMENT)}}
    linked = {"type": "image_url", "image_url": {"url": "https://files.example/cat"}}
    assert message["content"] == [image, file, image, linked, {"type": "text", "text": ASKED}]
    assert typed(ChatCompletionUserMessageParam, message) == message


async def test_anthropic_gets_image_and_document_blocks(api, fake):
    from anthropic.types import MessageParam

    [message] = (await sent(api, fake, "anthropic", fake.anthropic_url, LINK))["messages"]
    image = {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": PNG64}}
    file = {"type": "document", "source": {"type": "base64", "media_type": PDF, "data": DOCUMENT64}}
    linked = {"type": "document", "source": {"type": "url", "url": LINK}}
    assert message["content"] == [image, file, image, linked, {"type": "text", "text": ASKED}]
    assert typed(MessageParam, message) == message


async def test_gemini_gets_inline_and_file_data(api, fake):
    from google.genai.types import Content

    [turn] = (await sent(api, fake, "gemini", fake.gemini_url, LINK))["contents"]
    *inline, linked, text = Content.model_validate_json(json.dumps(turn)).parts
    files = [(part.inline_data.mime_type, part.inline_data.data) for part in inline]
    assert files == [("image/png", PNG), (PDF, DOCUMENT), ("image/png", PNG)]
    assert (linked.file_data.file_uri, linked.file_data.mime_type, text.text) == (LINK, PDF, ASKED)


async def test_a_file_is_stored_once_and_decides_reuse_and_staleness(api, fake):
    first, renamed, other = await upload(api, PNG), await upload(api, PNG, "b.png"), await upload(api, png(0))
    assert await AttachmentContent.all().count() == 2
    board = await agent_board(api, fake, SEEING, [{"photo": first}])
    await run(api, board)
    for photo, calls in ((other, 2), (renamed, 2)):
        await api.mutate("updateRow", id=board["rows"]["nodes"][0]["id"], row={"input": {"photo": photo}})
        assert [cell["stale"] for cell in await shown(api, board)] == [True]
        await run(api, board)
        assert len(fake.calls) == calls


async def test_the_budget_reserves_each_page_and_the_most_for_unknown_pages(api, fake):
    lab = {"kind": "anthropic", "baseUrl": fake.anthropic_url}
    files = [PNG, pdf(1), pdf(10, packed=True)]
    rows = [{"photo": await upload(api, data)} for data in files] + [{"photo": LINK}]
    board = await agent_board(api, fake, SEEING, rows, **lab)
    for row, least in zip(board["rows"]["nodes"], (16_384, 24_576, 245_760, 1_048_576), strict=True):
        calls = len(fake.calls)
        await run(api, board, rowIds=[row["id"]], budget={"tokens": least})
        assert len(fake.calls) == calls
        await run(api, board, rowIds=[row["id"]], budget={"tokens": least + 2_000})
        assert len(fake.calls) == calls + 1


def test_pages_are_never_undercounted_in_a_damaged_file():
    chance, whole = random.Random(1), pdf(30, packed=True)
    assert page_count(whole) == page_count(pdf(30)) == 30
    for _ in range(300):
        place = chance.randrange(len(whole))
        damaged = whole[:place] + chance.randbytes(1) + whole[place + 1 :]
        assert page_count(damaged) in (0, 30)


async def test_judges_see_the_files_beside_every_columns_answer_unless_told_not_to(api, fake):
    def respond(call):
        if "You grade" in str(call.body):
            return Answer('{"reasoning": "r", "value": true}' if "whole reply must" in call.prompt else "Hm.")
        return Answer('{"reasoning": "r", "winner": "first"}' if "<first-" in call.prompt else call.prompt)

    fake.respond = respond
    await make_lab(api, fake)
    configs = [("judge", "SEES", {}), ("judge", "BLIND", {"attachments": False}), ("pairwise", "BOTH", {})]
    scorers = [
        await make_scorer(api, name, kind, config={"rubric": name, **more}) for kind, name, more in configs
    ]
    rows = [{"q": "What?", "photo": await upload(api, PNG, "a-cat.png")}]
    talking = {"turns": ["{{q}}", "Sure?"], "attachments": ["photo"]}
    board = await make_board(api, columns=[prompt("{{q}}"), talking], inputs=rows, scorerIds=scorers)
    await run(api, board, columnIds=[board["columns"][0]["id"]])
    ran = await run(api, board)
    assert {score["value"] for cell in ran["cells"] for score in cell["scores"][:2]} == {1}
    bodies = [json.dumps(call.body) for call in fake.calls]
    for name, seen in (("SEES", [1] * 4), ("BLIND", [0] * 4), ("BOTH", [1] * 2)):
        assert [body.count(PNG64) for body in bodies if f"Rubric:\\n{name}" in body] == seen
    assert [body.count(PNG64) for body in bodies if "Rubric" not in body] == [0, 1, 1]
    assert not any("a-cat" in body for body in bodies)
    document = "query($id: ID!) { cellTraces(cellId: $id) { id messages { content } } }"
    traces = (await api.query(document, id=ran["cells"][0]["id"]))["cellTraces"]
    judged = [one for one in traces if "SEES" in str(one)]
    assert "attachment:" in str(judged[0]) and PNG64 not in str(judged)
    await api.mutate("openTrace", traceId=judged[0]["id"])


async def test_what_cannot_be_sent_is_refused_before_any_call(api, fake):
    photo, elsewhere = await upload(api, PNG), await upload(await api.other_organization(), png(1))
    document, gif = await upload(api, DOCUMENT), await upload(api, b"GIF89a....")
    board = await agent_board(api, fake, SEEING, [{"photo": photo}, "later"])
    row_id, column_id = board["rows"]["nodes"][1]["id"], board["columns"][0]["id"]

    async def refused(given, code, words):
        await api.mutate("updateRow", id=row_id, row={"input": given})
        [error] = await api.refused("runBoard", boardId=board["id"])
        assert error["code"] == code and words in error["message"], error

    await refused({"q": 1}, "MISSING_VARIABLE", "row 2: There is no variable `Photo`")
    for value, code, words in [
        ("", "MISSING_ATTACHMENT", "row 2: The field `Photo` has no attachment"),
        ("cat.png", "MISSING_ATTACHMENT", "a server opens none by its name"),
        (elsewhere, "MISSING_ATTACHMENT", "row 2: An attachment is not stored here"),
        (document.replace("-2.pdf", "-1.pdf"), "MISSING_ATTACHMENT", "not stored here"),
        (data_url("image/png", b"<svg/>"), "BAD_ATTACHMENT", "is no PNG"),
        ("data:image/png;base64,é", "BAD_ATTACHMENT", "not valid base64"),
        ([photo] * 21, "LIMIT_EXCEEDED", "21 attachments in a row"),
        (LINK, "UNSUPPORTED_ATTACHMENT", "`openai` does not fetch a PDF"),
    ]:
        await refused({"photo": value}, code, words)
    judge = {
        "rubric": "Good?",
        "provider": await make_lab(api, fake, "g", kind="gemini", baseUrl=fake.gemini_url),
    }
    await api.mutate(
        "setBoardScorers", boardId=board["id"], scorerIds=[await make_scorer(api, "j", "judge", config=judge)]
    )
    await refused(
        {"photo": gif}, "UNSUPPORTED_ATTACHMENT", "Scorer `j`, row 2: A provider of the kind `gemini`"
    )
    local = await api.mutate("createProvider", "provider { id }", name="own", kind="local")
    await api.mutate("updateColumn", id=column_id, column={"providerId": local["provider"]["id"]})
    await refused({"photo": []}, "UNSUPPORTED_ATTACHMENT", "row 1: A provider of the kind `local`")
    assert not fake.calls


@pytest.mark.parametrize("environment", [{"PROOFBOARD_LIMIT_ATTACHMENT_BYTES": "1000"}], indirect=True)
async def test_a_file_is_served_as_a_download_and_only_to_those_who_read_rows(api, fake):
    made = await api.mutate("uploadAttachment", "reference", base64=PNG64, name="dir/page.html")
    address = address_of(made["reference"])
    reply = await (await api.as_role("viewer")).request("GET", address)
    assert (reply.body, reply.headers["content-type"]) == (PNG, "image/png")
    assert reply.headers["content-disposition"].startswith("attachment;") and "html" not in str(reply.headers)
    assert reply.headers["content-security-policy"].startswith("sandbox")
    assert reply.headers["x-content-type-options"] == "nosniff"
    others = [api.with_key(None), await api.as_role("dashboard"), await api.other_organization()]
    assert [(await one.request("GET", address)).status for one in others] == [401, 403, 404]
    for data, status in ((b"<svg onload=''/>", 400), (b"", 400), (PNG + bytes(1000), 413)):
        assert (await api.request("POST", "/api/v1/attachments", data=data)).status == status
    board = await agent_board(api, fake, SEEING, [{"photo": [await upload(api, PNG + bytes(600))] * 2}])
    [error] = await api.refused("runBoard", boardId=board["id"])
    assert "bytes in a row's attachments is over the limit of 1,000" in error["message"]


async def test_a_file_stays_while_anything_refers_to_it_and_for_a_week_more(api, fake, runtime, admin):
    files = [await upload(api, png(red)) for red in range(5)]
    on_board, in_run, in_snapshot, in_dataset, unused = files
    board = await agent_board(api, fake, SEEING, [{"photo": in_run}])
    await run(api, board)
    await api.mutate("updateRow", id=board["rows"]["nodes"][0]["id"], row={"input": {"photo": on_board}})
    shared = await make_board(api, "Shared", [{"photo": in_snapshot}], columns=[SEEING])
    snapshot = (await api.mutate("shareBoard", "snapshot { id }", boardId=shared["id"]))["snapshot"]
    await api.mutate("deleteBoard", id=shared["id"])
    await api.mutate("createDataset", name="Photos", file={"name": "a.csv", "text": f"photo\n{in_dataset}\n"})

    async def kept_after(days):
        runtime.now = lambda: datetime.now(UTC) + timedelta(days=days)
        await prune_attachments(runtime, admin.organization_id)
        return [one for one in files if (await api.request("GET", address_of(one))).status == 200]

    assert await kept_after(2) == await kept_after(8) == files
    assert set(files) - set(await kept_after(10)) == {unused} and await AttachmentContent.all().count() == 4
    fork = (await api.mutate("forkSnapshot", "board { id }", snapshotId=snapshot["id"]))["board"]
    assert (await read(api, "board", fork["id"], "columns { attachments }"))["columns"] == [
        {"attachments": ["Photo"]}
    ]
    await run(api, fork)
    assert base64.b64encode(png(2)).decode() in str(fake.calls[-1].body)
