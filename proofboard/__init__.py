"""Proofboard tells which prompt, model or function is better, how surely, and at what cost.

This package is imported into users' programs, so it must not import `app`, `schema` or `workers`, and the
rest is imported on first use. This file also runs on Python 3.9, where it loads users' functions.

PYTEST_DONT_REWRITE
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from proofboard.client import Client
    from proofboard.errors import ProofboardError
    from proofboard.functions.values import Answer, Score
    from proofboard.result import Result
    from proofboard.running import run, run_async, run_file

__all__ = ["Answer", "Client", "ProofboardError", "Result", "Score", "run", "run_async", "run_file"]

_MODULES = {
    "Answer": "functions.values",
    "Client": "client",
    "ProofboardError": "errors",
    "Result": "result",
    "Score": "functions.values",
    "run": "running",
    "run_async": "running",
    "run_file": "running",
}

# Hidden from type checkers, which would else accept any name.
if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module 'proofboard' has no attribute {name!r}")
        return getattr(import_module(f"proofboard.{_MODULES[name]}"), name)

    def __dir__() -> "list[str]":
        return __all__
