"""Finding one among many: rows, and the lists that a picker searches."""

import pytest

from tests.support.editing import make_board, make_endpoint, make_provider, make_scorer, read
from tests.support.evidence import make_dataset, make_suite, save_version
from tests.support.judging import make_rule

pytestmark = pytest.mark.set_ups("embedded", "scaled")

PAGE = "pageInfo { hasNextPage endCursor } totalCount"


async def names(api, field, arguments):
    found = await api.query(f"{{ {field}({arguments}) {{ nodes {{ name }} }} }}")
    return [node["name"] for node in found[field]["nodes"]]


async def test_rows_are_searched_by_their_values_and_reached_by_their_index(api):
    rows = [({"question": f"Order {number}"}, "user" if number % 700 == 0 else "-") for number in range(2500)]
    rows[399] = ({"question": 'Wo ist die "STRASSE" [1]?'}, "Été")
    dataset_id = await make_dataset(api, rows, split="train")

    async def find(arguments, asker=api):
        found = await read(asker, "dataset", dataset_id, f"rows({arguments}) {{ nodes {{ index }} {PAGE} }}")
        return [row["index"] for row in found["rows"]["nodes"]], found["rows"]

    assert (await find(r'search: "éTÉ \"straße\" [1]?"'))[0] == [399]
    assert (await find('search: "question"'))[0] == []
    assert (await find('search: "user", split: "test"'))[0] == []
    assert (await find("fromIndex: 399, first: 2"))[0] == [399, 400]
    assert (await find('fromIndex: 701, search: "user", split: "train"'))[0] == [1400, 2100]
    indexes, page = await find('search: "user", first: 2')
    assert (indexes, page["pageInfo"]["hasNextPage"], page["totalCount"]) == ([0, 700], True, 4)
    indexes, page = await find(f'search: "user", first: 2, after: "{page["pageInfo"]["endCursor"]}"')
    assert (indexes, page["pageInfo"]["hasNextPage"]) == ([1400, 2100], False)

    guessing = f'{{ dataset(id: "{dataset_id}") {{ rows(search: "user") {{ totalCount }} }} }}'
    assert await (await api.as_role("dashboard")).error_codes(guessing) == ["FORBIDDEN"]


async def test_every_growing_list_is_searched_and_paged(api):
    for name in ("Été (50%)", "Winter"):
        dataset_id, scorer_id = await make_dataset(api, ["a"], name), await make_scorer(api, name)
        for make in (make_board, make_provider, make_endpoint):
            await make(api, name)
        await make_rule(api, name=name)
    for field in ("boards", "datasets", "scorers", "rules", "providerPage", "endpointPage"):
        assert await names(api, field, 'search: " (50% éT"') == ["Été (50%)"], field
        assert await names(api, field, 'search: ".*"') == [], field
    assert await api.error_codes(f'{{ boards(search: "{"x" * 201}") {{ totalCount }} }}') == [
        "LIMIT_EXCEEDED"
    ]

    await make_suite(api, dataset_id, [scorer_id])
    await save_version(api, dataset_id, note="Before the release")
    versions = 'versions(search: "{}") {{ nodes {{ number }} }}'.format
    for search, numbers in {"1": [1], "RELEASE": [2], "": [2, 1]}.items():
        found = await read(api, "dataset", dataset_id, versions(search))
        assert [version["number"] for version in found["versions"]["nodes"]] == numbers
    found = await api.query(f'{{ suites(search: "rel") {{ nodes {{ {versions(2)} }} }} }}')
    assert found["suites"]["nodes"] == [{"versions": {"nodes": []}}]

    for name in ("auditor", "ci"):
        await api.mutate("createRole", name=name, permissions=[])
    assert await names(api, "rolePage", 'first: 2, after: "dashboard"') == ["trace:sender", "prompt:reader"]
    assert await names(api, "rolePage", 'after: "b-deleted"') == ["ci"]
    assert await names(api, "rolePage", 'search: "DITOR"') == ["editor", "auditor"]
    for field in ("providerPage", "endpointPage"):
        cursor = (await api.query(f"{{ {field}(first: 1) {{ {PAGE} }} }}"))[field]["pageInfo"]["endCursor"]
        assert await names(api, field, f'after: "{cursor}"') == ["Winter"]
