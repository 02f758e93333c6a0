"""A file's records, kept on disk. Its headers and its sample are known only once all of it has been read."""

import marshal
from array import array
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from tempfile import SpooledTemporaryFile

from app.core.errors import LimitExceeded
from app.core.jsontext import Json
from app.core.limits import MEGABYTE, Limits
from app.files.rows.layout import MOST_FIELDS
from app.files.rows.mapping import HeaderMap

Record = dict[str, Json]


class Spool:
    """Values by their place, each with the line on which it starts. Close it when its rows are read."""

    def __init__(self) -> None:
        self._file = SpooledTemporaryFile(4 * MEGABYTE)  # noqa: SIM115
        self._ends, self.lines = array("q", [0]), array("q")

    def __len__(self) -> int:
        return len(self.lines)

    def __getitem__(self, place: int) -> Json:
        self._file.seek(self._ends[place])
        return marshal.loads(self._file.read(self._ends[place + 1] - self._ends[place]))

    def add(self, line: int, value: Json, mapping: HeaderMap, limits: Limits) -> None:
        """All are added before any is read."""
        self._ends.append(self._ends[-1] + self._file.write(marshal.dumps(value)))
        self.lines.append(line)
        limits.check("row_file_bytes", self._ends[-1], "or more bytes of rows")
        if mapping.sample or mapping.limit:
            limits.check("scanned_rows", len(self), "or more rows to choose from")
        else:
            check_row_count(len(self), limits)

    def close(self) -> None:
        self._file.close()


def check_row_count(count: int, limits: Limits) -> None:
    try:
        limits.check("rows", count, "rows")
    except LimitExceeded as refusal:
        raise LimitExceeded(f"{refusal.message} Take fewer, with `limit` or `sample`.") from None


def check_field_count(count: int) -> None:
    if count > MOST_FIELDS:
        raise LimitExceeded(f"{count:,} headers is over the limit of {MOST_FIELDS:,}.")


@dataclass(frozen=True, slots=True)
class Records:
    """The values at `places` of a spool, each as its line and a mapping from header to cell.

    `from_cells` makes that of a table's line. The cells under its `json_headers` were JSON.
    `skipped` has the lines of its summary rows. `paths` are those of the lists that could be the rows.
    """

    headers: list[str]
    spool: Spool
    places: Sequence[int]
    from_cells: Callable[[int, Json], Record] | None = None
    json_headers: Collection[str] = ()
    skipped: Sequence[int] = ()
    path: str | None = None
    paths: Sequence[str] = ()

    def __iter__(self) -> Iterator[tuple[int, Record]]:
        for place in self.places:
            line, value = self.spool.lines[place], self.spool[place]
            yield line, self.from_cells(line, value) if self.from_cells else value


def spooled(rows: Iterable[tuple[int, Record]], spool: Spool, mapping: HeaderMap, limits: Limits) -> Records:
    """Nothing is read past the mapping's `limit`."""
    headers: dict[str, None] = {}
    for line, row in rows:
        spool.add(line, row, mapping, limits)
        headers |= dict.fromkeys(row)
        check_field_count(len(headers))
        if len(spool) == mapping.limit:
            break
    return Records(list(headers), spool, range(len(spool)))
