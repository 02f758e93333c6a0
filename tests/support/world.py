"""One of every kind of record, made through the API. Every body holds BODY, and every secret SECRET.

with FakeProvider(respond) as fake:
    ids = await build_world(api, fake)  # {"board": "board_…", "cell": "cell_…", …}
"""

import json
from datetime import UTC, datetime

import proofboard
from app.access.models import Person, SignIn
from app.core.ids import new_id
from app.core.store.writes import write
from tests.support.api import eventually
from tests.support.editing import make_board, make_endpoint, make_provider, make_scorer, prompt, read
from tests.support.evidence import make_suite, rows_in, save
from tests.support.fake_provider import Answer
from tests.support.functions import column, function_column, offered
from tests.support.judging import cases_of, generate, make_rule, run_tests, says, writes
from tests.support.media import address_of, upload
from tests.support.running import ended, make_lab, run
from tests.support.spans import batch, chat

BODY = "bodymarker7q"
SECRET = "secretmarker9z"

TOOL = {"type": "function", "function": {"name": "look_up", "description": BODY, "parameters": {}}}
FORMAT = {"type": "json_schema", "json_schema": {"name": "reply", "schema": {"description": BODY}}}
HEADERS = [{"name": "Authorization", "value": f"Bearer {SECRET}-header"}]
MESSAGES = [{"role": "system", "content": f"Be brief. {BODY}"}, {"role": "user", "content": "{{question}}"}]
FAILS = "doomed"


def row(word):
    """The marker is in the fields' names too."""
    return {
        "input": {"question": f"{word} {BODY}", BODY: f"recorded {BODY}"},
        "expectedOutput": f"answer {BODY}",
        "metadata": {BODY: BODY},
    }


def respond(call):
    """Quotes the caller's secret back. A row that says FAILS fails, and the model `endless` never ends."""
    said = f"{BODY} {call.headers.get('Authorization')}"
    wanted = json.dumps(call.body.get("response_format"))
    if '"cases"' in wanted:
        return writes(f"{call.request_id} {BODY}")
    if FAILS in call.prompt:
        return Answer(f"Refused: {said}", status=400)
    if call.path.endswith("/score"):
        return Answer(body={"value": True, "reasoning": said})
    if '"verdict"' in wanted:
        places = [{"file_path": BODY, "start_line": 1, "end_line": 1}]
        return says("DENY", reasoning=said, issue_description=BODY, fix_suggestion=BODY, locations=places)
    if '"value"' in wanted:
        return Answer(json.dumps({"reasoning": said, "value": True}))
    if call.model == "endless":
        return Answer(f"{BODY} and so on " * 20, reasoning=f"{BODY} " * 20, hang=True)
    return Answer(f"answer {said}", reasoning=said, tool_calls=[{"name": BODY, "arguments": {"q": BODY}}])


async def made(api, mutation, thing, /, **input):
    return (await api.mutate(mutation, f"{thing} {{ id }}", **input))[thing]["id"]


async def _settings(api, fake):
    await api.mutate("updateOrganization", credit="100", markupPercent=10)
    await api.mutate("createRole", name="auditor", permissions=["playground.get"])
    provider = await make_lab(api, fake, apiKey=f"{SECRET}-provider")
    await api.mutate("setDefaultProvider", id=provider)
    await api.mutate("refreshProviderModels", id=provider)
    target = {
        "body": {"input": "{{question}}", "note": BODY, "tone": "{{tone}}"},
        "conditions": [{"name": "calm", "values": {"tone": BODY}}],
        "replyPath": "reply",
        "callPrice": "0.001",
    }
    return {
        "organization": (await api.query("{ viewer { organization { id } } }"))["viewer"]["organization"][
            "id"
        ],
        "key": await made(api, "createApiKey", "apiKey", name="wall", role="dashboard"),
        "provider": provider,
        "spare_provider": await make_provider(
            api, "spare", baseUrl=fake.url, apiKey=SECRET, roles=["editor"]
        ),
        "target": await make_endpoint(api, url=fake.endpoint_url, headers=HEADERS, **target),
        "grader": await make_endpoint(api, "grader", "SCORER", f"{fake.endpoint_url}/score", headers=HEADERS),
        "tool": await made(api, "createTool", "tool", definition=TOOL),
    }


async def _webhook(api, fake):
    """It is turned off, so that no run calls the fake provider through it."""
    webhook = await made(api, "createWebhook", "webhook", name="chat", url=fake.endpoint_url, enabled=False)
    delivery = await made(api, "testWebhook", "delivery", id=webhook)

    async def delivered():
        return (await read(api, "webhook", webhook, "deliveries(status: DELIVERED) { totalCount }"))[
            "deliveries"
        ]["totalCount"]

    await eventually(delivered)
    return {"webhook": webhook, "delivery": delivery}


async def _rules(api):
    rule = await make_rule(api, name="Overtime")
    case = {"ruleId": rule, "expectedVerdict": "DENY"}
    first = await made(api, "createRuleTestCase", "testCase", name="long", sampleInput=BODY, **case)
    await api.mutate("createRuleTestCase", name="broken", sampleInput=f"{FAILS} {BODY}", **case)
    generation = await generate(api, rule, count=1)
    tests = await run_tests(api, rule)
    assert len(await cases_of(api, rule, "id")) == 3
    return {
        "rule": rule,
        "spare_rule": await make_rule(api, name="Spare"),
        "case": first,
        "generated_case": generation["generatedCases"][0]["id"],
        "generation_run": generation["id"],
        "rule_run": tests["id"],
    }


async def _scorers(api):
    scorer = await make_scorer(api, "mentions", "contains", config={"value": f"old {BODY}"})
    await api.mutate("updateScorer", id=scorer, config={"value": BODY})
    return {
        "scorer": scorer,
        "judge": await make_scorer(api, "kind", "judge", config={"rubric": f"Is it kind? {BODY}"}),
        "rule_scorer": await make_scorer(api, "overtime", "rule", config={"rule": "Overtime"}),
        "remote_scorer": await make_scorer(api, "remote", "remote", config={"endpoint": "grader"}),
    }


async def _boards(api, ids):
    full = {"params": {"stop": [BODY]}, "libraryToolIds": [ids["tool"]], "responseFormat": FORMAT}
    columns = [
        {"providerId": ids["provider"], "messages": MESSAGES, **full},
        {"output": f"{{{{{BODY}}}}}", "extract": {"regex": f".*{BODY}"}},
        {"targetId": ids["target"]},
    ]
    scorers = [ids[name] for name in ("scorer", "judge", "rule_scorer", "remote_scorer")]
    board = await make_board(api, columns=columns, rows=[row("first"), row(FAILS)], scorerIds=scorers)
    ran = await run(api, board, budget={"usd": "5"})
    assert [cell["status"] for cell in ran["cells"]] == ["DONE"] * 3 + ["FAILED", "DONE", "FAILED"]
    assert [score["outcome"] for score in ran["cells"][0]["scores"]] == ["SCORED"] * 4
    experiments = await save(api, board)
    kept = await read(api, "experiment", experiments[0], "column { id } cells { nodes { row { id } } }")
    endless = await make_board(api, "Endless", ["go"], columns=[prompt(model="endless")])
    return {
        "board": board["id"],
        "column": board["columns"][0]["id"],
        "second_column": board["columns"][1]["id"],
        "third_column": board["columns"][2]["id"],
        "row": board["rows"]["nodes"][0]["id"],
        "run": ran["id"],
        "cell": ran["cells"][0]["id"],
        "failed_cell": ran["cells"][3]["id"],
        "experiment": experiments[0],
        "second_experiment": experiments[1],
        "experiment_column": kept["column"]["id"],
        "experiment_row": kept["cells"]["nodes"][0]["row"]["id"],
        "snapshot": await made(api, "shareBoard", "snapshot", boardId=board["id"]),
        "endless_board": endless["id"],
    }


async def _evidence(api, ids):
    dataset = await made(api, "createDataset", "dataset", name="Tickets", rows=[row("kept")], split="train")
    await api.mutate("promoteCell", cellId=ids["cell"], datasetId=dataset)
    version = await make_suite(api, dataset, [ids["scorer"], ids["judge"]], tokenBudget=1_000_000)
    suite = await read(api, "suiteVersion", version, "suite { id } dataset { versionId }")
    variants = [{"messages": MESSAGES}, {"messages": MESSAGES[1:]}]
    selection = "run { id } experiments { id }"
    started = await api.mutate("runExperiment", selection, suiteVersionId=version, variants=variants)
    await ended(api, started["run"]["id"])
    return {
        "dataset": dataset,
        "dataset_row": (await rows_in(api, dataset))[0]["id"],
        "dataset_version": suite["dataset"]["versionId"],
        "suite": suite["suite"]["id"],
        "suite_version": version,
        "suite_experiment": started["experiments"][1]["id"],
    }


SPANS = batch(chat(BODY, BODY, {BODY: BODY}, traceId="1" * 32, spanId="1" * 16))
TRACE = {
    "model": "small",
    "messages": [{"role": "user", "content": BODY, "name": BODY}],
    "params": {"stop": [BODY]},
    "tools": [TOOL],
    "responseFormat": FORMAT,
    "toolCalls": [{"name": BODY, "arguments": BODY}],
    "metadata": {BODY: BODY},
    **dict.fromkeys(("output", "reasoning", "expectedOutput"), BODY),
}
PAYLOAD = {"columns": [{"messages": MESSAGES}], "rows": [{"input": BODY}], "results": [BODY]}


async def _reported(api, ids):
    path = f"/api/{ids['organization']}/playground/snapshots"
    posted = await api.request("POST", path, {"payload": PAYLOAD, "parent_snapshot_id": ids["snapshot"]})
    assert (await api.request("POST", "/v1/traces", SPANS)).status == 200
    return {
        "posted_snapshot": posted.json["id"],
        "trace": await made(api, "recordTrace", "trace", **TRACE),
        "failed_trace": await made(api, "recordTrace", "trace", model="small", error=BODY),
    }


async def _function(api, _ids):
    """It has answered a row, and is no longer connected."""

    def answer(input, params):
        print(BODY)
        return proofboard.Answer(BODY, context=BODY, steps=[{"tool": BODY, "error": BODY}])

    answer.__doc__ = BODY
    board = await make_board(api, inputs=[BODY], columns=[function_column()])
    async with offered(api, column(answer, params={BODY: BODY}, isolate=True)):
        await run(api, board)

    async def gone():
        [function] = (await api.query("{ functions { id connected } }"))["functions"]
        return not function["connected"] and {"function": function["id"]}

    return await eventually(gone)


async def _conversation(api, _ids):
    settings = {"toolResults": {"look_up": BODY}, "turns": [BODY], "user": {"prompt": BODY, "max_turns": 2}}
    await run(
        api, await make_board(api, inputs=[BODY], columns=[{"messages": [], "tools": [TOOL], **settings}])
    )
    return {}


async def _attachment(api, ids):
    """The file differs between organizations, as an id does."""
    reference = await upload(api, f"%PDF-1.4 {BODY} {ids['board']}".encode())
    column = {
        "messages": [{"role": "user", "content": "Read it."}],
        "template": "jinja",
        "attachments": [BODY],
    }
    await run(api, await make_board(api, inputs=[{BODY: reference}], columns=[column]))
    return {"attachment": address_of(reference).rpartition("/")[2]}


async def _upload(api, ids):
    """It reads as rows and as labels."""
    file = f"row,column,label,question\n1,A,fail,{BODY}\n".encode()
    return {"upload": (await api.request("POST", "/api/v1/uploads", data=file)).json["id"]}


async def _reviews(api, ids):
    """Two keys disagree with the judge, on a row that the edited judge then scores again."""
    columns = [{"output": f"{{{{{BODY}}}}}"}] * 2
    board = await make_board(api, "Reviewed", columns=columns, rows=[row("read"), row("unread")])
    judge = await make_scorer(api, "fit", "judge", config={"rubric": f"Does it fit? {BODY}"})
    await api.mutate("setBoardScorers", boardId=board["id"], scorerIds=[judge])
    ran = await run(api, board)
    review = await made(api, "startReview", "review", runId=ran["id"], scorerId=judge)
    items = (await read(api, "review", review, "next(first: 2) { answers { id } }"))["next"]
    answers = [answer["id"] for item in items for answer in item["answers"]]
    for client in (api, await api.as_role("editor")):
        labels = [{"answerId": answer, "value": 0, "note": BODY} for answer in answers]
        await client.mutate("submitLabels", reviewId=review, labels=labels)
    await api.mutate("updateScorer", id=judge, config={"rubric": f"Does it suit? {BODY}"})
    rescored = await api.mutate("rescoreReview", "review { rescoring { run { id } } }", reviewId=review)
    await ended(api, rescored["review"]["rescoring"]["run"]["id"])
    cell = await api.mutate("labelCell", "cell { labels { id } }", cellId=ids["cell"], value=1, note=BODY)
    return {
        "review": review,
        "review_answer": answers[0],
        "label": cell["cell"]["labels"][0]["id"],
        "comment": await made(api, "addComment", "comment", cellId=ids["cell"], text=BODY),
    }


async def _breakdowns(api, _ids):
    """B is surely worse in one class, and in one field."""
    columns, good, bad = [{"output": "{{a}}"}, {"output": "{{b}}"}], f"good {BODY}", f"bad {BODY}"
    for kind, wrap in (("exact", str), ("fields", lambda label: {BODY: label})):
        rows = [
            {"input": {"a": wrap(a), "b": wrap(b)}, "expectedOutput": wrap(a), "metadata": {"topic": a}}
            for a, b in [(good, good), (bad, BODY)] * 9
        ]
        scorer = await make_scorer(api, f"by {kind}", kind)
        board = await make_board(api, f"By {kind}", columns=columns, rows=rows, scorerIds=[scorer])
        await api.mutate("setBoardSlices", boardId=board["id"], sliceBy=["topic"])
        await run(api, board)
    return {}


async def _history(api, ids):
    """The trash has an item of each kind."""
    board = await make_board(api, "Trimmed", columns=[prompt()], rows=[row("removed")])
    column, removed = board["columns"][0]["id"], board["rows"]["nodes"][0]["id"]
    await api.mutate("removeColumn", id=column)
    await api.mutate("removeRows", boardId=board["id"], rowIds=[removed])
    deleted = await make_board(api, "Deleted")
    await api.mutate("deleteBoard", id=deleted["id"])
    versions = await read(
        api, "board", ids["board"], f'columnVersions(columnId: "{ids["column"]}") {{ nodes {{ id }} }}'
    )
    return {
        "column_version": versions["columnVersions"]["nodes"][0]["id"],
        "trimmed_board": board["id"],
        "trashed_column": column,
        "trashed_row": removed,
        "trashed_board": deleted["id"],
    }


async def _prompts(api, ids):
    """The name differs between organizations, as an id does."""
    name, source = ids["board"], {"columnId": ids["column"], "note": BODY}
    await api.mutate("publishPrompt", name=name, **source)
    for label in ("production", "canary"):
        await api.mutate("movePromptLabel", name=name, label=label, version=1, note=BODY)
    return {
        "prompt_name": name,
        "spare_prompt": await made(api, "publishPrompt", "prompt", name="spare", **source),
    }


async def add_person(home, subject="1"):
    """Signing in takes an issuer, so its records are stored directly."""
    now = datetime.now(UTC)
    who = {
        "issuer": "https://id.example.com",
        "subject": subject,
        "identity": subject,
        "email": "ada@example.com",
    }

    async def sign_in():
        person = await Person.create(
            id=new_id("person"),
            organization_id=home,
            name="Ada",
            group_role="viewer",
            signed_in_at=now,
            **who,
        )
        await SignIn.create(id=new_id("signin"), person=person, secret_hash=person.id, expires_at=now)
        return person.id

    return await write(home, sign_in)


async def _people(api, ids):
    invitation = await made(api, "createInvitation", "invitation", email="bob@example.com", role="viewer")
    return {"person": await add_person(ids["organization"]), "invitation": invitation}


async def build_world(api, fake):
    """`api` is an admin's, and `fake` answers with `respond`. Gives the ids by name."""
    ids = await _settings(api, fake) | await _webhook(api, fake) | await _rules(api) | await _scorers(api)
    steps = (_boards, _evidence, _reviews, _reported, _function, _conversation, _attachment, _upload)
    for step in (*steps, _history, _prompts, _people, _breakdowns):
        ids |= await step(api, ids)
    return ids
