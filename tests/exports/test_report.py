import re
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.exports.report.axes import Axis
from tests.cli.test_invoices import board as invoices  # noqa: F401
from tests.slices.test_slices import recorded
from tests.support.board_files import numbered_rows, write_board
from tests.support.comparing import contest
from tests.support.fake_provider import Answer
from tests.support.reviewing import judged_board, label_rows, start_review
from tests.support.running import run, runnable_board

MARKUP = '"></style><script>alert(1)</script><img src=x>{{7*7}}'


class Report(HTMLParser):
    """`report["rows"]` is the text of that section."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self._texts, self._section = set(), set(), {}, "head"
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes |= {name for name, _ in attributes}
        if tag in ("header", "section", "footer"):
            self._section = dict(attributes).get("id", tag)

    def handle_data(self, data):
        self._texts.setdefault(self._section, []).append(data)

    def __getitem__(self, section):
        return " ".join(" ".join(self._texts.get(section, ())).split())

    @property
    def row_numbers(self):
        return [int(number) for number in re.findall(r"\bRow (\d+)", self["rows"])]


async def report_of(api, kind, owner):
    reply = await api.request("GET", f"/api/v1/{kind}/{owner['id']}/results.html")
    assert (reply.status, reply.headers["content-type"]) == (200, "text/html; charset=utf-8")
    return Report(reply.text)


@pytest.fixture
def written(command, tmp_path):
    def write(board, *options):
        done = command.run(board, "--output", tmp_path / "report.html", *options)
        assert done.status in (0, 1), done.stderr
        return Report((tmp_path / "report.html").read_text())

    return write


def test_the_command_writes_the_question_verdict_prompts_and_cost(written, fake, tmp_path):
    board = write_board(tmp_path, fake, rows=numbered_rows(12), repeats=2)
    report = written(board, "--require", "wordy.exact>=0.5", "--label", "monday")
    assert re.search(
        r"words Date \d+ \w+ 20\d\d.* 12 rows × 2 repeats Cost.* \$0\.0.* monday", report["header"]
    )
    assert report["verdict"].startswith(
        "Is “plain” better than “wordy”, as scored by “exact”? Better B · plain"
    )
    assert "Not met wordy.exact>=0.5" in report["verdict"]
    assert "A · wordy 12 rows 0%" in report["scores"] and "against the cost of" in report["scores"]
    assert "small · lab · the baseline user Say {{input}}" in report["setup"]
    assert "Row 1 Input word0 Expected word0 A wordy fail 2 repeats Say word0" in report["rows"]

    picked = written(board, "--row", 7)
    assert "No verdict" in picked["verdict"] and "svg" not in picked.tags and picked.row_numbers == [7]


def test_a_lost_field_is_drawn_and_its_rows_come_first(written, invoices):  # noqa: F811
    report = written(invoices())
    assert "Worse in part" in report["verdict"]
    assert re.search(
        r"Higher is better\. date 80 rows · 100% → 80% -20 \(-\d+ to -[\d.]+\) worse", report["fields"]
    )
    assert "B loses the field “date” 16 rows. Here are 10," in report["rows"]
    assert max(report.row_numbers[:10]) <= 16 and '`date` is "?"' in report["rows"]


async def test_many_rows_are_all_counted_and_a_stated_selection_is_shown(api):
    rows = [("billing", "billing", "login" if n % 2 else "billing", None) for n in range(300)]
    rows += [("login", "?" * 5_000, "login", None)] * 3 + [("login", "login", "login", None)] * 20
    board, done = await recorded(api, rows)
    for report in (await report_of(api, "boards", board), await report_of(api, "runs", done)):
        assert "2 columns × 323 rows" in report["header"]
        assert "1 billing 150 150 50% 100%" in report["classes"]
        assert "Worse in the class “billing” 150 rows. Here are 10, taken at even steps" in report["rows"]
        assert "150 rows, 10 of them shown above. Here are 30 more" in report["rows"]
        assert "Better than the baseline 3 rows, shown below." in report["rows"]
        *worse, first, second, third = report.row_numbers
        assert len(set(worse)) == 40 and max(worse) > 280 and not any(number % 2 for number in worse)
        assert (first, second, third) == (301, 302, 303)
        assert report["rows"].count("?… [4,200 more characters]") == 3


async def test_users_text_stays_text_and_needs_its_permission(api):
    rows = [(MARKUP, MARKUP, f"{MARKUP}\u202e", {"plan": MARKUP})] * 15 + [
        ("b", "b", "b", {"plan": "c"})
    ] * 15
    board, _ = await recorded(api, rows)
    await api.mutate("setBoardSlices", boardId=board["id"], sliceBy=["plan"])
    report = await report_of(api, "boards", board)
    assert all("<script>alert(1)" in report[part] for part in ("verdict", "slices", "classes", "rows"))
    assert MARKUP in report["rows"] and "\u202e" not in report["rows"]
    assert not report.tags & {"script", "img", "link", "a"} and not report.attributes & {"src", "href"}

    bare = await (await api.as_role("dashboard")).request("GET", f"/api/v1/boards/{board['id']}/results.html")
    assert "alert" not in bare.text and "lacks dataset.read_body" in Report(bare.text)["verdict"]
    assert "Row 1 A old pass B new fail" in Report(bare.text)["rows"]


async def test_a_lone_column_shows_its_failures_and_an_experiment_its_boards_name(api, fake):
    fake.respond = lambda call: Answer(status=400) if "broken" in call.prompt else Answer(call.prompt)
    rows = [("a", "a"), ("b", "c"), ("broken", "d")]
    board = await runnable_board(api, fake, ["{{input}}"], rows, ["exact"])
    report = await report_of(api, "runs", await run(api, board))
    assert report["verdict"].startswith("How well does") and "Failed: 1 cell" in report["verdict"]
    assert re.search("With an error.*Row 3.*BAD_REQUEST.*Not passed.*Row 2", report["rows"])

    saved = await api.mutate("saveBoard", "experiments { sourceName run { id } }", boardId=board["id"])
    [experiment] = saved["experiments"]
    kept = await report_of(api, "runs", experiment["run"])
    assert f"Proofboard report {experiment['sourceName']} Date" in kept["header"] and kept.row_numbers == [
        3,
        2,
    ]


async def test_a_pairwise_judges_losses_come_with_its_reasons(api, fake):
    board = await contest(api, fake, 6, lambda _: 5, lambda row: (1, 5, 9)[row % 3], lambda _: 5)
    report = await report_of(api, "runs", await run(api, board))
    assert re.search("cost of 1,000 answers.* B, C .*mean latency", report["scores"])
    assert report.row_numbers == [1, 4, 3, 6] and "I pick" in report["rows"]
    assert "A · Prompt 1 6 rows baseline" in report["scores"] and "Which reply helps more?" in report["setup"]


async def test_the_verdict_and_the_plot_go_by_peoples_labels(api, fake):
    board = await judged_board(api, fake, 12, lambda _: False, lambda _: False)
    judged = await report_of(api, "boards", board)
    assert "Better B ·" in judged["verdict"] and "Prompt 2 12 rows 100%" in judged["scores"]
    await label_rows(api, await start_review(api, board), 12)
    corrected = await report_of(api, "boards", board)
    assert "Better B ·" not in corrected["verdict"] and "Prompt 2 12 rows 0%" in corrected["scores"]


@given(st.lists(st.integers(-(10**7), 10**7), min_size=1, max_size=4), st.integers(-6, 3))
def test_an_axis_holds_its_values_between_a_few_ticks(numbers, power):
    values = [number * 10.0**power for number in numbers]
    axis = Axis.around(values, 10.0**power)
    assert 2 <= len(axis.ticks) <= 6 and all(0 <= axis.at(value) <= 100 for value in values)
