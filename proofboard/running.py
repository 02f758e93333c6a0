"""Running a board from Python."""

import operator
import os
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeAlias, TypedDict, Unpack

from proofboard.engine import Engine
from proofboard.errors import ProofboardError
from proofboard.functions.definitions import Function, FunctionError
from proofboard.functions.entries import column_entry, scorer_entry, with_tool_entries
from proofboard.result import Result
from proofboard.rows import FilePath, Rows, file_and_mapping, row_texts, rows_file
from proofboard.servers import Server

# pytest then shows a refusal at the user's own line.
__tracebackhide__ = True

# A function, or an entry as in a board file. Text is a column's prompt, or a scorer's kind.
Entry: TypeAlias = Callable[..., Any] | Mapping[str, Any] | str
Columns: TypeAlias = Mapping[str, Entry]


class Flags(TypedDict, total=False):
    """Each is the flag of `proofboard run` with that name. `server=""` runs locally whatever is set."""

    server: str | None
    key: str | None
    label: str | None
    against: FilePath | Result | None
    sample: int | None
    only_failures: bool
    row: int | Iterable[int] | None
    seed: int
    rerun: bool
    rescore: bool
    output: FilePath | Sequence[FilePath]
    encoding: str | None


class Options(Flags, total=False):
    """These are the keys of a board file."""

    providers: Mapping[str, Mapping[str, Any]]
    repeats: int
    budget: Mapping[str, Any]
    stop_when_decided: bool
    margin: float
    slice_by: Sequence[str]


def run(
    name: str, columns: Columns, rows: Rows, scorers: Iterable[Entry] = (), **options: Unpack[Options]
) -> Result:
    """Answer each row with each column, score the answers, and compare the columns with the first.

    `rows` may also be `{"file": rows, "input": …, "expected_output": …}`, which maps their headers.
    Raises `ProofboardError` for bad input. A cell that fails does not raise: see `Result.complete`.
    """
    return _engine(name, columns, rows, scorers, options).run()


async def run_async(
    name: str, columns: Columns, rows: Rows, scorers: Iterable[Entry] = (), **options: Unpack[Options]
) -> Result:
    """`run`, without blocking the event loop. Cancelling it cancels the run, which keeps what finished."""
    import asyncio

    engine = await asyncio.to_thread(_engine, name, columns, rows, scorers, options)
    running = asyncio.ensure_future(asyncio.to_thread(engine.run))
    try:
        return await asyncio.shield(running)
    except asyncio.CancelledError:
        engine.stop()
        await asyncio.gather(running, return_exceptions=True)
        raise


def run_file(
    path: FilePath,
    rows: Rows | None = None,
    *,
    allow_code: bool = False,
    python: FilePath | None = None,
    allow_env: Iterable[str] = (),
    allow_read: Iterable[FilePath] = (),
    **flags: Unpack[Flags],
) -> Result:
    """Run a board file or a promptfoo file, as `proofboard run` does.

    Its code runs on this interpreter, or on `python`. `allow_env` and `allow_read` list the environment's
    variables and the other folders that a promptfoo file may read.
    """
    if unknown := flags.keys() - Flags.__optional_keys__:
        raise TypeError(f"run_file() got an unexpected keyword argument {min(unknown)!r}")
    (arguments, environment), (rows_flag, rows_text) = _flags(flags), _rows(rows)
    if allow_code:
        arguments += ["--allow-code", f"--python={os.fspath(python or sys.executable)}"]
    for flag, given in (("env", allow_env), ("read", allow_read)):
        listed = [given] if isinstance(given, str | os.PathLike) else given
        arguments += [f"--allow-{flag}={os.fspath(one)}" for one in listed]
    return Engine([*arguments, *rows_flag, "--", os.fspath(path)], environment, rows=rows_text).run()


def _engine(name: str, columns: Columns, rows: Any, scorers: Iterable[Entry], options: Options) -> Engine:
    if not (isinstance(name, str) and name.strip()):
        raise ProofboardError("The first argument is the board's name.")
    rows, mapping = file_and_mapping(rows)
    (arguments, environment), (rows_flag, rows_text) = _flags(options), _rows(rows)
    board = {key: value for key, value in options.items() if key not in Flags.__optional_keys__}
    try:
        functions: list[Function] = []
        parts = {"columns": _columns(columns, functions), "scorers": _scorers(scorers)}
    except FunctionError as error:
        raise ProofboardError(error.message) from None
    board |= {"name": name, "rows": mapping}
    board |= {key: [entry for entry, _ in entries] for key, entries in parts.items()}
    functions += [function for entries in parts.values() for _, function in entries if function]
    # The files that it names are looked for beside this one, which is never opened.
    in_place_of_a_file = str(Path.cwd() / "proofboard.run")
    return Engine(
        [*arguments, *rows_flag, "--", in_place_of_a_file], environment, board, rows_text, functions
    )


def _columns(columns: Columns, tools: list[Function]) -> list[tuple[Any, Function | None]]:
    """`tools` gains the functions that answer their tools."""
    if not isinstance(columns, Mapping):
        raise ProofboardError('`columns` maps names to columns, as in `{"today": answer}`.')
    entries = []
    for name, column in columns.items():
        if not isinstance(name, str):
            raise ProofboardError(f"A column's name is text, not {name!r}.")
        entry, function = column_entry(name, {"prompt": column} if isinstance(column, str) else column)
        entry, answering = with_tool_entries(name, entry)
        tools += answering
        entries.append(({**entry, "name": name} if isinstance(entry, Mapping) else entry, function))
    return entries


def _scorers(scorers: Iterable[Entry]) -> list[tuple[Any, Function | None]]:
    if isinstance(scorers, str | Mapping) or not isinstance(scorers, Iterable):
        raise ProofboardError('`scorers` is a list, as in `["exact"]`.')
    given = [{"kind": one} if isinstance(one, str) else one for one in scorers]
    taken = {str(one.get("name") or one.get("kind")) for one in given if isinstance(one, Mapping)}
    return [scorer_entry(one, taken) for one in given]


def _rows(rows: Rows | None) -> tuple[list[str], str | None]:
    """The flag that names their file, or the content of one."""
    if isinstance(rows, str | os.PathLike):
        return [f"--rows={os.fspath(rows)}"], None
    return [], None if rows is None else rows_file(row_texts(rows))


def _flags(flags: Flags) -> tuple[list[str], dict[str, str]]:
    """The command's arguments and environment. The key goes where no list of processes shows it."""
    url, against, output = flags.get("server"), flags.get("against"), flags.get("output", ())
    url = os.environ.get("PROOFBOARD_SERVER") if url is None else url
    server = Server.named(url, flags.get("key")) if url else None
    values: dict[str, object] = {
        "server": server.url if server else "",
        "against": against.id if isinstance(against, Result) else against and os.fspath(against),
        "label": flags.get("label"),
        "encoding": flags.get("encoding"),
        "sample": _whole_number("sample", flags.get("sample")),
        "seed": _whole_number("seed", flags.get("seed")),
    }
    arguments = [f"--{name}={value}" for name, value in values.items() if value is not None]
    arguments += [
        f"--{name.replace('_', '-')}" for name in ("rerun", "rescore", "only_failures") if flags.get(name)
    ]
    arguments += _row_flag(flags.get("row"))
    outputs = [output] if isinstance(output, str | os.PathLike) else output
    arguments += [f"--output={os.fspath(path)}" for path in outputs]
    return arguments, {"PROOFBOARD_API_KEY": server.key} if server else {}


def _row_flag(row: int | Iterable[int] | None) -> list[str]:
    if row is None:
        return []
    numbers = [_whole_number("row", one) or 0 for one in (row if isinstance(row, Iterable) else [row])]
    if not numbers or not all(0 < number < 10**6 for number in numbers):
        raise ProofboardError("`row` needs the number of at least one row. The first is 1.")
    return [f"--row={number}" for number in numbers]


def _whole_number(name: str, value: Any) -> int | None:
    try:
        return None if value is None else operator.index(value)
    except TypeError:
        raise ProofboardError(f"`{name}` must be a whole number, not {value!r}.") from None
