"""promptfoo on the same workload, where it is on the PATH."""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from benchmarks.harness import COLUMNS, timed
from tests.support.processes import process_environment

COMMAND = shutil.which("promptfoo")
_OFF = ("TELEMETRY", "UPDATE", "SHARING", "REMOTE_GENERATION")
_A_CHECK_FAILED = 100


def _environment(folder):
    return process_environment(
        {f"PROMPTFOO_DISABLE_{name}": "1" for name in _OFF} | {"PROMPTFOO_CONFIG_DIR": folder}
    )


def time_version():
    with tempfile.TemporaryDirectory() as folder:
        return timed([COMMAND, "--version"], _environment(folder), cwd=folder)


def version():
    with tempfile.TemporaryDirectory() as folder:
        return subprocess.check_output([COMMAND, "--version"], env=_environment(folder), text=True).strip()


def time_eval(url, model, rows):
    checks = [("contains", "word"), ("regex", r"^\w+"), ("equals", "word")]
    config = {
        "prompts": [f"Prompt {column}: {{{{input}}}}" for column in range(COLUMNS)],
        "providers": [f"openai:chat:{model}"],
        "defaultTest": {"assert": [{"type": kind, "value": value} for kind, value in checks]},
        "tests": [{"vars": {"input": f"Row {row}"}} for row in range(rows)],
    }
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "promptfooconfig.json").write_text(json.dumps(config))
        environment = _environment(folder) | {"OPENAI_BASE_URL": url, "OPENAI_API_KEY": "none"}
        command = [COMMAND, "eval", "--no-cache", "--no-share", "-j", "64"]
        return timed(command, environment, (_A_CHECK_FAILED,), folder)
