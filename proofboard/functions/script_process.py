"""Runs Python for `scripts.py`: a call a line, a reply a line. It needs Python 3.9, and no package."""

from __future__ import annotations

import ast
import asyncio
import dataclasses
import importlib.util
import inspect
import json
import math
import os
import sys
import textwrap
import traceback
from functools import lru_cache, reduce
from pathlib import Path
from typing import Any

_INLINE = "<script>"


@lru_cache(maxsize=1024)
def _compile(code: str, names: tuple[str, ...]) -> Any:
    """A lone expression is returned. The function is built as a tree, as indenting would alter strings."""
    body = ast.parse(textwrap.dedent(code).strip(), _INLINE).body
    if len(body) == 1 and isinstance(body[0], ast.Expr):
        body = [ast.copy_location(ast.Return(body[0].value), body[0])]
    module: Any = ast.parse(f"def script({', '.join(names)}): pass")
    module.body[0].body = body or module.body[0].body
    scope: dict[str, Any] = {"json": json, "math": math}
    exec(compile(module, _INLINE, "exec"), scope)
    return scope["script"]


def _load(name: str, path: Path) -> Any:
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    sys.modules.setdefault(name, module)
    spec.loader.exec_module(module)
    return module


@lru_cache(maxsize=None)  # noqa: UP033
def _module(file: str) -> Any:
    path = Path(file).absolute()
    sys.path.insert(0, str(path.parent))
    return _load(path.stem, path)


def _run(script: dict[str, Any], arguments: dict[str, Any]) -> Any:
    if script["file"]:
        file, _, name = script["file"].rpartition(":")
        function = reduce(getattr, name.split("."), _module(file))
    else:
        function = _compile(script["code"], tuple(arguments))
    value = function(*arguments.values())
    return asyncio.run(value) if inspect.iscoroutine(value) else value


def _plain(value: Any) -> Any:
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return dataclasses.asdict(value)
    # Those of pydantic and NumPy.
    for method in ("model_dump", "tolist"):
        if hasattr(value, method):
            return getattr(value, method)()
    raise TypeError(f"It returned {type(value).__name__}, which is not JSON.")


def _describe(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    own = [
        one
        for one in frames
        if one.filename.startswith((_INLINE, str(Path.cwd()))) and one.filename != __file__
    ]
    place = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return f"{type(error).__name__}: {error}{place}"


def main() -> None:
    # What a script reads or prints must not meet the host's lines.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    here = Path(__file__).resolve().parent
    sys.path[:] = [str(Path.cwd()), *(folder for folder in sys.path if Path(folder).resolve() != here)]
    sys.dont_write_bytecode = True
    # For scripts that import it: this interpreter may have none, or another version.
    _load("proofboard", here.parent / "__init__.py")
    for line in requests:
        call = json.loads(line)
        try:
            output = {"value": _run(call["script"], call["arguments"])}
            reply = json.dumps({"id": call["id"], "output": output}, allow_nan=False, default=_plain)
        except (Exception, SystemExit) as error:
            reply = json.dumps({"id": call["id"], "error": _describe(error)})
        print(reply, file=replies, flush=True)


if __name__ == "__main__":
    main()
