import asyncio

from playwright.async_api import expect

from tests.support.agents import agent_board
from tests.support.board_page import all_saved, cell, open_board, run_button, unsaved_edits
from tests.support.editing import prompt
from tests.support.media import pdf, png


async def drop(place, name, media_type, data):
    await place.evaluate(
        """(place, [name, type, bytes]) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([new Uint8Array(bytes)], name, {type}));
            for (const kind of ["dragover", "drop"])
                place.dispatchEvent(new DragEvent(kind, {dataTransfer, bubbles: true, cancelable: true}));
        }""",
        [name, media_type, list(data)],
    )


async def test_an_image_is_dropped_on_a_row_and_sent_with_a_jinja_prompt(page, api, fake, axe):
    page.tolerated.append("400")
    await open_board(page, await agent_board(api, fake, prompt(), ["what is it?", "how long?"]))
    await drop(cell(page, 1, "input"), "logo.svg", "image/svg+xml", b"<svg/>")
    await expect(page.get_by_text("is no PNG, JPEG, GIF or WebP image")).to_be_visible()
    await unsaved_edits(page).get_by_role("button", name="Discard").click()
    await drop(cell(page, 1, "input"), "cat.png", "image/png", png())
    await expect(cell(page, 1, "input").get_by_role("img", name="cat.png")).to_have_js_property(
        "naturalWidth", 48
    )

    await page.get_by_role("columnheader").get_by_role("button").first.click()
    await page.get_by_label("Attach image").check()
    await page.get_by_label("Jinja").check()
    await page.get_by_label("Message 1", exact=True).fill("Say\n{{ input | uper }}")
    await expect(page.get_by_text("Line 2 of the template: No filter named").first).to_be_visible()
    await page.get_by_label("Message 1", exact=True).fill("{{ input | upper }}")
    await all_saved(page)

    await cell(page, 2, "number").dblclick()
    async with page.expect_file_chooser() as choosing:
        await page.get_by_role("button", name="Choose files for image").click()
    await (await choosing.value).set_files(
        {"name": "terms.pdf", "mimeType": "application/pdf", "buffer": pdf()}
    )
    async with page.expect_download() as downloading:
        await page.get_by_title("Download terms.pdf").click()
    assert (await (await downloading.value).path()).read_bytes() == pdf()
    await axe(page)

    await run_button(page).click()
    await expect(cell(page, 1, "A")).to_have_text("WHAT IS IT?")
    await expect(cell(page, 2, "A")).to_have_text("HOW LONG?")
    assert {call.body["messages"][0]["content"][0]["type"] for call in fake.calls} == {"image_url", "file"}


async def test_a_run_waits_for_an_upload_and_stops_at_one_that_failed(page, api, fake):
    page.tolerated.append("413")
    uploads = asyncio.Queue()
    await page.route("**/api/v1/attachments?*", lambda route: uploads.put_nowait(route))
    column = prompt("{{question}}", attachments=["image"])
    board = await agent_board(api, fake, column, [{"question": "what?", "image": ""}])
    await open_board(page, board)
    await drop(cell(page, 1, "input"), "cat.png", "image/png", png())
    await expect(page.get_by_text("Saving…")).to_be_visible()
    await run_button(page).click()
    await (await uploads.get()).fulfill(status=413, body="<h1>Too large</h1>")
    await expect(unsaved_edits(page)).to_contain_text("Row 1 is not saved. The server answered 413.cat.png")
    await expect(page.get_by_text("Settle that first.")).to_be_visible()

    await unsaved_edits(page).get_by_role("button", name="Retry").click()
    await run_button(page).click()
    await (await uploads.get()).continue_()
    await expect(cell(page, 1, "A")).to_have_text("what?")
    assert [call.body["messages"][0]["content"][0]["type"] for call in fake.calls] == ["image_url"]
