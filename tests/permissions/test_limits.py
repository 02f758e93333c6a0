from dataclasses import fields

from app.core.limits import Limits
from tests.permissions.entries import ENTRIES, FILE, READS
from tests.permissions.walking import ADMIN, op, send
from tests.support.running import run
from tests.support.world import MESSAGES, row


def entries(*names):
    return [next(entry for entry in ENTRIES if entry.name == name) for name in names]


SNAPSHOTS = [op("shareBoard", ADMIN, boardId="$board")]
THREE_MESSAGES = [*MESSAGES, *MESSAGES[1:]]
# With the limit at 1, each of these is past it.
PAST = {
    "columns": entries("createBoard", "addColumn", "copyColumn", "copyBoard", "forkSnapshot"),
    "rows": entries("addRows", "pasteRows", "importRows", "sampleDataset", "addDatasetRows", "promoteCell"),
    "scorers": [
        op("setBoardScorers", ADMIN, boardId="$board", scorerIds=["$scorer", "$judge"]),
        *entries("scratchScore", "POST /api/{org}/playground/score"),
    ],
    "splits": entries("promoteCell"),
    "repeats": [
        op("runBoard", ADMIN, boardId="$board", repeats=2),
        op("runRuleTests", ADMIN, ruleIds=["$rule"], repeats=2),
        op(
            "runExperiment",
            ADMIN,
            suiteVersionId="$suite_version",
            variants=[{"messages": MESSAGES}],
            repeats=2,
        ),
    ],
    "run_cells": [op("runBoard", ADMIN, boardId="$board"), *entries("runExperiment", "runRuleTests")],
    "name_characters": entries(
        *("createBoard", "createDataset", "createSuite", "createScorer", "createProvider", "createEndpoint"),
        *("createApiKey", "createOrganization", "renameExperiment", "createRuleTestCase"),
    ),
    "messages": [
        *entries("addColumn", "scratchRun", "runExperiment"),
        op("recordTrace", ADMIN, model="small", messages=THREE_MESSAGES),
    ],
    "message_characters": entries("addColumn", "scratchRun", "createRule", "evaluateRule", "createTool"),
    "config_bytes": entries("addColumn", "createScorer"),
    "row_bytes": entries(
        "addRows", "updateRow", "importRows", "addDatasetRows", "scratchRun", "scratchScore"
    ),
    "output_bytes": entries("scratchScore"),
    "max_tokens": [op("updateColumn", ADMIN, id="$column", column={"params": {"max_tokens": 2}})],
    "concurrency": [op("updateProvider", ADMIN, id="$provider", concurrency=2), *entries("updateEndpoint")],
    "target_conditions": [
        op("updateEndpoint", ADMIN, id="$target", conditions=[{"name": "a"}, {"name": "b"}])
    ],
    "slice_fields": [op("setBoardSlices", ADMIN, boardId="$board", sliceBy=["a", "b"])],
    "steps": [op("updateColumn", ADMIN, id="$column", column={"maxSteps": 2})],
    "turns": [op("updateColumn", ADMIN, id="$column", column={"turns": ["a", "b"]})],
    "attachments": [op("updateColumn", ADMIN, id="$column", column={"attachments": ["a", "b"]})],
    "attachment_bytes": entries("uploadAttachment", "POST /api/v1/attachments"),
    "request_bytes": entries("viewer", "POST /api/v1/rules"),
    "row_file_bytes": [*entries("importRows", "createDataset"), op("previewRows", ADMIN, file=FILE)],
    "nesting": [
        op("addRows", ADMIN, boardId="$board", rows=[row("a")]),
        *entries("POST /api/v1/experiments"),
    ],
    "query_depth": entries("viewer"),
    "query_cost": entries("viewer"),
    "response_characters": entries("viewer"),
    "page_size": [
        entry for entry in ENTRIES if entry.name in ("boards", "runs", "traces", "spend", "suites")
    ],
    "snapshot_columns": SNAPSHOTS,
    "snapshot_rows": SNAPSHOTS,
    "snapshot_bytes": [*SNAPSHOTS, *entries("POST /api/{org}/playground/snapshots")],
    "trace_bytes": entries("recordTrace"),
    "rule_test_cases": entries("createRuleTestCase", "createRuleTestCaseFromCell", "generateRuleTestCases"),
    "generated_cases": [op("generateRuleTestCases", ADMIN, ruleId="$rule", count=2)],
    "labels": [op("removeLabels", ADMIN, reviewId="$review", answerIds=["$review_answer"] * 2)],
    "note_characters": entries("submitLabels", "addComment"),
    "comments": entries("addComment"),
    "webhooks": entries("createWebhook"),
    "prompt_labels": [op("movePromptLabel", ADMIN, name="$prompt_name", label="staging", version=1)],
}
# These prune, or count over time, and are tested with their features.
ELSEWHERE = {
    *("delivery_days", "trash_days", "trash_rows"),
    *("invitations", "invitation_days", "sign_ins", "sign_in_attempts_per_minute"),
    *("acceptable_answers", "scanned_rows", "import_bytes", "upload_bytes"),
    *("tool_calls", "conversation_bytes", "attachment_days"),
    *("query_tokens", "subscriptions", "requests_per_minute", "page_characters"),
    *("imported_traces", "imported_trace_days", "batch_bytes", "batch_spans", "spans_per_minute"),
    *("snapshots", "snapshot_days", "traces", "draft_days", "draft_runs", "functions"),
}


def test_every_limit_has_an_entry():
    assert PAST.keys() | ELSEWHERE == {limit.name for limit in fields(Limits)}


async def test_each_limit_refuses_what_is_past_it_and_names_its_setting(api, fake, ids, runtime):
    wrong = []
    for name, attempts in PAST.items():
        usual = getattr(runtime.limits, name)
        # Lowered in place, so that one server does for all.
        object.__setattr__(runtime.limits, name, 1)
        for entry in attempts:
            outcome = await send(api, entry, ids | {"url": fake.url})
            code = "INVALID" if name == "max_tokens" else "LIMIT_EXCEEDED"
            if outcome.codes != [code] or f"PROOFBOARD_LIMIT_{name.upper()}" not in outcome.text:
                wrong.append((name, entry.name, outcome.codes, outcome.text[:300]))
        object.__setattr__(runtime.limits, name, usual)
    assert wrong == []
    assert fake.calls == []


async def test_what_is_stored_opens_and_runs_after_every_limit_is_lowered(api, fake, ids, runtime):
    on_requests = {
        "request_bytes",
        "nesting",
        "query_depth",
        "query_cost",
        "page_size",
        "response_characters",
    }
    for name in PAST.keys() - on_requests - {"run_cells", "output_bytes"}:
        object.__setattr__(runtime.limits, name, 1)
    reads = [entry for entry in READS if entry.name not in ("previewRows", "runUpdates")]
    outcomes = [(entry.name, await send(api, entry, ids)) for entry in reads]
    assert [(name, outcome.codes) for name, outcome in outcomes if outcome.codes] == []
    again = await run(api, {"id": ids["board"]}, "scoreBoard")
    assert [score["outcome"] for score in again["cells"][0]["scores"]] == ["SCORED"] * 4
