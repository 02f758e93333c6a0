"""A host by itself: whatever a function does, it fails that call alone."""

import asyncio
import functools
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from decimal import Decimal
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from proofboard import Answer, Score
from proofboard.functions.definitions import Command, Function, FunctionError, PythonCode
from proofboard.functions.entries import column_entry, scorer_entry
from tests.functions import unruly
from tests.support.functions import Calling, column, scorer

FOLDER = Path(__file__).parent
LINES = Path(unruly.__file__).read_text().splitlines()


def place_of(mark):
    return f"(unruly.py, line {next(n for n, line in enumerate(LINES, 1) if line.endswith(mark))})"


def hosted(way, name, **settings):
    code = (
        PythonCode(f"unruly.py:{name}", FOLDER, sys.executable) if way == "child" else getattr(unruly, name)
    )
    return Calling(Function(name, "column", code, isolate=way == "fork", **settings))


def has_ended(pid):
    deadline = time.monotonic() + 30
    while time.monotonic() < deadline:
        try:
            if psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
                return True
        except psutil.NoSuchProcess:
            return True
        time.sleep(0.01)
    return False


@pytest.mark.parametrize("way", ["child", "fork", "thread"])
def test_a_failure_names_the_users_line_and_spares_the_other_calls(way):
    expected = {
        "raise": ("FUNCTION_FAILED", "JSONDecodeError", place_of("# raise")),
        "exit": ("FUNCTION_FAILED", "sys.exit(3)", place_of("# exit")),
        "set": ("FUNCTION_FAILED", "not JSON", place_of("def plain(input):")),
        "nan": ("FUNCTION_FAILED", "not JSON", place_of("def plain(input):")),
        "large": ("OUTPUT_TOO_LARGE", "limit of 100,000", "plain"),
        "deep": ("LIMIT_EXCEEDED", "nested", "plain"),
    }
    if way != "thread":
        expected |= {
            "die": ("FUNCTION_DIED", "status 7", place_of("# die")),
            "crash": ("FUNCTION_DIED", "signal 11", place_of("# crash")),
            "kill": ("FUNCTION_DIED", "signal 9", place_of("def plain(input):")),
        }
    with hosted(way, "plain") as calling:
        slow, printed, *failed, last = calling.results("slow", "print", *expected, "last")
    assert [one.get("output") for one in (slow, printed, last)] == ["slow", "print", "last"]
    assert last["context"] == ["passage"]
    if way != "thread":
        assert (slow["printed"], printed["printed"]) == ("", '{"id": "1", "output": "forged"}\n')
    for result, (code, cause, place) in zip(failed, expected.values(), strict=True):
        assert result["code"] == code and cause in result["message"], result
        assert place in result["message"].splitlines()[0]


@pytest.mark.parametrize(
    ("way", "name", "given", "mark"),
    [
        ("child", "plain", "hang", "# hang"),
        ("child", "plain", "freeze", "# freeze"),
        ("fork", "waiting", "hang", "# await"),
        ("fork", "waiting", "block", "# block"),
        ("thread", "plain", "hang", "# hang"),
        ("thread", "waiting", "block", "# block"),
    ],
)
def test_a_call_that_hangs_is_told_where(way, name, given, mark):
    with hosted(way, name, timeout=1, concurrency=2) as calling:
        beside, stuck, later = calling.results("slow", given, "later")
        [after] = calling.results("after")
    assert stuck["code"] == "TIMEOUT" and f"timeout of 1 s {place_of(mark)}" in stuck["message"]
    assert [one.get("output") for one in (beside, later, after)] == ["slow", "later", "after"]


def test_an_async_function_that_exits_leaves_the_loop_running():
    with hosted("thread", "waiting") as calling:
        fine, left = calling.results("fine", "exit")
    assert fine["output"] == "fine" and place_of("# leave") in left["message"]


def test_as_many_calls_are_open_as_the_concurrency_says():
    now = most = 0
    full = asyncio.Event()

    async def slow(input):
        nonlocal now, most
        most = max(most, now := now + 1)
        if now == 64:
            full.set()
        await full.wait()
        now -= 1
        return input

    with Calling(column(slow, concurrency=64, timeout=20)) as calling:
        assert [one["output"] for one in calling.results(*range(100))] == list(range(100))
    assert most == 64


def test_generators_stream_and_may_end_with_an_answer():
    def plain(input):
        yield from ("a", None, "b")
        return Answer(None, usage=SimpleNamespace(prompt_tokens=3, completion_tokens=4))

    async def waiting():
        yield "a"
        yield "b"
        yield Answer(None, usage={"input_tokens": 3, "output_tokens": 4})

    for function in (plain, waiting):
        with Calling(column(function)) as calling:
            [result] = calling.results("")
        assert (calling.texts, result["output"]) == (["a", "b"], "ab")
        assert result["usage"] == {"input_tokens": 3, "output_tokens": 4}


def test_a_repeated_call_gets_the_kept_result():
    calls = []
    with Calling(column(lambda input: calls.append(input) or len(calls))) as calling:
        [first] = calling.results("a")
        calling.tell(type="call", id=first["id"], arguments={"input": "a"})
        calling.tell(type="check", id=first["id"])
        calling.tell(type="check", id="other")
        assert [calling.hear(), calling.hear(), calling.hear()["type"]] == [first, first, "unknown"]
    assert calls == ["a"]


def test_a_score_off_the_scale_fails():
    values = {
        "yes": True,
        "some": Score(0.5, "half"),
        "skip": None,
        "high": 7,
        "text": "1",
        "nan": float("nan"),
    }
    with Calling(scorer(lambda output: values[output])) as calling:
        yes, some, skip, *wrong = calling.results(*values)
    assert [one["output"]["value"] for one in (yes, some, skip)] == [True, 0.5, None]
    assert some["output"]["reasoning"] == "half"
    assert all("from 0 to 1" in one["message"] and "test_host.py, line" in one["message"] for one in wrong)


@pytest.mark.parametrize(
    ("function", "name"),
    [
        (column(lambda question: ""), "question"),
        (column(lambda input, expected_output: ""), "expected_output"),
        (column(lambda input, metadata=None: ""), "metadata"),
        (column(lambda input, /: ""), "input"),
        (scorer(lambda output, expected=None: 1), "expected"),
        (scorer(lambda output, params: 1), "params"),
    ],
)
def test_an_unknown_argument_is_refused_at_the_start(function, name):
    with pytest.raises(FunctionError, match=rf"cannot take the argument `{name}` \(test_host.py, line"):
        Calling(function).__enter__()


def test_defaults_and_partials_keep_their_own_arguments():
    def answer(input, suffix, times=2, **rest):
        return (input + suffix) * times + "".join(rest)

    with Calling(column(functools.partial(answer, suffix="!"))) as calling:
        assert calling.results("a")[0]["output"] == "a!a!"


def test_code_that_does_not_load_is_refused_with_its_line(tmp_path):
    sources = {
        "def f(:": r"SyntaxError.*mine.py, line 1",
        "\nimport missing_module": r"No module named 'missing_module' \(mine.py, line 2\)",
        "def g(input): ...": "There is no `f` in it. It defines: g.",
        "import os\nos._exit(4)": "status 4",
    }
    for source, message in sources.items():
        (tmp_path / "mine.py").write_text(source)
        with pytest.raises(FunctionError, match=message):
            Calling(column(PythonCode("mine.py:f", tmp_path, sys.executable))).__enter__()


def test_an_interpreter_without_proofboard_runs_a_package_called_app(tmp_path):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "bare"], check=True)
    (tmp_path / "app").mkdir()
    (tmp_path / "app/__init__.py").write_text("WORD = 'ours'")
    (tmp_path / "app/rag.py").write_text(
        "import importlib.util\nfrom proofboard import Answer\nfrom . import WORD\n"
        "def answer(): return Answer(WORD, context=importlib.util.find_spec('pydantic') is None)"
    )
    with Calling(
        column(PythonCode("app/rag.py:answer", tmp_path, str(tmp_path / "bare/bin/python")))
    ) as calling:
        [result] = calling.results("")
    assert (result["output"], result["context"]) == ("ours", True)


def test_a_function_can_use_a_thread_pool_that_has_already_started():
    with ThreadPoolExecutor(1) as pool:
        pool.submit(int).result()
        function = column(lambda input: pool.submit(str.upper, input).result(), isolate=None, timeout=5)
        with Calling(function) as calling:
            assert calling.results("a")[0].get("output") == "A"


def test_a_function_may_return_the_values_that_a_row_may_hold():
    with Calling(column(lambda: {"due": date(2026, 1, 2), "sum": Decimal("1.10")})) as calling:
        assert calling.results("a")[0]["output"] == {"due": "2026-01-02", "sum": "1.10"}


def test_a_command_speaks_json_lines(tmp_path, capsys):
    if not shutil.which("node"):
        pytest.skip("This needs Node.js.")
    (tmp_path / "agent.js").write_text("""
        require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
          const { input, params } = JSON.parse(line);
          console.log("thinking");
          if (input === "throw") throw new Error("no luck");
          if (input === "hang") for (;;);
          if (input === "refuse") return console.log(JSON.stringify({ error: "Not that." }));
          console.log(JSON.stringify({ text: input }));
          console.log(JSON.stringify({ output: input, context: params }));
        });""")
    with Calling(column(Command(("node", "agent.js"), tmp_path), concurrency=2, timeout=3)) as calling:
        hung, fine, thrown, refused, last = calling.results("hang", "a", "throw", "refuse", "b")
    assert (fine["context"], last["output"], calling.texts) == ({"k": 1}, "b", ["a", "b"])
    assert (hung["code"], thrown["code"], fine["printed"]) == ("TIMEOUT", "FUNCTION_DIED", "thinking\n")
    assert refused["message"] == "Not that.\nIt last printed:\nthinking"
    assert "agent.js:5" in thrown["message"] and "thinking" in capsys.readouterr().err


@pytest.mark.parametrize("way", ["child", "fork"])
def test_leaving_ends_what_the_function_started(way):
    before = set(psutil.Process().children())
    with hosted(way, "plain") as calling:
        pids = calling.results("spawn")[0]["output"]
    assert all(map(has_ended, pids)) and set(psutil.Process().children()) <= before


def test_a_killed_host_leaves_no_process():
    script = """
from tests.functions.test_host import hosted
with hosted("child", "plain") as child, hosted("fork", "plain") as fork:
    print(*child.results("spawn")[0]["output"], *fork.results("spawn")[0]["output"], flush=True)
    child.results("hang")
"""
    with subprocess.Popen(
        [sys.executable, "-c", script], cwd=FOLDER.parents[1], stdout=subprocess.PIPE
    ) as host:
        pids = list(map(int, host.stdout.readline().split()))
        host.kill()
    assert len(pids) == 4 and all(map(has_ended, pids))


def test_callables_become_entries_without_code():
    entry, function = column_entry("today", {"function": len, "version": 3, "params": {"k": 1}})
    assert entry == {
        "params": {"k": 1},
        "name": "today",
        "kind": "function",
        "options": {"function": "today"},
    }
    assert (function.code, function.version) == (len, "3")
    taken = {"len"}
    assert [scorer_entry(one, taken)[0]["name"] for one in (len, lambda: 1, lambda: 1)] == [
        "len_2",
        "python",
        "python_2",
    ]
    assert scorer_entry("exact", taken) == ("exact", None)
    with pytest.raises(FunctionError, match="The column `a`: `concurrency`"):
        column_entry("a", {"function": len, "concurrency": 0})
