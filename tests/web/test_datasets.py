import asyncio
import json

from playwright.async_api import expect

from app.uploads.models import StoredUpload
from tests.support.api import eventually
from tests.support.dialogs import button, submit
from tests.support.evidence import make_dataset, rows_in
from tests.support.pages import navigate
from tests.support.running import make_lab

FILE = (
    b"question,answer,split\nWhere is it?,<b>shipping</b>,test\nToo dear,billing,train\nBroken,repair,train\n"
)


async def test_a_dataset_is_imported_edited_frozen_exported_and_opened(page, api, fake, axe):
    await make_lab(api, fake)
    await page.goto("/datasets")
    await expect(page.get_by_text("No dataset yet")).to_be_visible()
    await axe(page)
    await button(page, "New dataset").click()
    await page.get_by_label("Row file").set_input_files(
        {"name": "tickets.csv", "mimeType": "text/csv", "buffer": FILE}
    )
    await expect(page.get_by_label("split", exact=True).locator(":checked")).to_have_text("Split")
    await page.get_by_label("answer", exact=True).select_option("Expected output")
    await expect(page.get_by_role("cell", name="billing", exact=True)).to_be_visible()
    await axe(page)
    await submit(page, "Create with 3 rows")
    await expect(page.get_by_role("heading", name="tickets")).to_be_visible()
    await expect(page.get_by_role("cell", name="<b>shipping</b>")).to_be_visible()
    await axe(page)
    dataset_id = page.url.rsplit("/", 1)[1]

    await button(page, "Save a version").click()
    await submit(page, "Save")
    await button(page, "Edit row 2").click()
    await page.get_by_label("question").fill("Charged twice")
    await axe(page)
    await submit(page, "Save")
    await page.get_by_label("Select row 2").check()
    await button(page, "Set split").click()
    await page.get_by_label("Split", exact=True).fill("test")
    await submit(page, "Set")
    await page.get_by_label("Select row 3").check()
    await button(page, "Remove").click()
    await submit(page, "Remove")
    await button(page, "Add a row").click()
    await page.get_by_label("question").fill("Hello")
    await submit(page, "Add")
    rows = await rows_in(api, dataset_id)
    assert [(row["input"]["question"], row["expectedOutput"], row["split"]) for row in rows] == [
        ("Where is it?", "<b>shipping</b>", "test"),
        ("Charged twice", "billing", "test"),
        ("Hello", None, None),
    ]

    await page.get_by_label("Version shown").select_option("Version 1")
    await page.get_by_label("Split shown").select_option("train (2)")
    await expect(page.get_by_role("button", name="View row")).to_have_count(2)
    await button(page, "Export").click()
    async with page.expect_download() as started:
        await page.get_by_role("menuitem", name="CSV").click()
    download = await started.value
    exported = (await download.path()).read_text()
    assert download.suggested_filename == "tickets-v1-train.csv"
    assert "Too dear" in exported
    assert "Where is it?" not in exported

    await button(page, "Open in playground").click()
    await submit(page, "Open")
    await expect(page.get_by_label("Board name")).to_have_value("tickets")
    await expect(page.get_by_role("rowheader")).to_have_count(2)
    await expect(page.get_by_text("{{question}}")).to_be_visible()


async def test_an_empty_dataset_is_filled_renamed_and_deleted(page, axe):
    await page.goto("/datasets")
    await button(page, "New dataset").click()
    await page.get_by_label("Name").fill("Blank")
    await page.get_by_label("Start without rows").check()
    await submit(page, "Create")
    await expect(page.get_by_text("No rows here")).to_be_visible()
    await axe(page)
    await button(page, "Import").click()
    await page.get_by_label("Row file").set_input_files(
        {"name": "t.csv", "mimeType": "text/csv", "buffer": FILE}
    )
    await submit(page, "Import 3 rows")
    await button(page, "Options").click()
    await page.get_by_role("menuitem", name="Rename…").click()
    await page.get_by_label("Name", exact=True).fill("Support")
    await submit(page, "Rename")
    await navigate(page, "Datasets")
    await expect(page.get_by_role("row", name="Support")).to_contain_text("train · 2")
    await axe(page)
    await page.get_by_role("link", name="Support").click()
    await button(page, "Options").click()
    await page.get_by_role("menuitem", name="Delete…").click()
    await submit(page, "Delete")
    await expect(page.get_by_text("No dataset yet")).to_be_visible()


async def test_a_key_that_cannot_read_or_edit_rows_is_offered_neither(api, visit, axe):
    dataset_id = await make_dataset(api, ["a secret"])
    page = await visit(await api.as_role("dashboard"), f"/datasets/{dataset_id}", color_scheme="dark")
    for name in ("View row 1", "Export", "Add a row", "Save a version", "Open in playground"):
        await expect(button(page, name)).to_be_disabled()
    await axe(page)
    assert "a secret" not in await page.content()


async def test_a_large_nested_file_shows_its_upload_and_is_mapped_and_sampled(page, api, axe):
    questions = [{"question": "Where?", "answers": [{"text": "In Oslo"}, {"text": "In Norway"}]}] * 5
    content = json.dumps({"data": [{"title": "Trip", "qas": questions}]}).encode() + b" " * 3_000_000
    gate = asyncio.Event()

    async def held(route):
        await gate.wait()
        await route.continue_()

    await page.route("**/api/v1/uploads?*", held)
    await page.goto("/datasets")
    await button(page, "New dataset").click()
    picker = page.get_by_label("Row file")
    exam = b"Who won?,Ann\nWho lost?,Bo\n"
    await picker.set_input_files({"name": "exam.csv", "mimeType": "text/csv", "buffer": exam})
    await expect(page.get_by_role("alert")).to_contain_text("reads like a row")
    await page.get_by_label("Column names").fill("input, expected")
    await expect(button(page, "Create with 2 rows")).to_be_enabled()

    ideal = b"input,ideal\nWho won?,Ann\n"
    await picker.set_input_files({"name": "evals.csv", "mimeType": "text/csv", "buffer": ideal})
    await expect(page.get_by_label("ideal", exact=True)).to_have_value("expectedOutput")

    await picker.set_input_files({"name": "dev.json", "mimeType": "application/json", "buffer": content})
    await expect(page.get_by_role("progressbar", name="Upload")).to_be_visible()
    gate.set()
    await page.get_by_label("List of rows").select_option("data.qas")
    await page.get_by_label("answers", exact=True).select_option("Expected output")
    await page.get_by_label("Field of answers").select_option("answers.text")
    await page.get_by_label("several acceptable answers").check()
    await page.get_by_text("More options").click()
    await page.get_by_label("Extract the answer").fill("In (.+)")
    await page.get_by_label("Random sample").fill("2")
    await expect(page.get_by_role("cell", name="any of Oslo | Norway")).to_have_count(2)
    await axe(page)
    await submit(page, "Create with 2 rows")
    await expect(page.get_by_role("heading", name="dev")).to_be_visible()
    rows = await rows_in(api, page.url.rsplit("/", 1)[1])
    assert [(row["input"], row["expectedOutput"]) for row in rows] == [
        ({"title": "Trip", "question": "Where?"}, {"any_of": ["Oslo", "Norway"]})
    ] * 2

    async def is_deleted():
        return not await StoredUpload.exists()

    await eventually(is_deleted)
