from playwright.async_api import expect

from tests.support.agents import agent_board
from tests.support.board_page import all_saved, cell, open_board, run_button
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
        await page.get_by_role("button", name="Attach an image or a PDF").click()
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
