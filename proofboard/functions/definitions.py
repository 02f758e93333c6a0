"""A function as its owner declares it."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

Role = Literal["column", "scorer", "tool"]
Language = Literal["javascript", "python"]

# The field of a row's input where an imported promptfoo file keeps each column's finished prompt.
RENDERED = "_rendered"
DEFAULT_CONCURRENCY = 8
DEFAULT_TIMEOUT_SECONDS = 120.0


class FunctionError(Exception):
    """A function cannot be loaded or offered. `message` is fit to show."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message


@dataclass(frozen=True)
class PythonCode:
    """`reference` is `rag.py:answer` or `package.module:answer`, as seen from `folder`, where it runs."""

    reference: str
    folder: Path
    interpreter: str | None = None

    def __post_init__(self) -> None:
        source, _, attribute = self.reference.rpartition(":")
        if not source or not all(part.isidentifier() for part in attribute.split(".")):
            raise FunctionError(
                f"Name a file and a function, as in `rag.py:answer`, not `{self.reference[:80]}`."
            )

    @property
    def file(self) -> str | None:
        source = self.reference.rpartition(":")[0]
        return source if source.endswith(".py") else None


@dataclass(frozen=True)
class Command:
    """A program in any language, which reads and writes JSON lines. It runs in `folder`."""

    arguments: tuple[str, ...]
    folder: Path


@dataclass(frozen=True)
class Script:
    """`code`, or the function that `file` names as `checks.js` or `checks.js:name`."""

    language: Language
    code: str | None = None
    file: str | None = None


@dataclass(frozen=True)
class Scripts(Command):
    """The program that runs one language's scripts. A call names its script, and only these are run."""

    language: Language
    allowed: frozenset[Script]

    def allows(self, script: Any) -> bool:
        with suppress(TypeError):
            return Script(**script) in self.allowed
        return False


@dataclass(frozen=True)
class Function:
    """Boards refer to it by `name`. Without a `role`, its arguments tell. `timeout` is in seconds.

    `params` are the defaults of a column's. `isolate` says whether a callable runs in a forked process.
    """

    name: str
    role: Role | None
    code: Callable[..., Any] | PythonCode | Command
    version: str | None = None
    concurrency: int = DEFAULT_CONCURRENCY
    timeout: float = DEFAULT_TIMEOUT_SECONDS
    isolate: bool | None = None
    params: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if type(self.concurrency) is not int or self.concurrency < 1:
            raise FunctionError(f"`concurrency` is a whole number from 1 up, not {self.concurrency!r}.")
        if not isinstance(self.timeout, int | float) or not 0 < self.timeout < float("inf"):
            raise FunctionError(f"`timeout` is a number of seconds above 0, not {self.timeout!r}.")
        if self.isolate and not hasattr(os, "fork"):
            raise FunctionError("`isolate` needs a system that can fork. Name the function in a board file.")

    @property
    def origin(self) -> str:
        """Which code it is. Answers are not reused across a change of this."""
        if isinstance(self.code, PythonCode):
            return self.code.reference
        if isinstance(self.code, Scripts):
            named = {script.file or f"inline {self.code.language}" for script in self.code.allowed}
            return ", ".join(sorted(named))
        if isinstance(self.code, Command):
            return " ".join(self.code.arguments)
        inner = getattr(self.code, "func", self.code)
        return str(getattr(inner, "__qualname__", type(inner).__qualname__))


def scripts_name(language: Language) -> str:
    """That of the function which runs this language's scripts."""
    return f"{language} scripts"


def active_interpreter() -> str:
    """That of the active virtual or conda environment, else our own."""
    for variable in ("VIRTUAL_ENV", "CONDA_PREFIX"):
        for name in ("bin/python", "Scripts/python.exe", "python.exe"):
            if os.environ.get(variable) and (path := Path(os.environ[variable], name)).exists():
                return str(path)
    return sys.executable
