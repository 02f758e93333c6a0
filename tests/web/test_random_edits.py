"""Two browsers edit at random while rows shift and connections drop. No edit is lost or lands elsewhere."""

import asyncio
import random
import re

import pytest
from playwright.async_api import expect

from tests.support.board_page import open_board, unsaved_edits
from tests.support.editing import read_board, rows_of
from tests.support.running import runnable_board

SEED, EDITS_EACH = 14, 10
MARK = re.compile(r"<\w+>")
# A row's input names it, and is never edited. Only the browser can read that and the editor at one instant.
EDITED_ROW = "(editor) => editor.closest('[role=row]').querySelector('.at-input').textContent"


class Author:
    """Each edit appends a mark of its own, so a mark that is gone was overwritten unseen."""

    def __init__(self, name, page):
        self.name, self.page, self.random = name, page, random.Random(f"{SEED}{name}")
        self.typed, self.added, self.losing_answers = {}, [], False
        page.tolerated += ["ERR_INTERNET_DISCONNECTED", "ERR_FAILED"]

    async def lose_answers(self, route):
        if self.losing_answers and "mutation" in route.request.post_data:
            self.losing_answers = False
            await route.fetch()
            await route.abort()
        else:
            await route.continue_()

    async def work(self, meddle):
        page = self.page
        await page.route("**/graphql", self.lose_answers)
        for number in range(EDITS_EACH):
            mark, trouble = f"<{self.name}{number}>", self.random.choice(["offline", "lost", None, None])
            await page.context.set_offline(trouble == "offline")
            self.losing_answers |= trouble == "lost"
            if self.random.random() < 0.25:
                await page.get_by_label("New row's input").press_sequentially(f"{mark}\n")
                self.added.append(mark)
                continue
            await page.get_by_role("grid").focus()
            for key in (
                "Control+Home",
                "ArrowRight",
                "ArrowRight",
                *["ArrowDown"] * self.random.randrange(5),
            ):
                await page.keyboard.press(key)
            await page.keyboard.press("F2")
            editor = page.get_by_role("grid").get_by_role("textbox")
            # The selected row may just have been removed, and then nothing is selected.
            if await editor.count():
                self.typed[mark] = await editor.evaluate(EDITED_ROW)
                await page.keyboard.type(mark[:2])
                await meddle(self.random, self.typed[mark])
                await page.keyboard.type(f"{mark[2:]}\n", delay=30)
        await page.context.set_offline(False)

    async def told(self):
        """Once all else is sent, the marks that this author is asked about."""
        notices = unsaved_edits(self.page)
        await self.page.get_by_label("New row's input").press_sequentially(f"<{self.name}End>\n")
        self.added.append(f"<{self.name}End>")
        await expect(self.page.get_by_role("grid").get_by_text(self.added[-1])).to_be_visible()
        await expect(self.page.get_by_text("Saving…")).to_be_hidden()
        await expect(notices.get_by_text("cannot be reached")).to_be_hidden()
        marks = set(MARK.findall(" ".join(await notices.all_text_contents())))
        await expect(self.page.get_by_text("Not saved" if marks else "Saved", exact=True)).to_be_visible()
        return marks


@pytest.mark.set_ups("embedded", "scaled")
async def test_every_edit_is_stored_where_it_was_typed_or_its_author_is_told(visit, api, fake):
    board = await runnable_board(api, fake, rows=[f"case {number}" for number in range(8)])
    authors = [Author(name, await visit(api, viewport={"width": 1000, "height": 1400})) for name in "ab"]
    await asyncio.gather(*(open_board(author.page, board) for author in authors))
    removed, third_persons = [], {}

    async def meddle(chance, edited):
        """Adds or removes a row, or changes the very value that is being edited."""
        now = await read_board(api, board)
        row, kind = chance.choice(now["rows"]["nodes"][:4]), chance.choice(["remove", "add", "edit"])
        at = {"boardId": board["id"], "ifVersion": now["version"]}
        if kind == "add":
            await api.payload("addRows", **at, index=row["index"], rows=[{"input": str(chance.random())}])
        elif kind == "edit":
            mark = f"<c{chance.randrange(10**9)}>"
            for one in (one for one in now["rows"]["nodes"] if one["input"] == edited):
                before = one["expectedOutput"]
                edit = {"row": {"expectedOutput": (before or "") + mark}, "seen": {"expectedOutput": before}}
                if not (await api.payload("updateRow", id=one["id"], **edit))["userErrors"]:
                    third_persons[mark] = edited
        elif not MARK.match(row["input"]):
            # At that version, so that `row` has every edit that went with it.
            answer = await api.payload("removeRows", **at, rowIds=[row["id"]])
            if not answer["userErrors"]:
                removed.append(row)

    await asyncio.gather(*(author.work(meddle) for author in authors))
    told = await asyncio.gather(*(author.told() for author in authors))

    rows = [*await rows_of(api, board), *removed]
    stored = [(mark, row["input"]) for row in rows for mark in MARK.findall(row["expectedOutput"] or "")]
    typed = authors[0].typed | authors[1].typed | third_persons
    assert len(stored) == len(set(stored)) > 0
    assert set(third_persons.items()) <= set(stored) <= set(typed.items())
    assert not any(MARK.sub("", row["expectedOutput"] or "") for row in rows)
    for author, marks in zip(authors, told, strict=True):
        assert [row["input"] for row in rows if row["input"].startswith(f"<{author.name}")] == author.added
        for mark, name in author.typed.items():
            assert (mark, name) in stored or mark in marks, mark
