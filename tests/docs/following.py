"""Follows a guide from top to bottom, as its reader would.

| Block | Is |
| --- | --- |
| `yaml` or `python` that starts with `# NAME` | saved as that file |
| `sh` | run line by line. A line must succeed, unless its comment says `exits with N`. |
| `text` | looked for, line by line, in what the last `sh` block printed. `…` stands for anything. |

`proofboard` runs in this process, since a process for each line would cost over a second.
"""

import re
import shlex
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from string import Template

import yaml

from tests.support.board_files import Command, Done
from tests.support.processes import WAIT_SECONDS, process_environment, serve

GUIDES = Path(__file__).parents[2] / "docs" / "guides"
PROGRAMS = {"python": [sys.executable], "pytest": [sys.executable, "-m", "pytest"]}
DEFAULT_ADDRESS = "http://127.0.0.1:8000"


def blocks(text):
    return re.findall(r"^```(\w+)\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)


def documented_job(name):
    """Of a GitHub Actions workflow."""
    guide = (GUIDES / "gate-a-pull-request.md").read_text(encoding="utf-8")
    [workflow] = [text for _, text in blocks(guide) if f"\njobs:\n  {name}:" in text]
    return yaml.safe_load(workflow)["jobs"][name]


class Reader(ExitStack):
    """Works in the current folder. `typed` is what a program reads from the keyboard."""

    def __init__(self, environment, capsys):
        super().__init__()
        self.environment, self.capsys = environment, capsys
        self.server, self.typed = None, ""

    def follow(self, name, folder="."):
        """`folder` gets the files that the guide says to save from the examples."""
        guide = (GUIDES / name).read_text(encoding="utf-8")
        Path(folder).mkdir(exist_ok=True)
        for path in re.findall(r"\[[\w-]+\.\w+\]\((\.\./\.\./examples/.+?)\)", guide):
            shutil.copy(GUIDES / path, folder)
        printed = ""
        for language, text in blocks(guide):
            if language == "sh":
                printed = "".join(map(self.run_line, text.splitlines()))
            elif language == "text":
                for line in text.splitlines():
                    pattern = ".*".join(map(re.escape, line.strip().split("…")))
                    assert re.search(pattern, " ".join(printed.split())), f"{line}\nis not in:\n{printed}"
            elif named := re.match(r"# (\S+)\n", text):
                Path(named[1]).write_text(text, encoding="utf-8")
            else:
                # tests/python_api/test_server.py and tests/cli/test_ci_workflow.py run the workflows.
                assert "\njobs:\n" in text, f"Nothing runs this block:\n{text}"

    def run_line(self, line):
        if DEFAULT_ADDRESS in line:
            line = line.replace(DEFAULT_ADDRESS, self.server.url)
        line = re.sub(r"\$\((.+?)\)", lambda inner: self.run_line(inner[1]).strip(), line)
        line = Template(line).substitute(self.environment)
        words = shlex.split(line.removeprefix("export "), comments=True)
        variables = {}
        while words and "=" in words[0]:
            name, value = words.pop(0).split("=", 1)
            variables[name] = "a-key-of-the-reader" if value == "…" else value
        if not words:
            self.environment |= variables
            return ""
        done = self.run(words, self.environment | variables)
        status = re.search(r"# exits with (\d)", line)
        assert done.status == (int(status[1]) if status else 0), f"{line}\n{done.stdout}{done.stderr}"
        return done.stdout

    def run(self, words, environment):
        program, *arguments = words
        if words == ["proofboard", "serve"]:
            self.server = self.server or self.enter_context(serve(environment))
            return Done(0, "", "")
        if program == "proofboard":
            return Command(environment, self.capsys)(*arguments)
        done = subprocess.run(
            [*PROGRAMS[program], *arguments],
            env=process_environment(environment),
            input=self.typed,
            capture_output=True,
            text=True,
            timeout=WAIT_SECONDS,
        )
        return Done(done.returncode, done.stdout, done.stderr)
