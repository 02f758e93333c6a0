import pytest

from app.datasets.models import DatasetRow
from tests.support.editing import fault, forbidden, make_board, read, read_board
from tests.support.evidence import make_dataset, rows_in, save_version, total
from tests.support.fake_provider import Answer
from tests.support.running import run, runnable_board

CSV = "question,expected,split\nOne?,1,train\nTwo?,2,test\nThree?,3,\n"


async def sample(api, board, **input):
    fields = "seed rows { input }"
    drawn = await api.mutate("sampleDataset", fields, boardId=board["id"], replace=True, **input)
    return [row["input"] for row in drawn["rows"]], drawn["seed"]


async def test_a_file_brings_its_splits_unless_the_header_is_mapped(api):
    dataset = await make_dataset(api, file={"text": CSV}, split="rest")
    assert [(row["input"], row["split"], row["source"]) for row in await rows_in(api, dataset)] == [
        ({"question": "One?"}, "train", "IMPORT"),
        ({"question": "Two?"}, "test", "IMPORT"),
        ({"question": "Three?"}, "rest", "IMPORT"),
    ]
    preview = "query($f: RowFileInput!) { previewRows(file: $f, forDataset: true) { mapping { input } } }"
    assert (await api.query(preview, f={"text": CSV}))["previewRows"]["mapping"]["input"] == ["question"]
    mapped = await make_dataset(api, file={"text": CSV, "mapping": {"input": ["question", "split"]}})
    first = (await rows_in(api, mapped))[0]
    assert (first["input"], first["split"]) == ({"question": "One?", "split": "train"}, None)


@pytest.mark.parametrize(
    "text",
    [
        '{"input": "a"}\n{"input": "b"}\n{"input": ',
        'input:json\n"""a"""\n{oops\n',
        "input,split\na,b\nc," + "x" * 101,
        '{"input": "a"}\n{"input": "b", "scorers": ["exact"]}\n{"input": "c", "scorers": ["exakt"]}',
    ],
)
async def test_a_bad_line_is_named_and_nothing_is_stored(api, text):
    dataset = await make_dataset(api, ["kept"])
    [new] = await api.refused("createDataset", name="Bad", file={"text": text})
    [added] = await api.refused("addDatasetRows", datasetId=dataset, file={"text": text}, replace=True)
    assert "Line 3" in new["message"] and "Line 3" in added["message"]
    assert await total(api, "datasets") == 1
    assert [row["input"] for row in await rows_in(api, dataset)] == ["kept"]


async def test_a_saved_version_never_changes(api):
    dataset = await make_dataset(api, "abcd")
    ids = [row["id"] for row in await rows_in(api, dataset)]
    await api.mutate("setDatasetSplit", datasetId=dataset, rowIds=[ids[1], ids[3]], split="test")
    whole, part = await save_version(api, dataset), await save_version(api, dataset, split="test")
    before = await rows_in(api, whole, "datasetVersion")

    await api.mutate("updateDatasetRow", id=ids[1], row={"input": "B", "split": None})
    await api.mutate("removeDatasetRows", datasetId=dataset, rowIds=[ids[0], ids[2]])
    await api.mutate("addDatasetRows", datasetId=dataset, rows=[{"input": "e"}])

    now = [(row["index"], row["input"], row["split"]) for row in await rows_in(api, dataset)]
    assert now == [(0, "B", None), (1, "d", "test"), (2, "e", None)]
    assert await rows_in(api, whole, "datasetVersion") == before
    frozen = await rows_in(api, part, "datasetVersion")
    assert [(row["index"], row["input"]) for row in frozen] == [(0, "b"), (1, "d")]
    assert await fault(api, "updateDatasetRow", id=frozen[0]["id"], row={"input": "x"}) == ("IMMUTABLE", "id")
    removing = await fault(api, "removeDatasetRows", datasetId=dataset, rowIds=[frozen[0]["id"]])
    assert removing == ("NOT_FOUND", "rowIds.0")
    assert await read(
        api, "dataset", dataset, "splits { name rowCount } versions { nodes { number rowCount } }"
    ) == {
        "splits": [{"name": "test", "rowCount": 1}],
        "versions": {"nodes": [{"number": 2, "rowCount": 2}, {"number": 1, "rowCount": 4}]},
    }
    await api.mutate("deleteDataset", id=dataset)
    assert await DatasetRow.all().count() == 0


async def test_a_seed_draws_the_same_rows_in_every_release(api):
    dataset, board = await make_dataset(api, map(str, range(100))), await make_board(api)
    version = await save_version(api, dataset)
    pinned = ["77", "4", "71", "89", "7", "59", "12", "63", "88", "94"]
    assert await sample(api, board, datasetId=dataset, seed=7) == (pinned, 7)
    await api.mutate("addDatasetRows", datasetId=dataset, rows=[{"input": "other"}], replace=True)
    assert await sample(api, board, datasetVersionId=version, seed=7, count=3) == (pinned[:3], 7)
    assert (await sample(api, board, datasetId=dataset))[0] == ["other"]
    drawn, seed = await sample(api, board, datasetVersionId=version)
    assert (await sample(api, board, datasetVersionId=version, seed=seed))[0] == drawn


async def test_a_sample_keeps_to_its_split_and_a_bad_one_leaves_the_board_alone(api):
    dataset, board = await make_dataset(api, file={"text": CSV}), await make_board(api)
    assert (await sample(api, board, datasetId=dataset, split="test"))[0] == [{"question": "Two?"}]
    before, wanted = await read_board(api, board), {"boardId": board["id"], "replace": True}
    [error] = await api.refused("sampleDataset", datasetId=dataset, split="tset", **wanted)
    assert error["code"] == "NO_ROWS" and "Did you mean `test`?" in error["message"]
    assert await fault(api, "sampleDataset", datasetId=dataset, count=0, **wanted) == ("INVALID", "count")
    assert await fault(api, "sampleDataset", **wanted) == ("INVALID", "datasetId")
    assert await read_board(api, board) == before


async def test_a_cell_becomes_a_reference_case_once(api, fake):
    fake.respond = lambda call: Answer("Paris") if call.prompt == "France" else Answer(status=400)
    good, bad = (await run(api, await runnable_board(api, fake, rows=["France", "Spain"])))["cells"]
    dataset = await make_dataset(api)
    for _ in range(2):
        await api.mutate("promoteCell", cellId=good["id"], datasetId=dataset)
    assert await fault(api, "promoteCell", cellId=bad["id"], datasetId=dataset) == ("NO_OUTPUT", "cellId")
    await api.mutate("promoteCell", cellId=bad["id"], datasetId=dataset, expectedOutput="Madrid")
    assert [(row["input"], row["expectedOutput"], row["source"]) for row in await rows_in(api, dataset)] == [
        ("France", "Paris", "PLAYGROUND"),
        ("Spain", "Madrid", "PLAYGROUND"),
    ]


@pytest.mark.parametrize(
    "environment", [{"PROOFBOARD_LIMIT_ROWS": "3", "PROOFBOARD_LIMIT_SPLITS": "1"}], indirect=True
)
async def test_rows_and_splits_have_limits(api):
    dataset = await make_dataset(api, "ab", split="one")
    for more in ({"rows": [{"input": "c"}] * 2}, {"rows": [{"input": "c"}], "split": "two"}):
        assert (await fault(api, "addDatasetRows", datasetId=dataset, **more))[0] == "LIMIT_EXCEEDED"
    assert len(await rows_in(api, dataset)) == 2


async def test_others_get_no_more_than_their_role_and_organization_allow(api):
    dataset = await make_dataset(api, [("secret", "answer")])
    [row], version = await rows_in(api, dataset), await save_version(api, dataset)
    dashboard, stranger = await api.as_role("dashboard"), await api.other_organization()
    assert await rows_in(dashboard, dataset) == [row | {"input": None, "expectedOutput": None}]
    assert await forbidden(dashboard, "updateDatasetRow", id=row["id"], row={"input": "x"})
    path = f"/api/v1/datasets/{dataset}/rows.csv"
    assert [(await one.request("GET", path)).status for one in (dashboard, stranger)] == [403, 404]
    assert await read(stranger, "dataset", dataset, "id") is None
    assert await fault(stranger, "updateDatasetRow", id=row["id"], row={"input": "x"}) == ("NOT_FOUND", "id")
    board = await make_board(stranger)
    assert (await fault(stranger, "sampleDataset", boardId=board["id"], datasetVersionId=version))[
        0
    ] == "NOT_FOUND"
