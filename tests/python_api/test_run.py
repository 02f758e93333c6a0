"""`proofboard.run` and its result, on the local store."""

import asyncio
import os
import signal
import subprocess
import sys
from datetime import date

import psutil
import pytest

import proofboard
from tests.support.api import eventually
from tests.support.board_files import PRICES, numbered_rows, write_board

pytestmark = pytest.mark.usefixtures("local")


def same(input):
    return input


def test_functions_and_a_prompt_are_compared_over_a_data_frame(fake, tmp_path):
    import pandas

    async def today(input):
        return input["word"] if input["day"] == "2026-01-02" else "a date was lost"

    def new(input, params):
        return params["text"] if int(input["word"][4:]) < 12 else input["word"]

    frame = pandas.DataFrame([{"word": row["input"], "gold": row["input"]} for row in numbered_rows(20)])
    result = proofboard.run(
        "words",
        columns={
            "today": today,
            "new": {"function": new, "params": {"text": "<b>$1</b>"}},
            "<i>bare": {"model": "small", "prompt": "{{word}}"},
        },
        rows={"file": frame.assign(day=date(2026, 1, 2)), "expected_output": "gold"},
        scorers=["exact"],
        providers={"lab": {"kind": "openai", "base_url": fake.url, "prices": PRICES}},
        margin=0.3,
        output="summary.md",
    )

    assert result.complete and result.url is None
    assert result.verdict.startswith("new is worse than today: -60 points") and result.verdict in str(result)
    assert "&lt;i&gt;bare" in result._repr_html_() and "40% (22 to 61)" in result._repr_html_()
    assert result.to_pandas().groupby("name")["score.exact"].mean().tolist() == [1, 0.4, 1]
    assert len(result.to_dict()["cells"]) == 60 and (tmp_path / "summary.md").exists()
    result.require("<i>bare not-worse", "today.exact>=100%")
    with pytest.raises(AssertionError) as failure:
        result.require("new not-worse")
    assert "new is worse than today" in str(failure.value) and "The worst rows, of 12" in str(failure.value)
    assert "today (1): 'word0'\n    new (0): '<b>$1</b>'" in str(failure.value)
    with pytest.raises(ValueError, match="The columns are: A"):
        result.require("nwe better")


def test_a_run_with_a_failed_cell_meets_no_requirement():
    def flaky(input):
        return os._exit(1) if input == "word1" else input

    result = proofboard.run(
        "flaky", {"flaky": {"function": flaky, "isolate": True}}, numbered_rows(3), ["exact"]
    )
    assert [cell["status"] for cell in result.to_dict()["cells"]] == ["DONE", "FAILED", "DONE"]
    with pytest.raises(AssertionError, match=r"(?s)incomplete.*Failed: 1 cell"):
        result.require("flaky>=0.5")


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"columns": [same]}, "maps names to columns"),
        ({"columns": {"a": lambda question: 1}}, "`question`"),
        ({"columns": {"a": {"function": same, "concurrency": 0}}}, "The column `a`: `concurrency`"),
        ({"scorers": "exact"}, "is a list"),
        ({"rows": [{"input": object()}]}, r"rows\[0\]: .*JSON"),
        ({"server": "http://127.0.0.1:1"}, "PROOFBOARD_API_KEY"),
        ({"margn": 0.1}, "margn.*`margin`"),
    ],
)
def test_bad_input_names_its_place(given, message):
    with pytest.raises(proofboard.ProofboardError, match=message):
        proofboard.run("bad", **{"columns": {"a": same}, "rows": ["x"]} | given)


def test_run_file_and_cancelling_the_async_twin(fake, tmp_path):
    assert proofboard.run_file(write_board(tmp_path, fake), sample=2).to_dict()["progress"]["done"] == 4

    async def stuck(input):
        (tmp_path / "called").touch()
        await asyncio.Event().wait()

    async def cancel():
        before = psutil.Process().children(recursive=True)
        running = asyncio.create_task(proofboard.run_async("stuck", {"stuck": stuck}, ["x"]))
        await eventually((tmp_path / "called").exists)
        running.cancel()
        with pytest.raises(asyncio.CancelledError):
            await running
        assert psutil.Process().children(recursive=True) == before

    asyncio.run(cancel())


INTERRUPTED = """
import os, time, proofboard

def slow(input):
    if input == "3" and not os.path.exists("again"):
        print("stuck", flush=True)
        time.sleep(600)
    return input

result = proofboard.run("slow", {"slow": {"function": slow, "version": 1, "concurrency": 1}}, list("01234"))
print([cell["reused"] for cell in result.to_dict()["cells"]])
"""


def test_ctrl_c_keeps_what_finished_and_leaves_no_process(tmp_path):
    command = [sys.executable, "-c", INTERRUPTED]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True) as script:
        assert script.stderr.readline() == "stuck\n"
        children = psutil.Process(script.pid).children(recursive=True)
        os.killpg(script.pid, signal.SIGINT)
        assert script.stderr.read().endswith("KeyboardInterrupt\n")
    assert children and not any(child.is_running() for child in children)

    (tmp_path / "again").touch()
    assert subprocess.check_output(command, text=True) == "[True, True, True, False, False]\n"


def test_importing_the_package_imports_nothing_heavy():
    script = "import sys, proofboard; proofboard.run; print(*{name.split('.')[0] for name in sys.modules})"
    imported = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"app", "schema", "workers", "pydantic", "aiohttp", "tortoise", "pandas"} & set(imported)
