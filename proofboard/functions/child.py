"""A child process's script: `python child.py FILE-OR-MODULE:FUNCTION [ROLE]`."""

from __future__ import annotations

import importlib
import importlib.util
import os
import sys
from functools import partial, reduce
from pathlib import Path
from types import ModuleType
from typing import Any


def _import_file(name: str, path: Path) -> ModuleType:
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec and spec.loader
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _load(reference: str) -> Any:
    from proofboard.functions.runner import Unusable

    source, _, attribute = reference.rpartition(":")
    sys.path.insert(0, str(Path.cwd()))
    if source.endswith(".py"):
        path = Path(source).absolute()
        root = next(folder for folder in path.parents if not (folder / "__init__.py").exists())
        sys.path.insert(0, str(root))
        # A file of a package is imported as part of it, so that its relative imports work.
        name = ".".join(path.relative_to(root).with_suffix("").parts)
        module = _import_file(name, path) if root == path.parent else importlib.import_module(name)
    else:
        module = importlib.import_module(source)
    try:
        return reduce(getattr, attribute.split("."), module)
    except AttributeError:
        own = [
            name
            for name, value in vars(module).items()
            if getattr(value, "__module__", "") == module.__name__
        ]
        raise Unusable(
            f"There is no `{attribute}` in it. It defines: {', '.join(own[:20]) or 'nothing'}."
        ) from None


def main() -> None:
    here = Path(__file__).resolve().parent
    sys.path[:] = [folder for folder in sys.path if Path(folder).resolve() != here]
    # Cached bytecode goes by whole seconds, and would hide an edit that is made within one.
    sys.dont_write_bytecode = True
    # The host's own package, since this interpreter may have none, or another version.
    _import_file("proofboard", here.parent / "__init__.py")
    from proofboard.functions.runner import serve_as_process

    # What the function reads or prints must not meet the host's lines.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    reference, role = sys.argv[1], sys.argv[2] or None
    sys.argv = [reference]
    serve_as_process(requests, replies, partial(_load, reference), role, reference)


if __name__ == "__main__":
    main()
