"""Which of a record's fields feed a row's input, expected output and metadata."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from app.core import jsontext
from app.core.cases import ROW_SCORERS, Case
from app.core.errors import Invalid
from app.core.jsontext import Json
from app.files.rows.expected import ExpectedMaker, split_chat
from app.files.rows.mapping import EXPECTED, HeaderMap, folded, is_metadata, listed, pick
from app.files.rows.paths import field_paths, structured, tidy, value_at
from app.files.rows.spool import Record, Records
from app.scorers.checks.jsonreading import parse
from app.scorers.registry import KINDS
from proofboard.rendering.chats import MESSAGES, is_chat, role_of
from proofboard.rendering.templates import INPUT_HEADER, is_among

_METADATA_PREFIX = "metadata."
_KIND_KEY = re.compile(r"""\s*[\[{].*?\bkind["'”]?\s*:""", re.DOTALL)
# OpenAI's evals call the expected output so, and a list there has several acceptable answers.
_IDEAL = "ideal"
# Beside one of these, `messages` is only the history that leads up to it.
_FOLLOW_UPS = ("input", "question", "query", "message", "user")
_RECORDS_LOOKED_AT = 100


def first_guess(headers: Sequence[str], mapping: HeaderMap) -> HeaderMap:
    """A start for a person to correct, where `mapping` does not work. No answer is among its inputs."""
    metadata = [header for header in headers if is_metadata(header)]
    inputs = [header for header in headers if header not in metadata and folded(header) not in EXPECTED]
    return replace(
        mapping,
        input=inputs,
        expected_output=None,
        expected_fields=None,
        metadata=metadata,
        any_of=bool(mapping.any_of),
    )


def _scorers_header(headers: Sequence[str], records: Records) -> str | None:
    """The column of the rows' own scorers. One of that name that holds none, such as players, is data."""
    for header in headers:
        if folded(header) == "scorers":
            cells = (record.get(header) for _, record in records)
            if any(_KIND_KEY.match(jsontext.as_text(cell)) or _lists_kinds(cell) for cell in cells if cell):
                return header
    return None


def _lists_kinds(cell: Json) -> bool:
    names = re.fullmatch(r'\s*\[\s*"(\w+)"[\w\s,"]*\]\s*', jsontext.as_text(cell))
    return names is not None and names[1] in KINDS


def _scorers_in(cell: Json) -> Json:
    if isinstance(cell, str):
        try:
            cell = parse(cell) if cell.strip() else None
        except ValueError as error:
            raise Invalid(f"`scorers` is not JSON: {error}.") from None
    return [cell] if isinstance(cell, dict) else cell or None


def nested_fields(records: Records) -> list[str]:
    """Those of the first records."""
    paths = (path for _, record in islice(records, _RECORDS_LOOKED_AT) for path in field_paths(record))
    return list(dict.fromkeys(islice(paths, 10_000)))[:_RECORDS_LOOKED_AT]


def _may_detect(name: str, mapping: HeaderMap) -> bool:
    """Whether the field `name` may be taken for a part of a chat record."""
    return mapping.detect_shape and not mapping.input and not is_among(name, mapping.in_templates)


def _chat_header(headers: Sequence[str], records: Records, mapping: HeaderMap) -> str | None:
    """`messages`, where nothing else gives the expected output and it holds the assistant's answer."""
    names = {folded(header): header for header in headers}
    if MESSAGES not in names or not _may_detect(MESSAGES, mapping):
        return None
    chats = (structured(record.get(names[MESSAGES])) for _, record in islice(records, _RECORDS_LOOKED_AT))
    answered = any(is_chat(chat) and role_of(chat[-1]) == "assistant" for chat in chats)
    return names[MESSAGES] if answered and names.keys().isdisjoint(_FOLLOW_UPS) else None


def _standard_expected(free: Sequence[str], headers: Sequence[str], mapping: HeaderMap) -> list[str]:
    """The one of the `free` headers whose name says that it is the expected output, if there is one."""
    expected = [header for header in free if folded(header) in EXPECTED]
    if len(expected) > 1:
        raise Invalid(f"The headers {listed(expected)} each mean the expected output. Keep or map one.")
    if "input" in map(folded, headers) and _may_detect(_IDEAL, mapping):
        return expected or [header for header in free if folded(header) == _IDEAL][:1]
    return expected


def _null_if_blank(cell: Json) -> Json:
    """Other text stays text: only the answer shows whether `12.50` is a number or `007` a code."""
    return None if isinstance(cell, str) and not cell.strip() else cell


class CaseMaker:
    """Turns records into cases, using only `headers`. `applied` is the mapping with nothing left unset."""

    def __init__(self, records: Records, headers: Sequence[str], mapping: HeaderMap) -> None:
        self._records, self._headers = records, headers
        # By the name of a nested field: its header, and the path below that.
        self._nested: dict[str, tuple[str, str]] = {}
        inputs = {self._pick(name, "input"): name for name in mapping.input or ()}
        metadata = {self._pick(name, "metadata"): name for name in mapping.metadata or ()}
        expected = [self._pick(mapping.expected_output, "expected_output")] if mapping.expected_output else []
        self._fields = {self._pick(name, "expected_output"): name for name in mapping.expected_fields or ()}
        if (scorers := _scorers_header(headers, records)) and scorers not in inputs:
            metadata[scorers] = ROW_SCORERS
        # The rest of a field that holds the answer would give it away.
        taken = {
            *inputs,
            *metadata,
            *expected,
            *self._fields,
            *(header for header, _ in self._nested.values()),
        }
        free = [header for header in headers if header not in taken]
        if not (expected or self._fields):
            expected = _standard_expected(free, headers, mapping)
        free = [header for header in free if header not in expected]
        if mapping.chat:
            self._chat: str | None = pick(mapping.chat, headers, "header", "chat")
        else:
            self._chat = None if expected or self._fields else _chat_header(free, records, mapping)
        metadata |= {header: header for header in free if is_metadata(header)}
        # A column with a standard name for the answer never reaches the model unless it is asked for.
        inputs = inputs or {
            header: header for header in free if header not in metadata and folded(header) not in EXPECTED
        }
        if self._chat:
            inputs[self._chat] = "input" if folded(self._chat) == "input" else MESSAGES
        if not inputs:
            raise Invalid(f"No column is left for the input. The headers are {listed(headers)}.")
        self._inputs = {header: self._field_name(header, name) for header, name in inputs.items()}
        if len(set(self._inputs.values())) < len(inputs):
            raise Invalid("Two headers are called `input`. Rename one.")
        self._expected = expected[0] if expected else None
        is_ideal = folded(self._expected or "") == _IDEAL and not mapping.expected_output
        any_of = is_ideal or bool(mapping.separator) if mapping.any_of is None else mapping.any_of
        is_cell = records.from_cells is not None and self._expected not in records.json_headers
        self._make_expected = ExpectedMaker(mapping, any_of=any_of, is_cell=is_cell)
        if not (self._expected or self._chat):
            self._make_expected.refuse_settings()
        self._metadata = {
            header: name[len(_METADATA_PREFIX) :].strip() if is_metadata(name) else name
            for header, name in metadata.items()
        }
        self._bare = len(inputs) == 1 and (mapping.bare_input or "input" in self._inputs.values())
        named = self._bare and mapping.keep_header and "input" not in self._inputs.values()
        self._noted = {INPUT_HEADER: next(iter(inputs))} if named else {}
        self.applied = replace(
            mapping,
            input=list(inputs),
            expected_output=self._expected,
            expected_fields=list(self._fields) or None,
            metadata=list(metadata),
            bare_input=self._bare,
            chat=self._chat,
            any_of=any_of,
            path=records.path,
        )

    def _pick(self, name: str, part: str) -> str:
        """The header that `name` means, or else the name of a nested field that some record has."""
        path = tidy(name)
        starts = (one for one in self._records.headers if folded(path[: len(one) + 1]) == f"{folded(one)}.")
        header = max(starts, key=len, default=None)
        if header is None or folded(name) in map(folded, self._records.headers):
            return pick(name, self._headers, "header", part)
        rest = path[len(header) + 1 :]
        if all(value_at(record.get(header), rest) is None for _, record in self._records):
            inside = [one for one in nested_fields(self._records) if one.startswith(f"{header}.")]
            known = f" The first rows have {listed(inside)}." if inside else ""
            raise Invalid(f"No row has a value at `{name[:80]}`.{known}", field=[part])
        self._nested[name] = (header, rest)
        return name

    def _field_name(self, header: str, name: str) -> str:
        return "input" if folded(name) == "input" else tidy(name) if header in self._nested else name

    def case(self, record: Record) -> Case:
        found = {name: value_at(record.get(header), rest) for name, (header, rest) in self._nested.items()}
        record, answer = record | {name: value for name, value in found.items() if value is not None}, None
        if self._chat:
            record[self._chat], answer = split_chat(record.get(self._chat), self._chat)
        fields = {name: record[header] for header, name in self._inputs.items() if header in record}
        row_input = next(iter(fields.values()), None) if self._bare else fields or None
        if row_input is None:
            raise Invalid(f"The row has no input: it lacks {listed(list(self._inputs))}.")
        metadata: dict[str, Json] = dict(self._noted)
        for header, name in self._metadata.items():
            value = _scorers_in(record.get(header)) if name == ROW_SCORERS else record.get(header)
            if not name and isinstance(value, dict):
                metadata |= value
            elif value is not None:
                metadata[name or "metadata"] = value
        expected = {name: _null_if_blank(record.get(header)) for header, name in self._fields.items()}
        return Case(
            row_input,
            expected or self._make_expected(record.get(self._expected) if self._expected else answer),
            metadata or None,
        )
