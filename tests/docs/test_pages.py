import re
import shutil
from pathlib import Path

import pytest

from app.core.limits import Limits
from app.files.boards.reader import read_board_file

ROOT = Path(__file__).parents[2]
README = ROOT / "README.md"
MANUAL = sorted((ROOT / "docs").glob("*.md"))


def prose(page):
    return re.sub(r"^```.*?^```$", "", page.read_text(encoding="utf-8"), flags=re.MULTILINE | re.DOTALL)


def links(page):
    """The file and the anchor of each link that stays in the repository."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize(
    "page", [README, ROOT / "examples/README.md", *MANUAL], ids=lambda page: str(page.relative_to(ROOT))
)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for file, anchor in links(page):
        assert file.exists()
        assert not anchor or anchor in anchors(file), file


def test_readme_links_to_every_page():
    assert {page.resolve() for page in MANUAL} <= {file for file, _ in links(README)}


def test_readme_example_is_a_board_file(tmp_path):
    shutil.copy(ROOT / "examples/cheaper-model/tickets.xlsx", tmp_path)
    path = tmp_path / "board.yaml"
    path.write_text(README.read_text(encoding="utf-8").split("```yaml\n")[1].split("```")[0])
    board = read_board_file(path, Limits())
    assert [column.name for column in board.columns] == ["today", "cheaper"]
    assert set(board.cases[0].input) == {"Subject", "Body"}
    assert board.cases[0].expected_output
