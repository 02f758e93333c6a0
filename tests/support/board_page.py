"""Short ways to the parts of the board's page."""

from playwright.async_api import expect

SLOTS = {"number": 0, "input": 1, "expected": 2} | {letter: 3 + at for at, letter in enumerate("ABCDEFGH")}


def cell(page, row, slot):
    """`row` counts the rows on show, from 1; `slot` is a column's letter, `number`, `input` or `expected`."""
    return page.locator(f"#place-{row - 1}-{SLOTS[slot]}")


def row_numbers(page):
    return page.get_by_role("rowheader")


def run_button(page):
    return page.get_by_title("Run every cell")


async def open_board(page, board):
    await page.goto(f"/boards/{board['id']}")
    await expect(cell(page, 1, "number")).to_have_text("1")


async def all_saved(page):
    await expect(page.get_by_text("Saved", exact=True)).to_be_visible()


def unsaved_edits(page):
    return page.get_by_role("region", name="Unsaved edits")


async def paste(page, text):
    """Into whatever has the focus, without the clipboard, which all browsers of a machine share."""
    await page.evaluate(
        """(text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            document.activeElement.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
        }""",
        text,
    )
