"""Row files that are sent ahead, and imports that are stored a batch at a time."""

import asyncio
import gzip
import json
from datetime import UTC, datetime, timedelta

import pytest

from app.core.cases import Case
from app.core.errors import NotFound
from app.core.store.writes import write
from app.datasets import importing
from app.datasets.models import DatasetImport, DatasetRow
from app.uploads import uploads
from app.uploads.models import StoredUpload, UploadPiece
from tests.support.api import eventually
from tests.support.editing import make_board, read
from tests.support.evidence import make_dataset, rows_in
from tests.support.running import run, runnable_board

PREVIEW = """query($file: RowFileInput!) { previewRows(file: $file, first: 1, allowUnmapped: true) {
    count paths nestedFields mapping { anyOf }
    rows { expectedOutput } refusal { code field } } }"""
WORDS = [f"word{number}" for number in range(7)]
FILE = "\n".join(["input", *WORDS]).encode()


@pytest.fixture(autouse=True)
def small_steps(monkeypatch):
    monkeypatch.setattr(uploads, "PIECE_BYTES", 8)
    monkeypatch.setattr(importing, "_BATCH_ROWS", 3)
    monkeypatch.setattr(importing, "_DELETED_AT_A_TIME", 2)


async def send(api, data, name="rows.csv"):
    return await api.request("POST", "/api/v1/uploads", data=data, params={"name": name})


async def uploaded(api, data, name="rows.csv", **mapping):
    return {"uploadId": (await send(api, data, name)).json["id"], "mapping": mapping}


async def in_pieces(data):
    for start in range(0, len(data), 10):
        yield data[start : start + 10]


async def inputs_of(api, dataset):
    rows = await rows_in(api, dataset)
    assert [row["index"] for row in rows] == list(range(len(rows)))
    return [row["input"] for row in rows]


@pytest.mark.set_ups("embedded", "scaled")
async def test_an_upload_makes_extends_and_replaces_a_dataset_each_once(api, runtime, admin):
    file = {"uploadId": (await uploads.store_upload(runtime, admin, "a.csv", None, in_pieces(FILE))).id}
    [dataset] = {await make_dataset(api, file=file, idempotencyKey="make") for _ in range(2)}
    adding = {"datasetId": dataset, "file": file, "idempotencyKey": "add"}
    await asyncio.gather(*(api.mutate("addDatasetRows", **adding) for _ in range(2)))
    assert await inputs_of(api, dataset) == WORDS * 2
    await api.mutate("addDatasetRows", datasetId=dataset, file=file | {"mapping": {"limit": 4}}, replace=True)
    assert await inputs_of(api, dataset) == WORDS[:4]
    assert (await DatasetRow.all().count(), await DatasetImport.all().count()) == (4, 0)
    assert (await api.request("DELETE", f"/api/v1/uploads/{file['uploadId']}")).status == 204
    [error] = await api.refused("addDatasetRows", datasetId=dataset, file=file)
    assert (error["code"], error["field"][-1], await UploadPiece.all().count()) == (
        "NOT_FOUND",
        "uploadId",
        0,
    )


async def test_a_preview_offers_the_lists_and_nested_fields_of_an_upload(api):
    rows = [{"q": "?", "answers": [{"text": "a"}, {"text": "b"}]}] * 3
    file = await uploaded(
        api, gzip.compress(json.dumps({"train": rows, "test": rows[:2]}).encode()), "a.json.gz"
    )
    asked = (await api.query(PREVIEW, file=file))["previewRows"]
    assert asked["refusal"]["field"][-2:] == ["mapping", "path"]
    assert asked["paths"] == ["train", "train.answers", "test", "test.answers"]
    file["mapping"] = {"path": "test", "expectedOutput": "answers.text", "anyOf": True}
    found = (await api.query(PREVIEW, file=file))["previewRows"]
    assert (found["count"], found["nestedFields"]) == (2, ["answers.text"])
    assert found["rows"] == [{"expectedOutput": {"any_of": ["a", "b"]}}]
    assert await (await api.other_organization()).error_codes(PREVIEW, file=file) == ["NOT_FOUND"]


async def test_a_bad_line_after_many_batches_leaves_nothing(api):
    file = await uploaded(api, b"input,split\n" + b"a,\n" * 8 + b"b," + b"x" * 101)
    [error] = await api.refused("createDataset", name="Half", file=file)
    assert error["message"].startswith("rows.csv: Line 10: A split's name")
    assert (await DatasetRow.all().count(), await DatasetImport.all().count()) == (0, 0)


async def test_a_run_ends_during_an_import_whose_rows_do_not_show_yet(api, fake, monkeypatch):
    board, dataset = await runnable_board(api, fake), await make_dataset(api, ["first"])
    gate, prepare = asyncio.Event(), importing._prepare

    async def pausing(held, batch):
        await prepare(held, batch)
        await gate.wait()

    monkeypatch.setattr(importing, "_prepare", pausing)
    adding = asyncio.create_task(
        api.mutate("addDatasetRows", datasetId=dataset, file=await uploaded(api, FILE))
    )
    await eventually(lambda: has_any(DatasetImport))
    assert (await run(api, board))["status"] == "COMPLETED"
    await api.mutate("addDatasetRows", datasetId=dataset, rows=[{"input": "second"}])
    assert await inputs_of(api, dataset) == ["first", "second"]
    gate.set()
    await adding
    assert await inputs_of(api, dataset) == ["first", "second", *WORDS]


async def has_any(model):
    return await model.exists()


async def has_none(model):
    return not await model.exists()


async def test_an_upload_that_is_cut_off_leaves_nothing(api):
    async def half():
        yield FILE
        await asyncio.Event().wait()

    sending = asyncio.create_task(send(api, half()))
    await eventually(lambda: has_any(UploadPiece))
    unfinished = {"uploadId": (await StoredUpload.get()).id}
    assert await api.error_codes(PREVIEW, file=unfinished) == ["NOT_FOUND"]
    sending.cancel()
    await eventually(lambda: has_none(StoredUpload))
    assert await has_none(UploadPiece)


async def test_an_upload_that_loses_a_piece_is_not_read_as_a_shorter_file(runtime, admin, tmp_path):
    upload = await uploads.store_upload(runtime, admin, "a.csv", None, in_pieces(FILE))
    await write(upload.id, UploadPiece.filter(position=3).delete)
    with pytest.raises(NotFound), (tmp_path / "copy").open("wb") as copy:
        await uploads.copy_upload(upload, copy)


async def test_what_a_dead_process_or_a_closed_page_left_is_deleted_later(api, runtime, admin):
    old = await uploaded(api, FILE)
    held = DatasetImport(id="dataset_left", organization_id=admin.organization_id)
    await importing._prepare(held, [(Case("a").stored(runtime.limits), None)] * 3)
    runtime.now = lambda: datetime.now(UTC) + timedelta(days=2)
    assert await api.error_codes(PREVIEW, file=old) == ["NOT_FOUND"]
    await send(api, b"input\na")
    await make_dataset(api, file={"text": "input\na"})
    assert [await model.all().count() for model in (StoredUpload, DatasetImport, DatasetRow)] == [1, 0, 1]


LOW = {"ROW_FILE_BYTES": "1000", "IMPORT_BYTES": "20", "UPLOAD_BYTES": str(2**20 + 1000)}


@pytest.mark.parametrize(
    "environment", [{f"PROOFBOARD_LIMIT_{name}": value for name, value in LOW.items()}], indirect=True
)
async def test_limits_state_the_files_own_size(api):
    reply = await send(api, b"x" * 1234)
    assert reply.status == 413 and "1,234 bytes in `rows.csv` is over the limit of 1,000" in reply.text
    assert (await send(api, in_pieces(b"x" * 1234))).status == 413
    assert await has_none(StoredUpload)
    oldest, _, file = [await uploaded(api, FILE) for _ in range(3)]
    assert await api.error_codes(PREVIEW, file=oldest) == ["NOT_FOUND"]
    board = await make_board(api)
    [error] = await api.refused("importRows", boardId=board["id"], file=file)
    assert "The first 3 of its 7 rows" in error["message"] and "IMPORT_BYTES" in error["message"]
    await api.mutate("importRows", boardId=board["id"], file=file | {"mapping": {"sample": 2}}, replace=True)
    assert await read(api, "board", board["id"], "rowCount") == {"rowCount": 2}


async def test_chat_records_are_split_only_for_a_client_that_asks(api):
    chat = [{"role": "user", "content": "Hi"}, {"role": "assistant", "content": "Hello"}]
    for record, split in (
        ({"messages": chat}, {"messages": chat[:1]}),
        ({"input": "Hi", "ideal": "Hello"}, "Hi"),
    ):
        for mapping, wanted in ((None, (record, None)), ({"detectShape": True}, (split, "Hello"))):
            dataset = await make_dataset(api, file={"text": json.dumps([record]), "mapping": mapping})
            assert [(row["input"], row["expectedOutput"]) for row in await rows_in(api, dataset)] == [wanted]
