import json
import logging
import re

import pytest
from graphql import get_named_type, is_input_object_type, is_object_type

from app.http import functions
from app.http.application import rest_routes
from app.http.monitoring import monitoring_routes
from tests.permissions.entries import CALLS, ENTRIES, LABELS, PUBLISHING, READS
from tests.permissions.walking import (
    DASHBOARD,
    EDITOR,
    NOBODY,
    ROLES,
    SERVER_ADMIN,
    send,
    settle,
    with_endless_run,
)
from tests.support.selections import roots, served
from tests.support.world import BODY, SECRET

WRITER = [
    *(f"playground.{verb}" for verb in ("get", "list", "create", "update", "delete")),
    *("experiment.run", "spend.read"),
]
# `review.label` shows the rows that a review deals, so the writer lacks it.
NEED_REVIEW = {*(entry.name for entry in LABELS), "deleteLabel", "deleteComment"}
NEED_PUBLISH = {entry.name for entry in PUBLISHING}
NEED_BODIES = {
    *("GET /api/v1/prompts/{name}", "createBoardFromPrompt"),
    "GET /api/v1/reviews/{id}/labels.{format}",
    *("scoreTrace", "openTrace", "forkSnapshot", "createRuleTestCaseFromCell"),
    *("GET /api/v1/boards/{id}/board.yaml", "GET /api/v1/datasets/{id}/rows.{format}"),
    *("createDatasetFromTraces", "createBoardFromTraces"),
    *("POST /api/v1/runs", "POST /api/v1/runs/estimate", "POST /api/v1/runs/rows"),
    *("POST /api/v1/attachments/missing", "GET /api/v1/attachments/{key}"),
}
# A scratch run takes prompt columns alone.
NO_IDS_TO_TRY = {"scratchRun.input.column.targetId"}
# An estimate holds text only where it is a refusal, and no built-in column kind has options.
# Why a trace is incomplete is read from its texts, and quotes none.
UNMARKED_BODIES = {
    "Board.estimate",
    "Trace.incompleteReason",
    "Column.options",
    "RunColumn.options",
    "ColumnVersion.options",
}
# A published column has the resolvers of any column, and a verdict holds a body only where it names a slice.
UNMARKED_BODIES |= {"PromptEvidence.verdicts"} | {
    f"PromptVersion.{name}"
    for name in ("options", "output", "extract", "attachments", "toolResults", "turns", "user", "variables")
}
# They take a stream that is under way, an edit that is refused, and a provider that is down.
NOT_REACHED = {"TextDelta", "EditConflict", "RunWait"}


def test_every_operation_and_route_has_an_entry():
    routes = [*rest_routes(), *monitoring_routes(None)]
    names = {f"{method} {route.path}" for route in routes for method in route.methods - {"HEAD"}}
    assert {entry.name for entry in ENTRIES} == {*names, *roots(), f"SOCKET {functions.PATH}"}


def id_places(path, members):
    for name, member in members.items():
        kind = get_named_type(member.type)
        if kind.name == "ID":
            yield f"{path}.{name}"
        elif is_input_object_type(kind):
            yield from id_places(f"{path}.{name}", kind.fields)


def filled_places(path, value):
    yield path
    for item in value if isinstance(value, list) else ():
        yield from filled_places(path, item)
    for name in value if isinstance(value, dict) else ():
        yield from filled_places(f"{path}.{name}", value[name])


def test_every_id_in_an_input_is_given_by_some_entry():
    wanted = {place for name, (_, field) in roots().items() for place in id_places(name, field.args)}
    given = {place for entry in ENTRIES for place in filled_places(entry.name, entry.values)}
    assert wanted - given == NO_IDS_TO_TRY


async def walk(api, client, ids):
    outcomes = []
    for entry in ENTRIES:
        outcomes.append((entry, await send(client, entry, ids)))
        if entry in CALLS:
            await settle(api, ids)
    return outcomes


def quoting(marker, outcomes):
    parts = [(entry.name, *outcome.text.partition(marker)) for entry, outcome in outcomes]
    return [(name, before[-120:] + found) for name, before, found, _ in parts if found]


def fields_in(kind, value):
    """Each `Type.field` of an answer, with its value."""
    for item in value if isinstance(value, list) else ():
        yield from fields_in(kind, item)
    for name in value if isinstance(value, dict) and is_object_type(kind) else ():
        yield f"{kind.name}.{name}", value[name]
        yield from fields_in(get_named_type(kind.fields[name].type), value[name])


def check_reach(outcomes):
    """The walk proves something only if it reaches every field, and finds the marker in every body."""
    found = [
        pair
        for entry, outcome in outcomes
        if not entry.is_route
        for pair in fields_in(getattr(served(), f"{roots()[entry.name][0]}_type"), outcome.data)
    ]
    fields = {
        f"{kind.name}.{name}": field.description
        for kind in served().type_map.values()
        if is_object_type(kind) and not kind.name.startswith("__") and kind.name not in NOT_REACHED
        for name, field in kind.fields.items()
    }
    assert fields.keys() - {name for name, _ in found} == set()
    bodies = {name for name, description in fields.items() if description.endswith("A body.")}
    marked = {name for name, value in found if name in bodies and BODY in json.dumps(value)}
    assert bodies - marked <= UNMARKED_BODIES
    downloads = {entry.name for entry in READS if entry.is_route and "/api/" in entry.name}
    assert downloads - {"GET /api/v1/runs/{id}/progress"} <= {name for name, _ in quoting(BODY, outcomes)}


@pytest.mark.parametrize("role", ROLES)
async def test_role_does_and_sees_what_it_may_and_no_more(api, fake, ids, caplog, role):
    caplog.set_level(logging.INFO)
    special = {NOBODY: api.with_key(None), SERVER_ADMIN: api}
    client = special.get(role) or await api.as_role(role)
    outcomes = await walk(api, client, await with_endless_run(api, fake, ids))

    refusal = ["UNAUTHENTICATED" if role == NOBODY else "FORBIDDEN"]
    wrong = [one for one in outcomes if one[1].codes != ([] if one[0].allows(role) else refusal)]
    assert [(entry.name, outcome.codes, outcome.text[-400:]) for entry, outcome in wrong] == []
    assert quoting(SECRET, outcomes) == []
    assert SECRET not in caplog.text
    assert BODY not in caplog.text
    if role in (NOBODY, DASHBOARD):
        assert quoting(BODY, outcomes) == []
    if not CALLS[0].allows(role):
        assert {call.model for call in fake.calls} <= {"endless"}
    if role == SERVER_ADMIN:
        check_reach(outcomes)


async def test_role_that_writes_without_reading_bodies_is_shown_none(api, fake, ids):
    writer = await api.with_permissions(*WRITER)
    outcomes = await walk(api, writer, await with_endless_run(api, fake, ids))

    assert quoting(BODY, outcomes) == []
    refused = {entry.name for entry, outcome in outcomes if outcome.codes and entry.allows(EDITOR)}
    assert refused == NEED_BODIES | NEED_REVIEW | NEED_PUBLISH


SUITE_RUNS = (
    "estimateExperiment",
    "runExperiment",
    "POST /api/v1/experiments",
    "POST /evaluations/api/experiments/create",
)
NEEDING = {
    "playground.create": lambda entry: re.match(
        "create(?!SuiteVersion)|fork|open|share|record|saveBoard", entry.name
    ),
    "playground.update": lambda entry: (
        re.match("update|rename|remove|cancel|move|createSuiteVersion", entry.name)
        or (entry in CALLS and entry.name not in SUITE_RUNS)
    ),
    # Whoever may upload a file may take it back.
    "playground.delete": lambda entry: (
        entry.name.lower().startswith("delete") and "uploads" not in entry.name
    ),
    "playground.list": lambda entry: entry.name in ("boards", "runs", "traces", "experiments", "runUpdates"),
    "playground.get": lambda entry: entry in READS and "id" in entry.values.get("parameters", entry.values),
    "experiment.run": lambda entry: entry.name in SUITE_RUNS,
    "spend.read": lambda entry: entry.name == "spend",
}


async def test_custom_role_is_refused_what_needs_the_one_permission_that_it_lacks(api, fake, ids):
    ids = await with_endless_run(api, fake, ids)
    for lacking, needs_it in NEEDING.items():
        client = await api.with_permissions("dataset.read_body", *(set(WRITER) - {lacking}))
        codes = [(entry.name, (await send(client, entry, ids)).codes) for entry in filter(needs_it, ENTRIES)]
        assert codes
        assert [one for one in codes if one[1] != ["FORBIDDEN"]] == [], lacking


async def test_other_organizations_ids_are_answered_like_ids_that_do_not_exist(api, fake, ids, worlds):
    stranger = api.with_key(worlds.their_key)
    ours = await with_endless_run(api, fake, ids)
    theirs = await with_endless_run(stranger, fake, worlds.theirs)
    our_ids = [value for name, value in ours.items() if name != "url"]
    lists = [entry for entry in READS if not entry.is_route and not entry.values]
    wrong = []

    for entry in lists:
        text = (await send(stranger, entry, theirs)).text
        wrong += [(entry.name, "shows", one) for one in our_ids if one in text]
    for entry in ENTRIES:
        for place, name in enumerate(entry.id_names):
            if name in ("url", "fresh"):
                continue
            real, unknown = ours[name], ours[name][:-6] + "absent"
            with_real, with_unknown = [
                await send(stranger, entry, theirs, (place, one)) for one in (real, unknown)
            ]
            empty = re.search(rf'"{entry.name}": (null|\[\]|{{"nodes": \[\])', with_real.text)
            if with_real.text.replace(real, unknown) != with_unknown.text or not (with_real.codes or empty):
                wrong.append((entry.name, name, with_real.text[:300], with_unknown.text[:300]))
    assert wrong == []
