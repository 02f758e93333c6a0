"""What the walk's ladder of roles and its table of root fields cannot express."""

import json
import re

from app.access.callers import Permission
from app.access.roles import BUILT_IN
from tests.permissions.entries import ENTRIES, SUBMITTED
from tests.permissions.walking import ADMIN, EDITOR, NOBODY, op, route, send, with_endless_run
from tests.support.world import BODY

# They say nothing of an organization's work.
OPEN_TO_ANY_KEY = {"roles", "rolePage", "limits"}
ADMINS_NEED = {
    "provider.manage": "Provider|createScorer",
    "endpoint.manage": "Endpoint",
    "function.connect": "[Ff]unction",
    "key.manage": "[aA]piKey|Role|Person|people|[iI]nvitation|SignIns",
    "organization.manage": "updateOrganization",
    "webhook.manage": "[wW]ebhook",
    "audit.read": "audit",
}


async def test_the_roles_of_applications_send_traces_and_fetch_prompts_and_do_nothing_else(api, fake, ids):
    both = await api.with_permissions(*BUILT_IN["trace:sender"], *BUILT_IN["prompt:reader"])
    ids = await with_endless_run(api, fake, ids)
    guarded = {entry.name: entry for entry in ENTRIES if not entry.allows(NOBODY)}
    codes = {name: (await send(both, entry, ids)).codes for name, entry in guarded.items()}
    unrefused = {name: found for name, found in codes.items() if set(found) != {"FORBIDDEN"}}
    assert unrefused == {
        name: [] for name in (*OPEN_TO_ANY_KEY, "POST /v1/traces", "GET /api/v1/prompts/{name}")
    }


async def test_none_of_an_admins_permissions_stands_in_for_another(api, fake, ids):
    for lacking, pattern in ADMINS_NEED.items():
        client = await api.with_permissions(*(set(Permission) - {lacking}))
        entries = [one for one in ENTRIES if one.least_role == ADMIN and re.search(pattern, one.name)]
        codes = [
            (entry.name, (await send(client, entry, ids | {"url": fake.url})).codes) for entry in entries
        ]
        assert codes and [one for one in codes if one[1] != ["FORBIDDEN"]] == [], lacking


def submitting(column=None, **submission):
    file = SUBMITTED | {"columns": [SUBMITTED["columns"][0] | (column or {})]}
    return route("POST /api/v1/runs/estimate", EDITOR, file=file, **submission)


def on_board(selection):
    return f'{{ board(id: "$own_board") {{ {selection} }} }}'


ATTACHED = {"file": "attachment:$attachment/a.pdf"}
INNER_IDS = [
    submitting({"provider": "$provider"}),
    submitting({"messages": [], "target": "$target"}),
    submitting(against={"source": "$run"}),
    route("POST /api/v1/attachments/missing", EDITOR, keys=["$attachment"]),
    op(
        "scratchRun",
        EDITOR,
        input={
            "requestId": "$fresh",
            "column": {
                "messages": [{"role": "user", "content": BODY}],
                "attachments": ["file"],
            },
            "row": {"input": ATTACHED},
        },
    ),
    on_board('cells(rowIds: ["$row"]) { nodes { id } }'),
    on_board('estimate(rowIds: ["$row"]) { cells }'),
    on_board('estimate(columnIds: ["$column"]) { cells }'),
    on_board('matchingRows(columnIds: ["$column"], onlyFailures: true) { totalCount }'),
]


async def test_ids_in_files_rows_and_inner_fields_find_nothing_of_another_organization(
    api, fake, ids, worlds
):
    stranger = api.with_key(worlds.their_key)

    async def answer(case, given):
        """Without the id itself, which a refusal may quote."""
        given = given | {"own_board": worlds.theirs["board"]}
        if isinstance(case, str):
            text = json.dumps(await stranger.raw(re.sub(r"\$(\w+)", lambda found: given[found[1]], case)))
        else:
            text = (await send(stranger, case, given)).text
        return re.sub("|".join(given.values()), "ID", text)

    unknown = {name: f"{one[:-14]}abcdef{one[-8:]}" for name, one in ids.items()}
    for case in INNER_IDS:
        with_ours, with_unknown, with_own = [await answer(case, one) for one in (ids, unknown, worlds.theirs)]
        assert with_ours == with_unknown != with_own, case
