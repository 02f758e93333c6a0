"""A look at a row file before it is imported."""

from dataclasses import replace

import strawberry

from app.boards.imports import read_upload
from app.core.cases import Case
from app.core.store.pages import check_page_size
from app.datasets.importing import SPLIT_HEADER
from app.files.rows.decoding import GUESSED_ENCODING
from app.files.rows.mapping import HeaderMap
from app.files.rows.reader import Unmapped
from schema.base import JSON, Info, Wrapper, body, field, from_record
from schema.base.mutations import UserError, user_error
from schema.boards.inputs import RowFileInput


@strawberry.type(description="Which headers feed a row, with nothing left to defaults.")
class HeaderMapping(Wrapper[HeaderMap]):
    sheet: str | None = from_record("The sheet that was read. Null unless a workbook.")
    input: list[str] = from_record("The input's fields.")
    bare_input: bool = from_record("Whether the input is one cell, not an object.")
    expected_output: str | None = from_record("The expected output.")
    expected_fields: list[str] | None = from_record("The fields of an expected object, in its place.")
    metadata: list[str] = from_record("The metadata's fields.")
    path: str | None = from_record("Where the list of rows is. Null where the file itself is that list.")
    chat: str | None = from_record("The list of messages whose last assistant turn was taken off.")
    any_of: bool = from_record("Whether the expected output lists acceptable answers.")


@strawberry.type(description="A row as it would be imported.")
class PreviewedRow(Wrapper[Case]):
    line: int = field("The line, or the sheet's row, on which it starts, from 1.")
    input: JSON | None = body("Its input.")
    expected_output: JSON | None = body("Its expected output.")
    metadata: JSON | None = body("Its metadata.")


@strawberry.type(description="What importing a file would give.")
class RowsPreview:
    headers: list[str] = field("The file's headers, in order.")
    sheets: list[str] = field("A workbook's sheets; empty for other files.")
    is_table: bool = field("Whether it is CSV, TSV or xlsx, so that the mapping may have `headers`.")
    paths: list[str] = field("The lists that the mapping's `path` could name, in a file that is one object.")
    nested_fields: list[str] = field("Up to 100 of those in its first rows, such as `answers.text`.")
    mapping: HeaderMapping = field("The mapping that was applied.")
    count: int = field("How many rows the file has, after any `limit` and `sample`.")
    skipped_lines: list[int] = field("Those that `summaryRows: SKIP` left out.")
    guessed_encoding: str | None = strawberry.field(
        description="What the file was taken for, where it is not Unicode and no `encoding` was given."
    )
    rows: list[PreviewedRow] = field("Its first rows.")
    refusal: UserError | None = field(
        "With `allowUnmapped`: why the mapping gives no rows. `mapping` is then a guess."
    )


@strawberry.type
class Query:
    @field(
        "Reads a row file and stores nothing. A bad one is an error with its line. "
        "`forDataset` leaves a header `split` out of the input, as a dataset does. "
        "With `allowUnmapped`, a file that only needs another mapping gives its headers and a `refusal`."
    )
    async def preview_rows(
        self,
        info: Info,
        file: RowFileInput,
        first: int = 10,
        for_dataset: bool = False,
        allow_unmapped: bool = False,
    ) -> RowsPreview:
        check_page_size(first, info.runtime.limits)
        upload = replace(file.upload(), aside=SPLIT_HEADER if for_dataset else None)
        try:
            read, refusal = await read_upload(info.runtime, info.caller, upload, first), None
        except Unmapped as unmapped:
            if not allow_unmapped:
                raise
            read, refusal = unmapped.file, user_error(unmapped)
        return RowsPreview(
            refusal=refusal,
            headers=read.headers,
            sheets=list(read.sheets),
            is_table=read.is_table,
            paths=list(read.paths),
            nested_fields=list(read.fields),
            mapping=HeaderMapping(read.mapping),
            skipped_lines=list(read.skipped),
            guessed_encoding=GUESSED_ENCODING if read.guessed else None,
            count=read.count,
            rows=[PreviewedRow(case, line=line) for line, case in zip(read.lines, read.cases, strict=True)],
        )
