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
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
USERS_MODULES = ["app/__init__.py", "schema.py", "workers/__init__.py"]
USERS_FILES = [*USERS_MODULES, "json.py", "jsonschema_rs.py"]
BOARD = {
    "name": "installed",
    "columns": [{"name": "recorded", "output": "{{answer}}"}],
    "rows": [{"input": {"answer": "1"}}, {"input": {"answer": "[]"}}],
    "scorers": [{"kind": "json_schema", "schema": {"type": "integer"}}],
}
IMPORTABLE = """
import importlib.util, proofboard
print(*filter(importlib.util.find_spec, ["proofboard", "app", "schema", "workers", "scripts", "benchmarks"]))
"""
SCRIPT = """
import proofboard
from app import new, today

print(proofboard.run("mine", {"today": today, "new": new}, "cases.csv", ["exact"]).verdict)
"""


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


def write_modules(folder, names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(f"raise SystemExit('The user\\'s {name} was imported.')")


class Installed:
    """A `proofboard` command, whose environment and working folder have modules with the names of ours."""

    def __init__(self, home, *source, path=os.defpath):
        venv.create(home / "venv", symlinks=True)
        [packages] = home.glob("venv/lib/*/site-packages")
        # A folder named in a .pth file has its own .pth files ignored, so the editable install stays out.
        (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
        offline = ["--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir", "--ignore-installed"]
        python, self.command = home / "venv/bin/python", home / "venv/bin/proofboard"
        run(python, "-m", "pip", "install", "--no-compile", *offline, *source, cwd=home, env={"PATH": path})
        self.python = python
        assert run(python, "-I", "-c", IMPORTABLE).split() == ["proofboard"]

        folder = home / "project"
        write_modules(packages, USERS_MODULES)
        write_modules(folder, USERS_FILES)
        (folder / "board.json").write_text(json.dumps(BOARD))
        self.options = {"cwd": folder, "env": {"PROOFBOARD_DATA_DIR": str(home / "data")}}

    def check_run(self):
        """The first run migrates an empty store, and the scorer starts a child process."""
        for command in ([self.command], [self.python, "-m", "proofboard"]):
            result = json.loads(run(*command, "run", "board.json", "--json", **self.options))
            assert [cell["scores"][0]["passed"] for cell in result["cells"]] == [True, False]

    def check_python_api(self):
        """In a project whose own package is called `app`."""
        folder = self.options["cwd"] / "script"
        (folder / "app").mkdir(parents=True)
        functions = "def today(input): return 'no'\ndef new(input): return 'yes'"
        (folder / "app/__init__.py").write_text(functions)
        (folder / "cases.csv").write_text("input,expected\n" + "".join(f"q{n},yes\n" for n in range(12)))
        (folder / "compare.py").write_text(SCRIPT)
        assert " is better than " in run(self.python, "compare.py", cwd=folder, env=self.options["env"])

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
    installed = Installed(tmp_path, f"git+{repository.as_uri()}", path=str(tools))

    installed.check_run()
    installed.check_python_api()
    with installed.serving() as address, pytest.raises(urllib.error.HTTPError) as missing:
        get(address)
    assert b"has not been built" in missing.value.read()


def test_editable_install_runs_the_clones_code(repository, tmp_path):
    installed = Installed(tmp_path, "--editable", repository)

    installed.check_run()
    (repository / "app/cli/entry.py").write_text("def main(): print('edited')")
    assert run(installed.command, **installed.options) == "edited\n"


def test_wheel_holds_no_file_that_git_ignores(repository, tmp_path):
    write_modules(repository, ["app/http/static/stale.js", "app/.env", "app/__pycache__/main.pyc"])
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, repository]
    run(*build, env={"PATH": str(tmp_path)})
    [wheel] = tmp_path.glob("*.whl")

    names = [name for name in zipfile.ZipFile(wheel).namelist() if "/_engine/" in name]
    tracked = run("git", "ls-files", "app", "schema", "workers", cwd=repository).split()
    assert sorted(names) == sorted(f"proofboard/_engine/{name}" for name in tracked)


def test_wheel_built_from_the_sdist_serves_the_page(repository, tmp_path):
    if not shutil.which("npm") or subprocess.call(["node", ROOT / "scripts/node_is_recent.js"]):
        pytest.skip("npm with a recent Node.js is not installed")
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, repository)
    [wheel] = tmp_path.glob("*.whl")
    tops = {name.partition("/")[0] for name in zipfile.ZipFile(wheel).namelist()}
    assert {top for top in tops if not top.endswith(".dist-info")} == {"proofboard"}
    installed = Installed(tmp_path, wheel)

    installed.check_run()
    with installed.serving() as address:
        scripts = re.findall(r'src="(/assets/[^"]+\.js)"', get(address).decode())
        assert b"/graphql" in b"".join(get(address + script) for script in scripts)
