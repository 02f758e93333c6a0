"""The scripts of a board file's scorers and rows. They become one function for each language."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from app.core import jsontext
from app.core.errors import Refusal, within
from app.core.jsontext import Json
from app.files.boards.code import HOSTING_KEYS, locate_code
from app.files.boards.contents import BoardFile
from app.files.boards.document import shaped
from app.files.boards.folder import Folder
from app.files.boards.shapes import HostingShape
from app.scorers.checks.scripts import LANGUAGES, file_of, read_script
from app.scorers.kinds.row_checks import RowChecks
from app.scorers.kinds.row_members import entries_in
from app.scorers.kinds.script import ScriptCheck
from proofboard.functions.definitions import Script

# Code with none of these words gives the same result each time, so its scores can be reused.
_READS_MORE = re.compile(
    r"(?<![a-z])(import|require|open|fetch|process|Date|random|crypto|eval|exec)(?![a-z])"
)
# Python's own modules that read nothing but their arguments.
_PURE = (
    "(?:__future__|collections|dataclasses|decimal|difflib|itertools|json|math|re|statistics|string|typing)"
)
_PURE_IMPORT = re.compile(rf"(?m)^[ \t]*(?:import {_PURE}(?:, *{_PURE})*[ \t\r]*$|from {_PURE} import\b)")


def _scripts_in(entries: Iterable[dict[str, Json]]) -> Iterator[Script]:
    """One that cannot be read is left for its scorer to refuse."""
    for entry in entries:
        given = [entry.get("transform"), entry.get("context_from")]
        if entry.get("kind") == ScriptCheck.kind:
            given.append({key: entry.get(key) for key in ("code", "file", "language")})
        if isinstance(entry.get("transforms"), dict):
            given += entry["transforms"].values()
        for one in filter(None, given):
            with suppress(Refusal):
                yield read_script(one)


def _version(scripts: list[Script], folder: Folder) -> str | None:
    """None unless their own text decides what they return. Inline code is part of its scorer already."""
    names = sorted({name for script in scripts if (name := file_of(script))})
    try:
        texts = [(folder.path / name).read_text(encoding="utf-8") for name in names]
    except (OSError, ValueError):
        return None
    sources = [*texts, *(script.code or "" for script in scripts)]
    if any(_READS_MORE.search(_PURE_IMPORT.sub("", source)) for source in sources):
        return None
    return jsontext.digest(*names, *texts)[:12] if names else "inline"


def with_scripts(file: BoardFile, folder: Folder) -> BoardFile:
    """`checks` and `script` scorers may have the host's keys, which hold for all of the file's scripts."""
    found: dict[Script, tuple[str | int, ...]] = {}
    hosting: dict[str, Json] = {}
    for index, case in enumerate(file.cases):
        for script in _scripts_in(entries_in(case.scorers)):
            found.setdefault(script, ("rows", index))
    for index, scorer in enumerate(file.scorers):
        if scorer.kind not in (RowChecks.kind, ScriptCheck.kind):
            continue
        config = scorer.config
        with within("scorers", index, place=file.place(["scorers", str(index)])):
            keys = shaped(HostingShape, {key: config.pop(key) for key in HOSTING_KEYS if key in config})
        hosting |= keys.model_dump(exclude_none=True)
        scripts = set(_scripts_in([{**config, "kind": scorer.kind}]))
        found |= dict.fromkeys(scripts - found.keys(), ("scorers", index))
        if scorer.kind == RowChecks.kind and found:
            for case in file.cases:
                scripts.update(_scripts_in(entries_in(case.scorers, config.get("metric"))))
            if scripts:
                config["languages"] = sorted({script.language for script in scripts})
    if not found:
        return file
    from proofboard.functions.scripts import scripts_function

    for script, path in found.items():
        if name := file_of(script):
            with within(*path, place=file.place(list(map(str, path)))):
                locate_code(name, folder)
    code = list(file.code)
    for language in LANGUAGES:
        if own := [script for script in found if script.language == language]:
            settings = {"version": _version(own, folder)} | hosting
            code.append(scripts_function(language, own, folder.path.absolute(), **settings))
    source = file.source and replace(
        file.source, paths=[*dict.fromkeys([*file.source.paths, *folder.located])]
    )
    return replace(file, code=code, source=source)
