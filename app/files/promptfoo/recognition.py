"""Telling a promptfoo file from a board file, without importing what converts it."""

from pathlib import Path

from app.core.errors import Invalid
from app.files.boards.document import Document

_OWN_KEYS = {"prompts", "targets", "tests", "defaultTest", "scenarios"}
_PROGRAMS = (".js", ".cjs", ".mjs", ".ts", ".cts", ".mts")


def refuse_program(path: Path) -> None:
    if path.suffix.lower() in _PROGRAMS:
        raise Invalid(f"{path.name} is a program. Save promptfoo's configuration as YAML or JSON.")


def is_promptfoo(document: Document) -> bool:
    data = document.data
    if not isinstance(data, dict) or data.keys() & {"columns", "rows"}:
        return False
    return bool(data.keys() & _OWN_KEYS) or isinstance(data.get("providers"), list | str)
