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
