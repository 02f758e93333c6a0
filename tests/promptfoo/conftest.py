import os
import re
import shutil
from textwrap import dedent
from unittest import mock

import pytest

from app.cli.entry import main
from tests.support.board_files import Done
from tests.support.processes import process_environment
from tests.support.promptfoo import CONFIGS, respond, simulated_environment


@pytest.fixture
def simulator(fake):
    fake.respond = respond
    return fake


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(CONFIGS, tmp_path / "evals")


@pytest.fixture
def proofboard(environment, simulator, capsys, monkeypatch):
    """Runs the command in this process. Its environment is the real one, which the file's code inherits."""
    monkeypatch.setattr("gc.freeze", lambda: None)

    def command(*arguments, **variables):
        given = process_environment(environment | simulated_environment(simulator) | variables)
        with mock.patch.dict(os.environ, {name: one for name, one in given.items() if one}, clear=True):
            return Done(main(list(map(str, arguments))), *capsys.readouterr())

    return command


@pytest.fixture
def config(tmp_path):
    """Writes a promptfoo file. Without those keys in `text`, it asks one model to repeat `{{text}}`."""

    def write(text="", **files):
        usual = {"prompts": "['{{text}}']", "providers": "[openai:small]", "tests": "[{vars: {text: hello}}]"}
        text = dedent(text).lstrip("\n")
        text += "".join(
            f"\n{key}: {one}" for key, one in usual.items() if not re.search(f"(?m)^{key}:", text)
        )
        (folder := tmp_path / "evals").mkdir(exist_ok=True)
        for name, content in (files | {"promptfooconfig_yaml": text}).items():
            path = folder / ".".join(name.rsplit("_", 1))
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write
