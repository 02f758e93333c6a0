"""Installs are made offline into an empty environment, which borrows the dependencies of this one."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import urllib.error
import urllib.request
import venv
from contextlib import contextmanager
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
DECOYS = ["app/__init__.py", "schema.py", "workers.py", "json.py", "jsonschema_rs.py"]
BOARD = {
    "name": "installed",
    "columns": [{"name": "recorded", "output": "{{answer}}"}],
    "rows": [{"input": {"answer": "1"}}, {"input": {"answer": "[]"}}],
    "scorers": [{"kind": "json_schema", "schema": {"type": "integer"}}],
}


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def repository(tmp_path):
    """The work tree as it is now, committed."""
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        pytest.skip("this folder is not a git clone")
    copy = tmp_path / "repository"
    for name in run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).split(
        "\0"
    ):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], ["commit", "--message", "Everything"]):
        run(*git, *step, cwd=copy)
    return copy


class Installed:
    """A `proofboard` command, run in a folder whose own modules have the names of ours."""

    def __init__(self, home, source, path):
        venv.create(home / "venv", symlinks=True)
        [packages] = home.glob("venv/lib/*/site-packages")
        # A folder named in a .pth file has its own .pth files ignored, so the editable install stays out.
        (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
        offline = ["--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir", "--ignore-installed"]
        python, self.command = home / "venv/bin/python", home / "venv/bin/proofboard"
        run(python, "-m", "pip", "install", "--no-compile", *offline, source, cwd=home, env={"PATH": path})
        assert run(python, "-c", "import app; print(app.__file__)", cwd=home).startswith(str(packages))

        folder = home / "project"
        (folder / "app").mkdir(parents=True)
        for name in DECOYS:
            (folder / name).write_text(f"raise SystemExit('The working folder\\'s {name} was imported.')")
        (folder / "board.json").write_text(json.dumps(BOARD))
        self.options = {"cwd": folder, "env": {"PROOFBOARD_DATA_DIR": str(home / "data")}}

    def scores(self):
        result = json.loads(run(self.command, "run", "board.json", "--json", **self.options))
        return [cell["scores"][0]["passed"] for cell in result["cells"]]

    @contextmanager
    def serving(self):
        command = [self.command, "serve", "--port", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **self.options) as server:
            try:
                yield server.stdout.readline().split()[-1]
            finally:
                server.terminate()


def get(url):
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, timeout=30) as response:
        return response.read()


def test_install_from_git_works_without_npm(repository, tmp_path):
    tools = tmp_path / "tools"
    tools.mkdir()
    for name in ("git", "git-upload-pack"):
        (tools / name).symlink_to(shutil.which(name))
    installed = Installed(tmp_path, f"git+{repository.as_uri()}", str(tools))

    assert installed.scores() == [True, False]
    with installed.serving() as address, pytest.raises(urllib.error.HTTPError) as missing:
        get(address)
    assert b"has not been built" in missing.value.read()


def test_wheel_built_from_the_sdist_serves_the_page(repository, tmp_path):
    if not shutil.which("npm") or subprocess.call(["node", ROOT / "scripts/node_is_recent.js"]):
        pytest.skip("npm with a recent Node.js is not installed")
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, repository)
    [wheel] = tmp_path.glob("*.whl")
    installed = Installed(tmp_path, wheel, os.defpath)

    assert installed.scores() == [True, False]
    with installed.serving() as address:
        [script] = re.findall(r'src="(/assets/[^"]+\.js)"', get(address).decode())
        assert b"/graphql" in get(address + script)
