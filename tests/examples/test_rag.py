"""The RAG example's own tests, with a scripted provider in the vendor's place."""

import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.fake_provider import Answer
from tests.support.processes import process_environment


def test_it_passes_under_xdist_and_then_catches_a_regression(fake, tmp_path):
    folder = shutil.copytree(Path(__file__).parents[2] / "examples" / "rag", tmp_path / "rag")
    # There is no store yet, so both of xdist's workers set out to make it.
    settings = {
        "PROOFBOARD_DATA_DIR": str(tmp_path / "data"),
        "OPENAI_API_KEY": "sk",
        "OPENAI_BASE_URL": fake.url,
    }

    def pytest(*arguments, **more):
        command, env = [sys.executable, "-m", "pytest", *arguments], process_environment(settings | more)
        return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True).stdout

    fake.respond = lambda call: Answer(call.body["messages"][0]["content"])
    printed = pytest("--numprocesses=2", EVAL_LABEL="main")
    assert " 2 passed" in printed, printed
    assert "test_rag.py::test_full_text_search_beats_titles\n  full text is better than titles" in printed

    fake.respond = lambda call: Answer("That takes 99 days.")
    printed = pytest("-k", "test_answers", EVAL_AGAINST="main")
    assert (
        " 1 failed" in printed
        and "Not met: `help desk not-worse`. help desk is worse than baseline" in printed
    ), printed
    assert "help desk (0): 'That takes 99 days.'" in printed and len(fake.calls) == 48
