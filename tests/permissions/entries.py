"""Every query, mutation, subscription and route: the least role that may use it, and an input that works.

`$name` stands for an id of the world. Done in this order, each entry succeeds.
"""

from app.exports.formats import FORMATS
from tests.permissions.walking import ADMIN, DASHBOARD, EDITOR, NOBODY, SERVER_ADMIN, VIEWER, op, route
from tests.support.world import BODY, FAILS, HEADERS, MESSAGES, PAYLOAD, SECRET, SPANS, TOOL, TRACE, row

COLUMN = {"providerId": "$provider", "messages": MESSAGES, "libraryToolIds": ["$tool"]}
TARGET = {"targetId": "$target"}
JUDGE = {"providerId": "$provider"}
# It holds ids inside JSON, where the schema does not show them.
AGENT = {
    "messages": MESSAGES,
    "tools": [TOOL],
    "toolResults": {"look_up": {"target": "$target"}},
    "user": {"prompt": BODY, "provider": "$provider"},
}
OFFERED = {"name": "offered", "role": "tool", "arguments": []}
FILE = {"name": "rows.csv", "text": f"question,expected_output,metadata\nfiled {BODY},{BODY},{BODY}\n"}
UPLOADED = {"uploadId": "$upload"}
SCORERS = ["$scorer", "$judge", "$rule_scorer", "$remote_scorer"]
PINS = {
    "datasetVersionId": "$dataset_version",
    "checks": [{"scorerId": "$scorer"}],
    "decisionRule": {"scorerId": "$scorer"},
}
CASES = "/api/v1/rules/{id}/test-cases"
SUBMITTED = {
    "name": "submitted",
    "columns": [{"messages": [{"role": "user", "content": "{{input}}"}]}],
    "cases": [{"input": BODY, "expected_output": None, "metadata": None}],
}
PLAYGROUND = "/api/{org}/playground"
OWN = {"org": "$organization"}
REST_JUDGE = {"provider_id": "$provider"}
REST_COLUMN = {"messages": MESSAGES, **REST_JUDGE}
REST_SUITE = {
    "kind": "playground",
    "suite_version_id": "$suite_version",
    "variants": [{"prompt_template": "{{question}}", **REST_JUDGE}],
}

SETTINGS = [
    op("createOrganization", SERVER_ADMIN, name="new"),
    op("updateOrganization", ADMIN, id="$organization", addCredit="1"),
    op("updateOrganization", SERVER_ADMIN, allowPrivateAddresses=False),
    op("updateOrganization", SERVER_ADMIN, allowPrivateAddresses=True),
    op("createApiKey", ADMIN, name="ci", role="viewer"),
    op("createInvitation", ADMIN, email="cy@example.com", role="viewer"),
    op("setPersonRole", ADMIN, id="$person", role="editor"),
    op("createRole", ADMIN, name="reader", permissions=["playground.get"]),
    op("updateRole", ADMIN, name="auditor", permissions=["playground.list"]),
    op("createProvider", ADMIN, name="more", kind="openai", baseUrl="$url", apiKey=SECRET),
    op("updateProvider", ADMIN, id="$spare_provider", apiKey=f"{SECRET}-next"),
    op("setDefaultProvider", ADMIN, id="$provider"),
    op("refreshProviderModels", ADMIN, id="$provider"),
    op("checkProvider", ADMIN, id="$provider"),
    op("createEndpoint", ADMIN, name="more", purpose="TARGET", url="$url", headers=HEADERS),
    op("updateEndpoint", ADMIN, id="$target", concurrency=2),
    op("createWebhook", ADMIN, name="more", url="$url", enabled=False),
    op("updateWebhook", ADMIN, id="$webhook", url="$url", events=["RUN_ENDED"]),
    op("rotateWebhookSecret", ADMIN, id="$webhook"),
    op("testWebhook", ADMIN, id="$webhook"),
    op("redeliverWebhook", ADMIN, deliveryId="$delivery"),
    op("createTool", EDITOR, definition=TOOL | {"function": TOOL["function"] | {"name": "more"}}),
    op("updateTool", EDITOR, id="$tool", definition=TOOL),
    op("createScorer", EDITOR, name="fair", kind="judge", config={"rubric": BODY, "provider": "$provider"}),
    op("createScorer", EDITOR, name="b", kind="rule", config={"rule": "$rule"}),
    op("createScorer", EDITOR, name="c", kind="remote", config={"endpoint": "$grader"}),
    op("createScorer", EDITOR, name="own", kind="checks", config={"provider": "$provider"}),
    op("createScorer", ADMIN, name="d", kind="exact", roles=["editor"]),
    op("updateScorer", EDITOR, id="$judge", name="kindness"),
    op("updateScorer", EDITOR, id="$remote_scorer", config={"endpoint": "$grader"}),
    route("SOCKET /api/v1/functions/connect", ADMIN, host=f"host_{'a' * 16}", functions=[OFFERED]),
]

CALLS = [
    op("promoteCell", EDITOR, cellId="$cell", datasetId="$dataset", split="more"),
    op("scoreBoard", EDITOR, boardId="$board", cellIds=["$cell"], scorerIds=["$judge"]),
    op("runBoard", EDITOR, boardId="$board", columnIds=["$column"], rowIds=["$row"], rerun=True),
    op(
        "estimateExperiment", EDITOR, input={"suiteVersionId": "$suite_version", "variants": [COLUMN, TARGET]}
    ),
    op("estimateRuleTests", EDITOR, input={"ruleIds": ["$rule"], "judges": [JUDGE]}),
    op("estimateCaseGeneration", EDITOR, input={"ruleId": "$rule", "writer": JUDGE}),
    op("runExperiment", EDITOR, suiteVersionId="$suite_version", variants=[COLUMN, TARGET]),
    op("runRuleTests", EDITOR, ruleIds=["$rule"], judges=[JUDGE]),
    op("generateRuleTestCases", EDITOR, ruleId="$rule", count=1, writer=JUDGE),
    op("evaluateRule", EDITOR, statement="Be kind.", sampleCode=BODY, judge=JUDGE),
    op("scratchScore", EDITOR, scorerIds=SCORERS, row=row("scored"), output=BODY),
    op("scratchScore", EDITOR, scorerIds=["$judge"], row=row(FAILS), output=BODY),
    op("scoreTrace", EDITOR, traceId="$trace", scorerIds=["$judge"]),
    op("rescoreReview", EDITOR, reviewId="$review"),
    op("scratchRun", EDITOR, input={"requestId": "$fresh", "column": COLUMN, "row": row("tried")}),
    op("scratchRun", EDITOR, input={"requestId": "$fresh", "column": COLUMN, "row": row(FAILS)}),
    route(f"POST {PLAYGROUND}/run", EDITOR, OWN, column=REST_COLUMN, row={"input": {"question": BODY}}),
    route(f"POST {PLAYGROUND}/run", EDITOR, OWN, column=REST_COLUMN, row={"input": {"question": FAILS}}),
    route(f"POST {PLAYGROUND}/score", EDITOR, OWN, scorer_ids=SCORERS, input=BODY, output=BODY),
    route(f"POST {PLAYGROUND}/score", EDITOR, OWN, scorer_ids=["$judge"], input=FAILS, output=BODY),
    route("POST /api/v1/playground/evaluate", EDITOR, rule_statement="Be.", sample_code=BODY, **REST_JUDGE),
    route(f"POST {CASES}/run", EDITOR, {"id": "$rule"}, **REST_JUDGE),
    route(f"POST {CASES}/generate", EDITOR, {"id": "$rule"}, count=1, **REST_JUDGE),
    route("POST /api/v1/runs/estimate", EDITOR, file=SUBMITTED),
    route("POST /api/v1/runs", EDITOR, file=SUBMITTED),
    route("POST /api/v1/experiments", EDITOR, **REST_SUITE),
    route("POST /evaluations/api/experiments/create", EDITOR, **REST_SUITE),
]

KEEPING = [
    op("saveBoard", EDITOR, boardId="$board"),
    op("promoteColumn", EDITOR, columnId="$column"),
    op("renameExperiment", EDITOR, id="$experiment", name="Kept"),
    op(
        "openExperimentRow",
        EDITOR,
        experimentId="$experiment",
        rowId="$experiment_row",
        columnId="$experiment_column",
    ),
    op("shareBoard", EDITOR, boardId="$board", parentSnapshotId="$snapshot"),
    op("shareBoard", EDITOR, boardId="$board", columnIds=["$column"], rowIds=["$row"]),
    op("createBoardFromPrompt", EDITOR, fromPrompt="$prompt_name"),
    op("forkSnapshot", EDITOR, snapshotId="$snapshot"),
    route(f"POST {PLAYGROUND}/snapshots", EDITOR, OWN, payload=PAYLOAD, parent_snapshot_id="$snapshot"),
    op("uploadAttachment", EDITOR, base64="R0lGODlh", name="a.gif"),
    route("POST /api/v1/attachments", EDITOR, raw="GIF89a"),
    route("POST /api/v1/attachments/missing", EDITOR, keys=["any"]),
    route("POST /api/v1/uploads", EDITOR, raw=FILE["text"]),
    op("createDataset", EDITOR, name="Uploaded", file=UPLOADED),
    op("addDatasetRows", EDITOR, datasetId="$dataset", file=UPLOADED),
    op("recordTrace", EDITOR, **TRACE),
    route("POST /v1/traces", EDITOR, **SPANS),
    op("createDatasetFromTraces", EDITOR, name="Traffic", filter={"boardId": "$board"}),
    op(
        "createBoardFromTraces",
        EDITOR,
        providerId="$provider",
        scorerIds=["$scorer"],
        filter={"boardId": "$board"},
    ),
    op("createBoardFromTraces", EDITOR, filter={"source": "IMPORTED"}),
    op("openTrace", EDITOR, traceId="$trace"),
    op("createDataset", EDITOR, name="More", file=FILE),
    op("renameDataset", EDITOR, id="$dataset", name="Renamed"),
    op("addDatasetRows", EDITOR, datasetId="$dataset", rows=[row("added")]),
    op("updateDatasetRow", EDITOR, id="$dataset_row", row={"scorers": [{"kind": "contains", "value": BODY}]}),
    op("setDatasetSplit", EDITOR, datasetId="$dataset", rowIds=["$dataset_row"], split="holdout"),
    op("saveDatasetVersion", EDITOR, datasetId="$dataset"),
    op("createSuite", EDITOR, name="More", **PINS),
    op("createSuiteVersion", EDITOR, suiteId="$suite", **PINS),
    op("moveSuiteVersion", EDITOR, id="$suite_version", stage="SHADOW"),
    op("renameSuite", EDITOR, id="$suite", name="Renamed"),
    op("createRule", EDITOR, statement="Be kind.", **JUDGE),
    op("updateRule", EDITOR, id="$spare_rule", severity="LOW", **JUDGE),
    op("createRuleTestCase", EDITOR, ruleId="$rule", name="more", sampleInput=BODY, expectedVerdict="DENY"),
    op("createRuleTestCaseFromCell", EDITOR, cellId="$cell", scorerId="$rule_scorer"),
    op("createRuleTestCaseFromCell", EDITOR, cellId="$cell", ruleId="$spare_rule"),
    op("updateRuleTestCase", EDITOR, id="$case", name="renamed"),
    op("acceptRuleTestCases", EDITOR, ids=["$generated_case"]),
    route("POST /api/v1/rules", EDITOR, statement="Be brief.", **REST_JUDGE),
    route(f"POST {CASES}", EDITOR, {"id": "$rule"}, name="sent", sample_input=BODY, expected_verdict="DENY"),
]

LABELS = [
    op("startReview", EDITOR, runId="$run", scorerId="$judge"),
    op("removeLabels", EDITOR, reviewId="$review", answerIds=["$review_answer"]),
    op(
        "submitLabels",
        EDITOR,
        reviewId="$review",
        labels=[{"answerId": "$review_answer", "value": 0, "note": BODY}],
    ),
    op("importLabels", EDITOR, reviewId="$review", file={"text": "row,column,label\n1,A,fail\n"}),
    op("importLabels", EDITOR, reviewId="$review", file=UPLOADED),
    op("labelCell", EDITOR, cellId="$cell", scorerId="$judge", value=1),
    op("addComment", EDITOR, cellId="$cell", text=BODY),
]

PUBLISHING = [
    op("previewPromptVersion", EDITOR, columnId="$column", runId="$run"),
    op("publishPrompt", EDITOR, name="more", columnId="$column", runId="$run"),
    op("movePromptLabel", EDITOR, name="$prompt_name", label="staging", version=1),
    op("removePromptLabel", EDITOR, name="$prompt_name", label="canary"),
    op("deleteNamedPrompt", EDITOR, id="$spare_prompt"),
]

READS = [
    op("namedPrompts", DASHBOARD),
    op("namedPrompts", DASHBOARD, boardId="$board"),
    op("namedPrompt", DASHBOARD, name="$prompt_name"),
    route("GET /api/v1/prompts/{name}", VIEWER, {"name": "$prompt_name", "label": "production"}),
    op("review", DASHBOARD, id="$review"),
    op("reviews", DASHBOARD),
    op("reviews", DASHBOARD, boardId="$board"),
    route("GET /api/v1/reviews/{id}/labels.{format}", VIEWER, {"id": "$review", "format": "csv"}),
    *(op(name, DASHBOARD) for name in ("viewer", "roles", "providerKinds", "scorerKinds", "limits")),
    op("columnKinds", DASHBOARD),
    op("trash", DASHBOARD),
    op("trash", DASHBOARD, boardId="$trimmed_board"),
    op("compareColumnVersions", DASHBOARD, beforeId="$column_version", afterId="$second_column"),
    op("functions", DASHBOARD),
    *(op(name, DASHBOARD) for name in ("boards", "datasets", "endpoints", "providers", "tools", "rules")),
    *(op(name, DASHBOARD) for name in ("runs", "scorers", "snapshots", "suites", "traces", "experiments")),
    *(op(name, DASHBOARD, id=f"${name}") for name in ("board", "dataset", "experiment", "provider", "rule")),
    *(op(name, DASHBOARD, id=f"${name}") for name in ("run", "cell", "scorer", "snapshot", "suite", "trace")),
    *(op(name, DASHBOARD) for name in ("providerPage", "endpointPage", "rolePage")),
    op("apiKeys", ADMIN),
    op("auditEntries", ADMIN),
    op("people", ADMIN),
    op("invitations", ADMIN),
    op("webhooks", ADMIN),
    op("webhook", ADMIN, id="$webhook"),
    op("organizations", SERVER_ADMIN),
    op("previewRows", EDITOR, file=FILE),
    op("previewRows", EDITOR, file=UPLOADED),
    op("datasetVersion", DASHBOARD, id="$dataset_version"),
    op("suiteVersion", DASHBOARD, id="$suite_version"),
    op("snapshot", DASHBOARD, id="$posted_snapshot"),
    op("trace", DASHBOARD, id="$failed_cell"),
    op("traceModels", DASHBOARD),
    op("traceServices", DASHBOARD),
    op("spanCounts", DASHBOARD),
    op("traces", DASHBOARD, boardId="$board"),
    op("cellTraces", DASHBOARD, cellId="$cell"),
    op("runs", DASHBOARD, boardId="$board"),
    op("experiments", DASHBOARD, boardId="$board"),
    op("experiments", DASHBOARD, runId="$run"),
    op("experiments", DASHBOARD, suiteId="$suite"),
    op("experiments", DASHBOARD, suiteVersionId="$suite_version"),
    op(
        "compareExperiments",
        DASHBOARD,
        baselineId="$experiment",
        candidateId="$second_experiment",
        scorerId="$scorer",
    ),
    op("compareRuns", DASHBOARD, baselineId="$run", candidateId="$run", scorerId="$scorer"),
    op("spend", DASHBOARD, groupBy=["DAY", "BOARD", "RUN", "MODEL", "PURPOSE"]),
    op("spend", DASHBOARD, groupBy=["RUN"], boardId="$board"),
    op("spend", DASHBOARD, groupBy=["RUN"], runId="$run"),
    op("runFrames", DASHBOARD, runId="$run"),
    op("boardFrames", DASHBOARD, boardId="$board", knownVersion=-1),
    op("runUpdates", DASHBOARD),
    route("GET /healthz", NOBODY),
    route("GET /metrics", SERVER_ADMIN),
    route(f"GET {CASES}", DASHBOARD, {"id": "$rule"}),
    route(f"GET {PLAYGROUND}/snapshots/{{id}}", DASHBOARD, OWN | {"id": "$posted_snapshot"}),
    route("GET /api/v1/experiments/{id}", DASHBOARD, {"id": "$suite_experiment"}),
    route("GET /evaluations/api/experiments/show", DASHBOARD, {"id": "$experiment"}),
    route("GET /api/v1/runs/{id}/progress", DASHBOARD, {"id": "$run"}),
    route("GET /api/v1/runs/{id}/report", DASHBOARD, {"id": "$run"}),
    route("POST /api/v1/runs/rows", VIEWER, run="$run"),
    route("GET /api/v1/attachments/{key}", VIEWER, {"key": "$attachment"}),
    route("GET /api/v1/boards/{id}/board.yaml", VIEWER, {"id": "$board"}),
    route("GET /api/v1/datasets/{id}/rows.{format}", VIEWER, {"id": "$dataset", "format": "csv"}),
    route(
        "GET /api/v1/datasets/{id}/rows.{format}",
        VIEWER,
        {"id": "$dataset", "format": "jsonl", "version_id": "$dataset_version"},
    ),
    *(
        route(f"GET /api/v1/{kind}/{{id}}/results.{{format}}", DASHBOARD, {"id": name, "format": extension})
        for kind, name in [("runs", "$run"), ("runs", "$rule_run"), ("boards", "$board")]
        for extension in FORMATS
    ),
]

EDITS = [
    op("createBoard", EDITOR, name="More", columns=[COLUMN, TARGET], rows=[row("a")], scorerIds=["$scorer"]),
    op("setBoardSlices", EDITOR, boardId="$board", sliceBy=["topic"]),
    op("renameBoard", EDITOR, id="$board", name="Renamed"),
    op("copyBoard", EDITOR, id="$board"),
    op("setBoardScorers", EDITOR, boardId="$board", scorerIds=["$scorer"]),
    op("reorderColumns", EDITOR, boardId="$board", columnIds=["$second_column", "$column", "$third_column"]),
    op("addColumn", EDITOR, boardId="$board", column=COLUMN),
    op("addColumn", EDITOR, boardId="$endless_board", column=TARGET),
    op("addColumn", EDITOR, boardId="$board", column=AGENT),
    op("copyColumn", EDITOR, id="$column"),
    op("setBoardDescription", EDITOR, id="$board", description="Sorts tickets."),
    op("addColumnFromVersion", EDITOR, versionId="$column_version"),
    op("restoreColumnVersion", EDITOR, id="$column_version"),
    op("restoreTrashItem", EDITOR, id="$trashed_board"),
    op("restoreTrashItem", EDITOR, id="$trashed_row", rowIds=["$trashed_row"]),
    op("updateColumn", EDITOR, id="$column", column=COLUMN),
    op("updateColumn", EDITOR, id="$third_column", column=TARGET),
    op("addRows", EDITOR, boardId="$board", rows=[row("added")]),
    op("pasteRows", EDITOR, boardId="$board", text=f"pasted {BODY}\t{BODY}"),
    op("importRows", EDITOR, boardId="$board", file=FILE),
    op("importRows", EDITOR, boardId="$board", file=UPLOADED),
    route("DELETE /api/v1/uploads/{id}", EDITOR, {"id": "$upload"}),
    op("updateRows", EDITOR, boardId="$board", rows=[{"id": "$row", "row": {"metadata": {"new": BODY}}}]),
    op("updateRow", EDITOR, id="$row", row={"scorers": [{"kind": "contains", "value": BODY}]}),
    op("sampleDataset", EDITOR, boardId="$board", datasetId="$dataset"),
    op("sampleDataset", EDITOR, boardId="$board", datasetVersionId="$dataset_version"),
]

REMOVALS = [
    op("setRunLabel", EDITOR, runId="$run", label="main"),
    route("POST /api/v1/runs/{id}/cancel", EDITOR, {"id": "$run"}),
    *(op(f"delete{name.title()}", EDITOR, id=f"${name}") for name in ("label", "comment", "review")),
    op("cancelRun", EDITOR, runId="$endless_run"),
    op("deleteTrashItem", EDITOR, id="$trashed_column"),
    op("removeColumn", EDITOR, id="$second_column"),
    op("removeRows", EDITOR, boardId="$board", rowIds=["$row"]),
    op("clearRows", EDITOR, boardId="$board"),
    op("removeDatasetRows", EDITOR, datasetId="$dataset", rowIds=["$dataset_row"]),
    op("deleteRuleTestCase", EDITOR, id="$case"),
    route(f"DELETE {CASES}/{{case_id}}", EDITOR, {"id": "$rule", "case_id": "$generated_case"}),
    op("deleteRule", EDITOR, id="$spare_rule"),
    *(
        op(f"delete{name.title()}", EDITOR, id=f"${name}")
        for name in ("board", "dataset", "experiment", "scorer", "snapshot", "suite", "tool", "trace")
    ),
    op("deleteFunction", ADMIN, id="$function"),
    op("deleteWebhook", ADMIN, id="$webhook"),
    op("deleteEndpoint", ADMIN, id="$target"),
    op("deleteProvider", ADMIN, id="$spare_provider"),
    op("deleteRole", ADMIN, name="auditor"),
    op("revokeApiKey", ADMIN, id="$key"),
    op("revokeInvitation", ADMIN, id="$invitation"),
    *(op(name, ADMIN, id="$person") for name in ("revokeSignIns", "removePerson", "restorePerson")),
]

ENTRIES = [*SETTINGS, *CALLS, *KEEPING, *LABELS, *PUBLISHING, *READS, *EDITS, *REMOVALS]
