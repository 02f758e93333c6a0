"""The code that a board file names. Reading it runs nothing: the board gets only each function's name."""

import shlex
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from app.core.errors import Invalid, within
from app.core.jsontext import Json
from app.core.names import unused_name
from app.files.boards.contents import FileColumn, FileScorer
from app.files.boards.document import shaped
from app.files.boards.folder import Folder
from app.files.boards.shapes import ColumnShape, HostingShape, ToolCodeShape
from proofboard.functions.definitions import Command, Function, FunctionError, PythonCode
from proofboard.functions.entries import scorer_function_name, tool_function_name

CODE_KEYS = ("python", "command")
HOSTING_KEYS = tuple(HostingShape.model_fields)
_OTHER_KEYS = ("name", "params", "extract", "turns", "user", "template")
# They open a conversation.
OPENING_KEYS = ("system", "prompt", "messages")


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except FunctionError as error:
        raise Invalid(error.message) from None


def _python(reference: str, folder: Folder) -> PythonCode:
    with _refusing():
        code = PythonCode(reference, folder.path.absolute())
    if code.file:
        locate_code(code.file, folder)
    return code


def locate_code(name: str, folder: Folder) -> None:
    """Running any code needs consent, so unlike a prompt it may lie outside the folder."""
    if not _watch(name, folder):
        folder.locate(name)


def _watch(name: str, folder: Folder) -> bool:
    """Notes the file, if it is one, as one that the board was read from."""
    with suppress(OSError, ValueError):
        if (path := folder.path / name).is_file():
            folder.located.append(path.resolve())
            if folder.on_file:
                folder.on_file(path.resolve())
            return True
    return False


def _command(given: Json, folder: Folder) -> Command:
    try:
        arguments = shlex.split(given) if isinstance(given, str) else given
    except ValueError as error:
        raise Invalid(f"The command cannot be read: {error}.") from None
    if not (arguments and isinstance(arguments, list) and all(isinstance(one, str) for one in arguments)):
        raise Invalid("Name a program and its arguments, as in `[node, agent.js]`.")
    for argument in arguments:
        _watch(argument, folder)
    return Command(tuple(map(str, arguments)), folder.path.absolute())


def refuse_stray_hosting_keys(shape: ColumnShape) -> None:
    for key in HOSTING_KEYS:
        if key in shape.model_fields_set:
            raise Invalid(f"Only a column with `python` or `command` takes `{key}`.", field=[key])


def code_column(shape: ColumnShape, folder: Folder, taken: set[str]) -> tuple[FileColumn, Function]:
    """`taken` has the names of the file's columns, and gains this one's."""
    source = next(key for key in CODE_KEYS if getattr(shape, key) is not None)
    opening = OPENING_KEYS if shape.turns or shape.user else ()
    if stray := sorted(shape.model_fields_set - {source, *HOSTING_KEYS, *_OTHER_KEYS, *opening}):
        raise Invalid(f"A column with `{source}` takes no `{stray[0]}`.", field=stray[:1])
    with within(source):
        code = _command(shape.command, folder) if shape.python is None else _python(shape.python, folder)
    own_name = code.reference.rpartition(":")[2] if isinstance(code, PythonCode) else code.arguments[-1][-60:]
    name = shape.name or unused_name(own_name, taken)
    with _refusing():
        function = Function(
            name, "column", code, **shape.model_dump(include=set(HOSTING_KEYS), exclude_none=True)
        )
    column = FileColumn(name, params=shape.params, extract=shape.extract, kind="function")
    return replace(column, options={"function": name}), function


def code_tool(column_name: str, tool_name: str, result: Json, folder: Folder) -> Function:
    shape = shaped(ToolCodeShape, result)
    with within("python"):
        code = _python(shape.python, folder)
    hosting = shape.model_dump(include=set(HOSTING_KEYS), exclude_none=True)
    with _refusing():
        return Function(tool_function_name(column_name, tool_name), "tool", code, **hosting)


def names_code(kind: str, config: dict[str, Json]) -> bool:
    """A `function` without a colon is the name of a connected one."""
    return kind == "python" and ":" in str(config.get("function"))


def code_scorer(scorer: FileScorer, folder: Folder) -> tuple[FileScorer, Function]:
    config, name = dict(scorer.config), scorer_function_name(scorer.name)
    hosting = shaped(HostingShape, {key: config.pop(key) for key in HOSTING_KEYS if key in config})
    with within("function"):
        code = _python(str(config["function"]), folder)
    with _refusing():
        function = Function(name, "scorer", code, **hosting.model_dump(exclude_none=True))
    return replace(scorer, config=config | {"function": name}), function
