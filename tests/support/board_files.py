"""Writing a board file and running it, in this process.

    done = command.run(write_board(tmp_path, fake, repeats=2), "--json")
    assert done.status == 0 and done.json["cells"]

`command` runs an event loop of its own, so it is for tests that are not `async`.
"""

import gc
import json
import os
from dataclasses import dataclass

import pytest

from app.cli.entry import main
from tests.support.processes import process_environment

PRICES = {"small": {"input": 1, "output": 2}}


def numbered_rows(count):
    return [{"input": f"word{number}", "expected_output": f"word{number}"} for number in range(count)]


def write_board(folder, fake, concurrency=8, **keys):
    """With a provider that echoes, A fails each of four rows and B passes it."""
    lab = {"kind": "openai", "base_url": fake.url, "default_model": "small", "prices": PRICES}
    board = {
        "name": "words",
        "providers": {"lab": lab | {"concurrency": concurrency}},
        "columns": [{"name": "wordy", "prompt": "Say {{input}}"}, {"name": "plain", "prompt": "{{input}}"}],
        "rows": numbered_rows(4),
        "scorers": [{"kind": "exact"}],
    }
    path = folder / "board.json"
    path.write_text(json.dumps(board | keys, indent=1))
    return path


@dataclass
class Done:
    status: int
    stdout: str
    stderr: str

    @property
    def json(self):
        return json.loads(self.stdout)


@dataclass
class Command:
    environment: dict
    capsys: pytest.CaptureFixture

    def __call__(self, *arguments):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(os, "environ", process_environment(self.environment))
            patch.setattr(gc, "freeze", lambda: None)
            status = main(list(map(str, arguments)))
        return Done(status, *self.capsys.readouterr())

    def run(self, *arguments):
        return self("run", *arguments)
