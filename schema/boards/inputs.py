"""The inputs that describe a column, a row or a row file, each with its converter."""

from enum import Enum
from typing import Any, Literal

import strawberry
from strawberry import UNSET, enum_value

from app.boards.imports import Upload
from app.core.cases import Case
from app.files.rows.mapping import HeaderMap
from schema.base import ID, JSON, Long, field
from schema.base.mutations import given
from schema.boards.column_fields import ColumnKind


@strawberry.input
class VersionedEdit:
    if_version: int | None = field(
        "An edit of a board that is at another version is refused with CONFLICT.", default=None
    )


@strawberry.input(description="One message, in OpenAI's form for every provider.")
class MessageInput:
    role: str = field("system, developer, user, assistant or tool; or placeholder, for a row's own messages.")
    content: JSON | None = field(
        "A template, or a list of text and image parts. For a placeholder, a field's name.", default=UNSET
    )
    name: str | None = field("The speaker's name.", default=UNSET)
    tool_calls: JSON | None = field("The calls that an assistant's message makes.", default=UNSET)
    tool_call_id: str | None = field("The call that a tool's message answers.", default=UNSET)

    def message(self) -> dict[str, Any]:
        extras = {
            name: value for name, value in given(self, "name", "tool_calls", "tool_call_id").items() if value
        }
        return {"role": self.role, "content": given(self, "content").get("content"), **extras}


@strawberry.input(description="An omitted field stays as it is in an update, and null unsets one.")
class ColumnInput:
    name: str | None = field("What people call it.", default=UNSET)
    from_prompt: str | None = field(
        "A named prompt to copy, as `NAME@LABEL` or `NAME@VERSION`; `NAME` alone means production. "
        "The other fields then change the copy.",
        default=UNSET,
    )
    kind: ColumnKind | None = field(
        "Unless given, `output` makes it RECORDED and `targetId` TARGET.", default=UNSET
    )
    kind_name: str | None = field("The name of any of `columnKinds`, in place of `kind`.", default=UNSET)
    options: JSON | None = field("All of its kind's own settings: see `optionsSchema`.", default=UNSET)
    provider_id: ID | None = field(
        "A provider's id or name. Null for the organization's default.", default=UNSET
    )
    model: str | None = field("Null for the provider's default.", default=UNSET)
    messages: list[MessageInput] | None = field("All its messages.", default=UNSET)
    params: JSON | None = field("All its parameters, such as `temperature` and `max_tokens`.", default=UNSET)
    tools: JSON | None = field("The tools to offer, in OpenAI's form.", default=UNSET)
    library_tool_ids: list[ID] | None = field(
        "Tools of the library to copy into `tools`, each replacing one of its name.", default=UNSET
    )
    response_format: JSON | None = field("The form that answers must take, in OpenAI's form.", default=UNSET)
    extract: JSON | None = field(
        "What of an output the scorers read: `{json: PATH}` or `{regex: PATTERN}`. "
        'Beside `regex`, `pick: "last"` takes the last match.',
        default=UNSET,
    )
    output: str | None = field("A recorded column's template, such as `{{answer}}`.", default=UNSET)
    target_id: ID | None = field("A target's id or name.", default=UNSET)
    template: str | None = field(
        "`jinja` for loops, conditions and filters in its templates. Null for plain variables.", default=UNSET
    )
    attachments: list[str] | None = field(
        "The fields of a row that are sent as images or PDFs.", default=UNSET
    )
    tool_results: JSON | None = field(
        "What answers each tool, by its name: a template, `{target: NAME}` or `{function: NAME}`.",
        default=UNSET,
    )
    max_steps: int | None = field(
        "The most model calls for one message of the user's. Null for 8.", default=UNSET
    )
    turns: JSON | None = field(
        "The user's messages, one after another: a list of templates, or `{from: FIELD}` for the row's own.",
        default=UNSET,
    )
    user: JSON | None = field(
        "A model that plays the user: `{prompt, provider, model, max_turns, params}`.", default=UNSET
    )

    def changes(self) -> dict[str, Any]:
        """What `app.columns.validation.change_column` takes, with the `name` if there is one."""
        found = given(self, *ColumnInput.__annotations__)
        if self.kind:
            found["kind"] = self.kind.name
        if self.messages:
            found["messages"] = [message.message() for message in self.messages]
        return found


@strawberry.input(description="One case.")
class RowInput:
    input: JSON = field("Text, or an object with a field for each variable.")
    expected_output: JSON | None = field("The reference that scorers compare with.", default=UNSET)
    metadata: JSON | None = field("Anything else about the row.", default=UNSET)
    scorers: JSON | None = field(
        "Its own scorers, each as in a board file. They are kept in `metadata`, as `row_scorers`.",
        default=UNSET,
    )

    def case(self) -> Case:
        return Case(None).changed(given(self, *RowInput.__annotations__))


@strawberry.enum(description="What to do with a table's rows that look like totals, units or footnotes.")
class SummaryRows(Enum):
    SKIP = enum_value("skip", description="Leave them out.")
    KEEP = enum_value("keep", description="They are cases.")


@strawberry.input
class TableOptions:
    summary_rows: SummaryRows | None = field(
        "Unless given, a table that has such rows is refused with SUMMARY_ROW.", default=None
    )

    def summary_choice(self) -> Literal["skip", "keep"] | None:
        return (
            None if self.summary_rows is None else "skip" if self.summary_rows is SummaryRows.SKIP else "keep"
        )


@strawberry.input(description="Which headers feed a row. What is omitted goes by the standard headers.")
class HeaderMappingInput:
    sheet: str | None = field("The sheet of a workbook.", default=None)
    input: list[str] | None = field(
        "The input's fields. Unless given, every header that remains.", default=None
    )
    bare_input: bool = field(
        "With one header in `input`, the input is its cell, not an object.", default=False
    )
    keep_header: bool = field(
        "With `bareInput`, templates can read the cell by its header too, which is kept in the "
        "row's metadata as `input_header`.",
        default=False,
    )
    expected_output: str | None = field(
        "The expected output. Here and in `input` and `metadata`, `answers.text.0` is a nested field.",
        default=None,
    )
    expected_fields: list[str] | None = field(
        "In place of `expectedOutput`: the fields of an expected object. A blank cell is null.", default=None
    )
    metadata: list[str] | None = field("The metadata's fields.", default=None)
    unused: list[str] | None = field("Headers to leave out, even standard ones.", default=None)
    path: str | None = field(
        "Where the list of rows is in JSON or YAML, such as `data.paragraphs.qas`.", default=None
    )
    headers: list[str] | None = field("The names of the columns of a table that has no header.", default=None)
    chat: str | None = field(
        "A chat. Its last assistant turn is the expected output, the rest the input's `messages`.",
        default=None,
    )
    detect_shape: bool = field(
        "As a board file does, recognize chat records (`messages`, or `input` and `ideal`), and a JSON "
        "object's list of rows under any key.",
        default=False,
    )
    any_of: bool | None = field("The expected output is a list of acceptable answers.", default=None)
    separator: str | None = field(
        "The expected output is a text with this between its acceptable answers.", default=None
    )
    labels: list[str] | None = field(
        "The expected output is a number from 0, which stands for one of these.", default=None
    )
    extract: JSON | None = field(
        "The part of the expected output to keep, as a column's `extract`.", default=None
    )
    limit: int | None = field("Read only this many rows from the top.", default=None)
    sample: int | None = field("Keep this many rows, drawn at random and left in their order.", default=None)
    seed: Long | None = field("The same seed draws the same `sample`. Unless given, 0.", default=None)


@strawberry.input(
    description="A CSV, TSV, JSON, JSON Lines, YAML, Parquet or xlsx file, gzipped or not, in one of "
    "`base64`, `text` and `uploadId`."
)
class RowFileInput(TableOptions):
    name: str | None = field("The file's name, such as `tickets.csv`.", default=None)
    base64: str | None = field("Its bytes.", default=None)
    text: str | None = field("Its content, where that is text.", default=None)
    upload_id: ID | None = field("What `POST /api/v1/uploads` gave for it. For large files.", default=None)
    encoding: str | None = field(
        "That of bytes that are not UTF-8, such as `windows-1251`. Unless given, UTF-16 and "
        "Windows-1252 are recognized, and others refused with BAD_ENCODING.",
        default=None,
    )
    mapping: HeaderMappingInput | None = field("For other headers.", default=None)

    def upload(self) -> Upload:
        """What `app.boards.imports.read_upload` takes."""
        mapping = HeaderMap(
            **vars(self.mapping or HeaderMappingInput()),
            summary_rows=self.summary_choice(),
            encoding=self.encoding,
        )
        return Upload(self.name, self.base64, self.text, mapping, upload_id=self.upload_id)
