"""Reads a board file and checks its shape. Parameters, scorers' keys and names are the services' to check."""

import re
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from pathlib import Path

from app.core.cases import Case
from app.core.errors import Invalid, Refusal, within
from app.core.jsontext import Json
from app.core.limits import Limits
from app.core.names import unused_name
from app.files.boards.attachments import with_attachments
from app.files.boards.code import CODE_KEYS, code_column, code_scorer, names_code
from app.files.boards.columns import SOURCES, message_keys, read_column, with_conversation
from app.files.boards.contents import (
    BoardFile,
    FileBudget,
    FileColumn,
    FileProvider,
    FileScorer,
    Source,
)
from app.files.boards.document import Document, load_document, read_bytes, shaped
from app.files.boards.folder import Folder, names_file
from app.files.boards.scalars import as_setting, as_words
from app.files.boards.scripts import with_scripts
from app.files.boards.shapes import (
    BoardShape,
    ColumnShape,
    GroupShape,
    ProviderShape,
    RowFileShape,
    RowShape,
    ScorerShape,
)
from app.files.rows.mapping import HeaderMap
from app.files.rows.reader import RowFile, read_rows
from app.scorers.checks.variables import named, strings_in
from app.scorers.kinds.row_checks import RowChecks, has_judge
from app.scorers.kinds.row_members import GROUP
from proofboard.functions.definitions import Function
from proofboard.rendering import templates
from proofboard.rendering.chats import MESSAGES, awaiting_reply

# A scorer compares these with text, so `value: 1.10` and `value: true` must reach it as they were typed.
_TEXT_KEYS = (
    "value",
    "values",
    "pattern",
    "rubric",
    "rule",
    "context",
    "labels",
    "path",
    "tool",
    "forbidden",
    "code",
    "metric",
    "using",
)
_NAME_KEYS = ("provider", "model", "endpoint", "function", "version")


def _refuse_repeated_names(names: Sequence[str | None], what: str) -> None:
    for index, name in enumerate(names):
        if name is not None and name in names[:index]:
            raise Invalid(f"Two {what} are called `{name[:80]}`. Rename one.", field=[index, "name"])


def _columns(shapes: list[ColumnShape], folder: Folder, code: list[Function]) -> list[FileColumn]:
    """`code` gains the functions that they name."""
    folder.limits.check("columns", len(shapes), "columns")
    _refuse_repeated_names([shape.name for shape in shapes], "columns")
    columns, taken = [], {shape.name for shape in shapes if shape.name}
    for index, shape in enumerate(shapes):
        with within(index):
            if any(getattr(shape, key) is not None for key in CODE_KEYS):
                column, function = code_column(shape, folder, taken)
                code.append(function)
            else:
                column = read_column(shape, folder)
            columns.append(with_conversation(column, shape, folder, index, code))
    return columns


def _lacks_prompt(shape: ColumnShape) -> bool:
    return shape.model_fields_set.isdisjoint((*SOURCES, *CODE_KEYS, "kind", "turns", "user", "from_prompt"))


def _prompted(shape: ColumnShape) -> ColumnShape:
    return shape.model_copy(update={"prompt": "{{input}}"})


def _quotes_input(shape: ColumnShape, column: FileColumn) -> bool:
    """Whether it passes the whole input on as data, as a column that grades a transcript does."""
    reading = [text for text in strings_in(asdict(column)) if "input" in named([text])]
    is_message = shape.output is None and not any(
        "".join(templates.parse(text).texts).strip() for text in reading
    )
    return shape.target is not None or (bool(reading) and not is_message)


def _scorer_value(kind: str, key: str, value: Json, folder: Folder) -> Json:
    is_json = key == "schema" or (kind, key) == ("json_match", "value")
    with within(*[key] * (key != "scorers")):
        if (kind, key) == (GROUP, "scorers") and isinstance(value, list):
            return _row_scorers(shaped(GroupShape, {"scorers": value}).scorers, folder)
        # A `file` in these is a script's, and is not read here.
        if key in ("transform", "context_from"):
            return as_words(value)
        if key in ("transforms", "config"):
            return as_setting(value)
        if names_file(value):
            return folder.data(value) if is_json else folder.text(value)
        return as_words(value) if key in _TEXT_KEYS + _NAME_KEYS and not is_json else as_setting(value)


def _config(shape: ScorerShape, folder: Folder) -> dict[str, Json]:
    given = shape.model_extra or {}
    return {key: _scorer_value(shape.kind, key, value, folder) for key, value in given.items()}


def _scorers(shapes: list[ScorerShape], folder: Folder, code: list[Function]) -> list[FileScorer]:
    folder.limits.check("scorers", len(shapes), "scorers")
    _refuse_repeated_names([shape.name for shape in shapes], "scorers")
    taken = {shape.name for shape in shapes if shape.name}
    scorers = []
    for index, shape in enumerate(shapes):
        with within(index):
            config = _config(shape, folder)
            own_name = str(config.get("function")).rpartition(":")[2] if shape.kind == "python" else ""
            scorer = FileScorer(shape.name or unused_name(own_name or shape.kind, taken), shape.kind, config)
            if names_code(shape.kind, config):
                scorer, function = code_scorer(scorer, folder)
                code.append(function)
        scorers.append(scorer)
    return scorers


def _row_scorers(shapes: list[ScorerShape], folder: Folder) -> list[Json]:
    entries = []
    for index, shape in enumerate(shapes):
        with within("scorers", index):
            entries.append(
                {"kind": shape.kind} | ({"name": shape.name} if shape.name else {}) | _config(shape, folder)
            )
    return entries


def _with_checks(scorers: list[FileScorer], cases: Sequence[Case]) -> list[FileScorer]:
    """Rows with scorers of their own bring `checks`. The file may list it, to place it or set its model."""
    having = [case for case in cases if case.scorers]
    if having and all(scorer.kind != RowChecks.kind or "metric" in scorer.config for scorer in scorers):
        name = unused_name(RowChecks.kind, {scorer.name for scorer in scorers})
        scorers = [*scorers, FileScorer(name, RowChecks.kind)]
    for scorer in scorers:
        metric = scorer.config.get("metric")
        if scorer.kind == RowChecks.kind and any(has_judge(case, metric) for case in having):
            scorer.config.setdefault("judges", True)
    return scorers


def _inline_rows(entries: list[Json], folder: Folder) -> RowFile:
    if not entries:
        raise Invalid("There are no rows.")
    cases = []
    headers: dict[str, None] = {}
    for index, entry in enumerate(entries):
        with within(index):
            row = shaped(RowShape, {"input": entry} if isinstance(entry, str) else entry)
            if row.expected is not None and row.expected_output is not None:
                raise Invalid("`expected` is short for `expected_output`. Keep one.", field=["expected"])
            case = Case(
                row.input, row.expected_output if row.expected is None else row.expected, row.metadata
            )
            if row.scorers:
                case = case.with_scorers(_row_scorers(row.scorers, folder))
            case.stored(folder.limits)
        cases.append(case)
        headers |= dict.fromkeys(case.input if isinstance(case.input, dict) else ["input"])
    return RowFile(list(headers), HeaderMap(), cases)


def _rows(
    document: Document, rows: Json, folder: Folder, override: Path | None, variables: list[str]
) -> tuple[RowFile, str | None]:
    """The rows, and the name of their file if they have one. The board's templates read `variables`."""
    with document.at("rows"):
        if isinstance(rows, list) and override is None:
            return _inline_rows(rows, folder), None
        given = rows if isinstance(rows, dict) else {"file": rows if isinstance(rows, str) else None}
        shape = shaped(RowFileShape, given)
        if override is not None:
            path = override
        elif shape.file is not None:
            path = folder.locate(shape.file, " Move it there, or name it with --rows.")
        else:
            raise Invalid("The board has no rows. Give `rows` a file's name or a list, or use --rows.")
    lone_header = given["input"] if isinstance(given.get("input"), str) else None
    expected = shape.expected_output or []
    is_object = isinstance(given.get("expected_output"), list)
    mapping = HeaderMap(
        **shape.model_dump(exclude={"file", "encoding", "expected_output"}),
        expected_output=None if is_object else next(iter(expected), None),
        expected_fields=expected if is_object else None,
        bare_input=lone_header is not None,
        # Scorers and exports see the metadata, so it gains the header only where a template needs it.
        keep_header=bool(lone_header and any(templates.is_among(name, [lone_header]) for name in variables)),
        in_templates=[name.removeprefix("input.").partition(".")[0] for name in variables],
        encoding=shape.encoding or folder.encoding,
    )
    data = read_bytes(path, folder.limits)
    try:
        return read_rows(data, path.name, mapping, folder.limits), path.name
    except Refusal as refusal:
        place = f"{document.place(('rows', *refusal.field))}: {path.name}" if refusal.field else path.name
        with within("rows", place=place):
            raise


def _with_message_lines(document: Document, columns: list[ColumnShape]) -> Document:
    """Make `messages.N` lead to wherever that message was written, such as `system` or `prompt`."""
    lines = {path: line for path, line in document.lines.items() if path[2:3] != ("messages",)}
    for index, shape in enumerate(columns):
        column = ("columns", str(index))
        for number, key in enumerate(message_keys(shape)):
            if line := document.lines.get((*column, *key, "content")) or document.lines.get((*column, *key)):
                lines[(*column, "messages", str(number))] = lines[(*column, "messages")] = line
    return replace(document, lines=lines)


def _provider(name: str, shape: ProviderShape, folder: Folder) -> FileProvider:
    with within(name, "ca_certificate"):
        given = shape.ca_certificate
        certificate = folder.text(given) if names_file(given) else given and str(given)
    return replace(FileProvider(name, **dict(shape)), ca_certificate=certificate)


def read_board_file(
    path: Path,
    limits: Limits,
    rows_override: Path | None = None,
    encoding: str | None = None,
    on_file: Callable[[Path], None] | None = None,
) -> BoardFile:
    """`rows_override` may be anywhere, and is read with the file's header mapping.

    `encoding` is that of any file that is not UTF-8, this one included, unless this one names another.
    The message of a refusal already starts with its place. `on_file` is as a `Folder`'s.
    """
    document = load_document(path, limits, encoding, "--encoding")
    return read_board(document, path, limits, rows_override, encoding, on_file)


def read_board(
    document: Document,
    path: Path,
    limits: Limits,
    rows_override: Path | None,
    encoding: str | None,
    on_file: Callable[[Path], None] | None = None,
) -> BoardFile:
    """As `read_board_file`, where `document` stands for the file at `path`."""
    board = document.validate(BoardShape)
    with document.at():
        folder = Folder(path.parent, limits, board.encoding or encoding, on_file=on_file)
    folder.note_guess(path.name, document.guessed_encoding)
    code: list[Function] = []
    with document.at("providers"):
        providers = [_provider(name, shape, folder) for name, shape in board.providers.items()]
    # Where the rows are conversations, a column needs no prompt of its own. Other rows refuse it below.
    unprompted = [index for index, shape in enumerate(board.columns) if _lacks_prompt(shape)]
    with document.at("columns"):
        columns = _columns(
            [_prompted(one) if _lacks_prompt(one) else one for one in board.columns], folder, code
        )
    with document.at("scorers"):
        scorers = _scorers(board.scorers, folder, code)
    with document.at("repeats"):
        limits.check("repeats", board.repeats, "repeats")
    with document.at("margin"):
        if not 0 <= board.margin < 1:
            raise Invalid("`margin` is a share of the scorer's range, from 0 to under 1: 2 points is 0.02.")
    variables = named(strings_in([*map(asdict, columns), *map(asdict, scorers)]))
    # Any word of a Jinja template may be a variable.
    variables += re.findall(r"\w+", " ".join(strings_in([asdict(one) for one in columns if one.template])))
    variables += [name for column in columns for name in column.attachments]
    # Messages that a column goes on from are a history, which keeps its last turn.
    earlier = (message for column in board.columns for message in (column.messages or [])[:-1])
    variables += [message.spliced_field for message in earlier if message.spliced_field]
    variables += [MESSAGES for column in board.columns if column.turns or column.user]
    if not unprompted and any(map(_quotes_input, board.columns, columns)):
        variables.append(MESSAGES)
    rows, row_file = _rows(document, board.rows, folder, rows_override, variables)
    if unprompted and not all(awaiting_reply(case.input) for case in rows.cases):
        with document.at("columns", unprompted[0]):
            read_column(board.columns[unprompted[0]], folder)
    folder.note_guess(row_file or "", rows.guessed)
    budget, paths = board.budget, [path, *folder.located, *filter(None, [rows_override])]
    file = BoardFile(
        name=board.name or path.stem,
        description=board.description,
        providers=providers,
        columns=columns,
        cases=rows.cases,
        headers=rows.headers,
        scorers=_with_checks(scorers, rows.cases),
        repeats=board.repeats,
        budget=FileBudget(budget.tokens, budget.usd) if budget and budget.model_fields_set else None,
        stop_when_decided=board.stop_when_decided,
        margin=board.margin,
        slice_by=[board.slice_by] if isinstance(board.slice_by, str) else board.slice_by,
        code=code,
        source=Source(
            _with_message_lines(document, board.columns), row_file, rows.lines, paths, folder.guessed
        ),
    )
    return with_attachments(with_scripts(file, folder), board.files, folder)
