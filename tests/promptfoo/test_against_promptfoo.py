"""Runs each configuration through promptfoo and Proofboard. docs/promptfoo.md says how to run this."""

import json
import os
import shutil
import subprocess

import pytest

from tests.support.processes import process_environment
from tests.support.promptfoo import (
    NAMES,
    RECORDED,
    assert_as_recorded,
    recorded,
    requests_to,
    simulated_environment,
)

pytestmark = pytest.mark.promptfoo

_OFF = ("TELEMETRY", "UPDATE", "SHARING", "REMOTE_GENERATION")


def run_promptfoo(config, simulator, home):
    program = shutil.which("promptfoo")
    assert program, "Put promptfoo 0.126.0 on the PATH."
    variables = simulated_environment(simulator) | {f"PROMPTFOO_DISABLE_{name}": "1" for name in _OFF}
    variables |= {"PROMPTFOO_CONFIG_DIR": str(home), "HOME": str(home)}
    output = home / "results.json"
    done = subprocess.run(
        [program, "eval", "-c", config.name, "-o", output, "--no-cache", "--no-share", "--no-table"],
        cwd=config.parent,
        env=process_environment(variables),
        capture_output=True,
        text=True,
    )
    assert done.returncode in (0, 100), done.stdout + done.stderr
    columns = {}
    results = json.loads(output.read_text())["results"]["results"]
    for result in sorted(results, key=lambda result: (result["promptIdx"], result["testIdx"])):
        grade = "P" if result["success"] else "E" if result["failureReason"] == 2 else "F"
        columns[result["promptIdx"]] = columns.get(result["promptIdx"], "") + grade
    return {"grades": list(columns.values()), "requests": requests_to(simulator)}


@pytest.mark.parametrize("name", NAMES)
def test_both_tools_send_the_same_and_pass_the_same_rows(name, folder, simulator, proofboard, tmp_path):
    (home := tmp_path / "home").mkdir()
    theirs = run_promptfoo(folder / name, simulator, home)
    if os.environ.get("PROOFBOARD_TEST_RECORD"):
        every = (recorded() if RECORDED.exists() else {}) | {name: theirs}
        lines = [json.dumps({"config": one, **every[one]}) + "\n" for one in NAMES if one in every]
        RECORDED.write_text("".join(lines))
    simulator.calls.clear()

    done = proofboard("run", folder / name, "--json", "--allow-code")

    assert recorded()[name] == theirs
    assert_as_recorded(name, done, simulator)
