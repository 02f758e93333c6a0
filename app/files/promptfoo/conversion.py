"""A promptfoo file as the plain data of a board file. `proofboard run` reads that, and `import` writes it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from app.core.errors import Invalid, within
from app.core.jsontext import Json
from app.files.boards.document import Document, read_bytes
from app.files.boards.folder import Folder
from app.files.boards.scalars import as_setting
from app.files.promptfoo.assertions import Assertions, Graded, Placed
from app.files.promptfoo.cases import Case, file_tests, read_cases
from app.files.promptfoo.columns import ECHO, GIVEN_OUTPUT, NOT_ASKED, Columns, Pair, prompt_template
from app.files.promptfoo.connections import Connections
from app.files.promptfoo.entries import Entry, Unsupported
from app.files.promptfoo.environment import Environment
from app.files.promptfoo.files import Files
from app.files.promptfoo.graders import Graders
from app.files.promptfoo.grid import column_names, grid, without_column
from app.files.promptfoo.notices import Notice, notice_lines
from app.files.promptfoo.options import note_others, repeats_of, run_option
from app.files.promptfoo.prompts import read_prompts
from app.files.promptfoo.reading import Reading, Secret
from app.files.promptfoo.rows import Row
from app.files.promptfoo.variables import Variables
from app.files.rows.reader import read_rows
from app.files.yamltext.tree import Steps
from proofboard.functions.definitions import RENDERED


@dataclass(frozen=True, slots=True)
class ConvertedDocument(Document):
    """A board file's data, whose `places` are in the promptfoo file."""

    places: dict[Steps, str] = field(default_factory=dict)

    def place(self, path: Sequence[str | int]) -> str:
        steps = tuple(map(str, path))
        return self.places.get(steps[:2]) or self.places.get(steps[:1]) or self.name


@dataclass(frozen=True, slots=True)
class Conversion:
    """`keys`, `unset_keys`, `variables` and `code` are as a `Reading`'s. `files` knows what was read."""

    document: ConvertedDocument
    notices: list[Notice]
    keys: dict[str, Secret]
    unset_keys: list[str]
    variables: dict[str, Secret]
    code: list[str]
    files: Folder

    @property
    def is_whole(self) -> bool:
        return all(notice.harmless for notice in self.notices)


def _rows(cases: Iterable[Case], pairs: list[Pair], variables: Variables, reading: Reading) -> list[Row]:
    rows, stored, size = [], dict[str, Entry](), 0
    for case in cases:
        if register := case.option("storeOutputAs"):
            stored[register.text()] = register
        if case.option("runSerially").value:
            reading.note("runSerially", case.option("runSerially"), "Rows run side by side.", harmless=True)
        try:
            rows.append(row := Row(case, variables.of(case)))
        except Unsupported as fault:
            reading.leave_out(fault, "The test is")
            continue
        size += len(str(row.variables))
        with case.entry.placing():
            reading.files.limits.check("row_file_bytes", size, "characters of variables")
    for entry in stored.values():
        reading.note(
            "storeOutputAs", entry, "A row cannot read another's answer, so the variable is not set."
        )
    return _without_readers(rows, [pair.prompt.raw for pair in pairs], stored, reading)


def _without_readers(
    rows: list[Row], prompts: list[str], stored: dict[str, Entry], reading: Reading
) -> list[Row]:
    """A test that names a stored output would be asked something else than in promptfoo."""
    if not stored:
        return rows
    reader = re.compile(r"\{[{%][^{}]*?\b(" + "|".join(map(re.escape, stored)) + r")\b")
    kept = []
    for row in rows:
        if found := reader.search(str([prompts, row.variables, [one.value for one in row.case.asserts]])):
            reading.leave_out(
                Unsupported(found[1], row.case.entry, "It is another row's answer."), "The test is"
            )
        else:
            kept.append(row)
    return kept


def _row_data(row: Row, assertions: Assertions, reading: Reading) -> dict[str, Json]:
    def placed(entry: Entry) -> Placed | None:
        return entry.placed if entry else None

    case = row.case
    graded = Graded(
        [entry.placed for entry in case.asserts],
        row.variables,
        reading.environment.render,
        threshold=placed(case.key("threshold")),
        transform=placed(case.option("transform") or case.option("postprocess")),
        provider=placed(case.option("provider")),
        rubric_prompt=placed(case.option("rubricPrompt")),
        factuality=placed(case.option("factuality")),
        scoring_function=placed(case.key("assertScoringFunction")),
    )
    own = {"description": case.key("description").value, GIVEN_OUTPUT: row.output}
    metadata = case.metadata | {key: value for key, value in own.items() if value is not None} | row.metadata
    return {
        "input": row.variables | ({RENDERED: row.rendered} if row.rendered else {}),
        **({"metadata": metadata} if metadata else {}),
        "scorers": assertions.row(graded),
    }


def _columns(pairs: list[Pair], columns: Columns, reading: Reading) -> list[tuple[Pair, dict[str, Json]]]:
    made, only_echoes = [], all(pair.provider.id == ECHO for pair in pairs)
    for number, (pair, name) in enumerate(zip(pairs, column_names(pairs), strict=True), 1):
        if pair.provider.entry["delay"].value:
            reading.note(
                "delay",
                pair.provider.entry["delay"],
                "Calls are paced as the provider allows.",
                harmless=True,
            )
        try:
            with pair.prompt.entry.placing():
                column = columns.column(pair, f"column_{number}", only_echoes=only_echoes)
        except Unsupported as fault:
            reading.leave_out(fault, "Its columns are")
        else:
            made.append((pair, {"name": name} | column))
    return made


def _about_columns(columns: list[tuple[Pair, dict[str, Json]]], rows: list[Row]) -> dict[str, Json]:
    """What each of the board's scorers must be told."""
    prompts = {
        column["name"]: template for pair, column in columns if (template := prompt_template(pair, column))
    }
    has_gaps = not all(pair.admits(row.case) for pair, _ in columns for row in rows)
    return ({"prompts": prompts} if prompts else {}) | ({"placeholder": NOT_ASKED} if has_gaps else {})


def _why_no_logprobs(row: Row, columns: list[tuple[Pair, dict[str, Json]]]) -> str | None:
    """promptfoo does not ask for them by itself either, and some models refuse a request that does."""
    lacking = [
        f"`{column['name']}`"
        for pair, column in columns
        if pair.admits(row.case) and not column.get("params", {}).get("logprobs")
    ]
    if not lacking:
        return None
    return (
        f"No log probabilities are asked of {', '.join(lacking)}. "
        "For a provider with OpenAI's chat API, add `passthrough: {logprobs: true}` to its `config`."
    )


def _require(left: Sequence[object], what: str, config: Entry, reading: Reading) -> None:
    if not left:
        reasons = notice_lines([notice for notice in reading.notices if not notice.harmless])
        raise Invalid(
            " ".join([f"{config.document.name} has no {what} that can be run.", *reasons[:20]]),
            code="NOTHING_TO_RUN",
        )


def _tests_instead(path: Path, reading: Reading) -> list[Entry]:
    """The user named this file, so it may be anywhere."""
    files = reading.files
    if path.suffix.lower() in (".parquet", ".gz"):
        with within(place=path.name):
            rows = read_rows(read_bytes(path, files.limits), path.name, None, files.limits)
        files.located.append(path)
        return [
            Entry.on_line(asdict(case), path.name, line)
            for case, line in zip(rows.cases, rows.lines, strict=True)
        ]
    beside = Files(path.resolve().parent, files.limits, files.encoding, files.located, files.guessed)
    return file_tests(path.resolve().name, replace(reading, files=beside))


def _board(config: Entry, reading: Reading, rows_file: Path | None) -> ConvertedDocument:
    if bool(config["providers"]) == bool(config["targets"]):
        raise config["targets"].refusal("A promptfoo file needs `providers`, or `targets`, and not both.")
    note_others(config, reading)
    prompts = read_prompts(config["prompts"], reading)
    cases = read_cases(config, reading, _tests_instead(rows_file, reading) if rows_file else None)
    _require(cases, "test", config, reading)
    pairs = grid(config["providers"] or config["targets"], prompts, cases, reading)
    _require(pairs, "provider and prompt", config, reading)
    variables = Variables(reading, pairs[0].prompt.raw)
    _require(rows := _rows(cases, pairs, variables, reading), "test", config, reading)

    concurrency = run_option(config, "maxConcurrency")
    connections = Connections(reading, concurrency.count(1) if concurrency else None)
    columns = _columns(pairs, Columns(rows, connections, reading), reading)
    _require(columns, "provider and prompt", config, reading)
    for row in rows:
        if not any(pair.admits(row.case) for pair, _ in columns):
            row.fault = without_column(row.case, reading)
        if row.fault:
            reading.leave_out(row.fault, "The test is")
    _require(rows := [row for row in rows if not row.fault], "test", config, reading)

    assertions = Assertions(
        reading.files, Graders(config["commandLineOptions"]["grader"], connections, reading).find
    )
    row_data = []
    for row in rows:
        row_data.append(_row_data(row, assertions, reading))
        for assertion, place in assertions.reading_logprobs:
            if reason := _why_no_logprobs(row, columns):
                reading.notices[Notice(assertion, place, reason)] = None
    transforms = {column["name"]: pair.provider.entry["transform"] for pair, column in columns}
    scorers = assertions.scorers({name: entry.placed for name, entry in transforms.items() if entry})
    shared = _about_columns(columns, rows)
    scorers = [scorer | shared for scorer in scorers]
    for fault in assertions.unhonoured:
        reading.notices[Notice(fault.name, fault.place, fault.reason)] = None

    name = " ".join(config["description"].text().split())[: reading.files.limits.name_characters]
    repeats = repeats_of(config, [row.case for row in rows], reading)
    data = {
        "name": name or _name_of(reading.files.path / config.document.name),
        "providers": connections.declared(),
        "columns": [column for _, column in columns],
        "scorers": scorers,
        "repeats": repeats if repeats > 1 else None,
        "rows": row_data,
        "files": variables.images,
    }
    places: dict[Steps, str] = {("repeats",): run_option(config, "repeat").place}
    places |= {("columns", str(at)): pair.provider.entry.place for at, (pair, _) in enumerate(columns)}
    places |= {("rows", str(at)): row.case.entry.place for at, row in enumerate(rows)}
    return ConvertedDocument(
        config.document.name, {key: one for key, one in data.items() if one}, {}, places=places
    )


def _name_of(path: Path) -> str:
    """Most of these files have one name, and a server tells boards apart by theirs."""
    return (path.stem == "promptfooconfig" and path.parent.resolve().name) or path.stem


def convert(document: Document, files: Files, environment: Environment, rows_file: Path | None) -> Conversion:
    """The tests of `rows_file` take the place of the file's own. A refusal starts with its place."""
    reading = Reading(files, environment)
    config = files.dereferenced(replace(document, data=as_setting(document.data)))
    for name, entry in config["env"].fields().items():
        if not re.fullmatch(r"\w+", name) or "\x00" in entry.text():
            raise entry.refusal(
                "An environment variable has a name of letters, digits and `_`, and no U+0000."
            )
        environment.own[name] = entry.text()
    try:
        board = _board(config, reading, rows_file)
        for name in environment.own if reading.code else ():
            value = environment.get(name) if environment.consent.code else None
            reading.variables[name] = Secret(value or "", f"its value in {config['env'][name].place}")
    finally:
        # A variable that was withheld read as empty, which may be the cause of another refusal.
        environment.require_consent(document.name)
    return Conversion(
        board,
        list(reading.notices),
        reading.keys,
        list(dict.fromkeys(reading.unset_keys)),
        reading.variables,
        list(dict.fromkeys(reading.code)),
        files,
    )
