"""Boards, with their columns and rows."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any
from urllib.parse import quote

from pydantic.alias_generators import to_camel

from proofboard.client.records import Record
from proofboard.client.results import Cell, Row, Summarized, Summary
from proofboard.client.scorers import Scorer
from proofboard.client.slices import Classes, Classified, FieldSummary, Slice, Sliced, WithFields
from proofboard.client.transport import Transport
from proofboard.client.uploads import uploads
from proofboard.errors import ProofboardError
from proofboard.rows import FilePath, Rows


class Message(Record):
    role: str
    content: Any
    name: str | None
    tool_calls: Any
    tool_call_id: str | None


class Column(Record):
    id: str
    letter: str
    name: str
    kind_name: str
    provider_id: str | None
    model: str | None
    messages: list[Message] | None
    variables: list[str] | None
    params: Any
    tools: Any
    response_format: Any
    options: Any
    template: str | None
    attachments: list[str] | None
    tool_results: Any
    max_steps: int | None
    turns: Any
    user: Any


class Board(Record):
    id: str
    name: str
    description: str | None
    version: int
    row_count: int
    from_file: bool
    slice_by: list[str]
    created_at: datetime
    updated_at: datetime


class _WithColumns(Record):
    columns: list[Column]


class _WithScorers(Record):
    scorers: list[Scorer]


def column_input(column: Mapping[str, Any]) -> dict[str, Any]:
    """From the fields of `ColumnInput` in snake case. `system` and `prompt` are short for `messages`."""
    fields = dict(column)
    texts = [
        (role, fields.pop(key)) for key, role in (("system", "system"), ("prompt", "user")) if key in fields
    ]
    if texts or fields.get("messages"):
        messages = [*({"role": role, "content": text} for role, text in texts), *fields.get("messages", ())]
        fields["messages"] = [{to_camel(key): value for key, value in dict(one).items()} for one in messages]
    return {to_camel(key): value for key, value in fields.items()}


class Boards:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    def get(self, board_id: str) -> Board:
        return self._transport.get("board", board_id, Board)

    def find(self, name: str) -> Board:
        """The only one with this name."""
        found = [board for board in self.list() if board.name == name]
        if not found:
            raise ProofboardError(f"There is no board `{name}`.", "NOT_FOUND")
        if found[1:]:
            raise ProofboardError(f"Several boards are called `{name}`. Give the id of one.", "CONFLICT")
        return found[0]

    def create(
        self,
        name: str,
        columns: Sequence[Mapping[str, Any]] = (),
        rows: Rows = (),
        scorer_ids: Sequence[str] = (),
    ) -> Board:
        """Each of `columns` has what `add_column` takes. If the rows are refused, it is deleted again."""
        given = list(map(column_input, columns))
        with uploads(self._transport, rows) as files:
            board = self._transport.mutate(
                "createBoard", "board", Board, name=name, columns=given, scorer_ids=scorer_ids
            )
            try:
                return self._import(board.id, files)
            except ProofboardError:
                with suppress(ProofboardError):
                    self.delete(board.id)
                raise

    def rename(self, board_id: str, name: str) -> Board:
        return self._transport.mutate("renameBoard", "board", Board, id=board_id, name=name)

    def set_description(self, board_id: str, description: str | None) -> Board:
        return self._transport.mutate(
            "setBoardDescription", "board", Board, id=board_id, description=description
        )

    def copy(self, board_id: str, name: str | None = None) -> Board:
        return self._transport.mutate("copyBoard", "board", Board, id=board_id, name=name)

    def delete(self, board_id: str) -> None:
        """With its runs, also the labelled ones. `Client.trash` can restore it."""
        self._transport.send("deleteBoard", id=board_id)

    def scorers(self, board_id: str) -> list[Scorer]:
        """The first one decides."""
        return self._transport.get("board", board_id, _WithScorers).scorers

    def set_scorers(self, board_id: str, scorer_ids: Sequence[str]) -> Board:
        """The first one decides."""
        return self._transport.mutate(
            "setBoardScorers", "board", Board, board_id=board_id, scorer_ids=scorer_ids
        )

    def set_slices(self, board_id: str, slice_by: Sequence[str]) -> Board:
        """Fields of the rows' metadata or input, or `expected_output`."""
        return self._transport.mutate("setBoardSlices", "board", Board, board_id=board_id, slice_by=slice_by)

    def columns(self, board_id: str) -> list[Column]:
        return self._transport.get("board", board_id, _WithColumns).columns

    def add_column(self, board_id: str, **column: Any) -> Column:
        """Such as `name`, `model`, `params`, and `messages` or `system` and `prompt`."""
        return self._transport.mutate(
            "addColumn", "column", Column, board_id=board_id, column=column_input(column)
        )

    def update_column(self, column_id: str, **changes: Any) -> Column:
        """What is left out stays as it is. `system` and `prompt` replace all of its messages."""
        given = column_input(changes)
        board = self._transport.mutate("updateColumn", "board", _WithColumns, id=column_id, column=given)
        return next(column for column in board.columns if column.id == column_id)

    def remove_column(self, column_id: str) -> None:
        self._transport.send("removeColumn", id=column_id)

    def rows(self, board_id: str) -> Iterator[Row]:
        return self._transport.pages("rows", Row, ("board", board_id))

    def add_rows(self, board_id: str, rows: Rows) -> Board:
        """`rows` is a file's path, a list or a DataFrame, as `proofboard.run` takes them."""
        with uploads(self._transport, rows) as files:
            return self._import(board_id, files)

    def remove_rows(self, board_id: str, row_ids: Sequence[str]) -> Board:
        return self._transport.mutate("removeRows", "board", Board, board_id=board_id, row_ids=row_ids)

    def cells(self, board_id: str) -> Iterator[Cell]:
        """The latest result at each place."""
        return self._transport.pages("cells", Cell, ("board", board_id))

    def summaries(self, board_id: str) -> list[Summary]:
        return self._transport.get("board", board_id, Summarized).summaries

    def slices(self, board_id: str) -> list[Slice] | None:
        """None without `dataset.read_body`."""
        return self._transport.get("board", board_id, Sliced).slices

    def fields(self, board_id: str) -> list[FieldSummary] | None:
        """Those of its `fields` scorers. None without `dataset.read_body`."""
        return self._transport.get("board", board_id, WithFields).fields

    def report(self, board_id: str, path: FilePath) -> None:
        """Writes the report, one HTML file that opens without a server."""
        self._transport.save_file(f"/api/v1/boards/{quote(board_id, safe='')}/results.html", path)

    def classes(self, board_id: str) -> Classes | None:
        """None unless the expected outputs are a small set of labels."""
        return self._transport.get("board", board_id, Classified).classes

    def _import(self, board_id: str, files: Sequence[Mapping[str, Any]]) -> Board:
        for file in files:
            self._transport.send("importRows", board_id=board_id, file=file)
        return self.get(board_id)

    # Last, since from here on it hides the built-in `list` from annotations.
    def list(self, search: str | None = None) -> Iterator[Board]:
        """The latest edited first. `search` takes words of names, descriptions and prompts."""
        return self._transport.pages("boards", Board, search=("String", search))
