"""The files that a board file may name. It may come from a stranger, so they stay within its folder."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from app.core.errors import Invalid, did_you_mean, within
from app.core.jsontext import Json
from app.core.limits import Limits
from app.files.boards.document import load_document, read_bytes, shaped
from app.files.boards.scalars import as_setting
from app.files.boards.shapes import FileShape
from app.files.rows.decoding import check_encoding, decode


def names_file(value: Json) -> bool:
    return isinstance(value, dict) and list(value) == ["file"]


@dataclass(slots=True)
class Folder:
    """`encoding` is that of its files that are not UTF-8. `guessed` names those read without one.

    `on_file` is told of each file that is asked for, also of one that turns out to be missing.
    """

    path: Path
    limits: Limits
    encoding: str | None = None
    located: list[Path] = field(default_factory=list)
    guessed: list[str] = field(default_factory=list)
    on_file: Callable[[Path], None] | None = None
    _bytes_included: int = 0

    def __post_init__(self) -> None:
        check_encoding(self.encoding)

    def locate(self, name: str, advice: str = "") -> Path:
        if "\x00" in name:
            raise Invalid("A file's name cannot hold U+0000.")
        found = Path(os.path.realpath(self.path / name.replace("\\", "/")))
        if not found.is_relative_to(os.path.realpath(self.path)):
            raise Invalid(f"`{name[:200]}` is outside the board file's folder.{advice}")
        if self.on_file:
            self.on_file(found)
        try:
            if found.is_file():
                self.located.append(found)
                return found
            beside = [other.name for other in found.parent.glob("*") if other.is_file()]
        except OSError as error:
            raise Invalid(f"The file `{name[:200]}` cannot be read: {error.strerror}.") from None
        raise Invalid(
            f"The board file's folder has no file `{name[:200]}`.{did_you_mean(found.name, beside)}"
        )

    def note_guess(self, name: str, guessed: bool) -> None:
        if guessed and name not in self.guessed:
            self.guessed.append(name)

    def _included(self, reference: Json) -> Path:
        path = self.locate(shaped(FileShape, reference).file)
        self._bytes_included += path.stat().st_size
        self.limits.check("config_bytes", self._bytes_included, "bytes of prompts and schemas in files")
        return path

    def text(self, reference: Json) -> str:
        """The text of `{file: PATH}`, without the final line break that editors add."""
        path = self._included(reference)
        data = read_bytes(path, self.limits)
        with within(place=path.name):
            text, guessed = decode(data, self.encoding)
        self.note_guess(path.name, guessed)
        return text.removesuffix("\n")

    def data(self, value: Json, *path: str) -> Json:
        """`value`, with a `{file: PATH}` at the end of `path` or on the way there read as YAML or JSON."""
        if names_file(value):
            document = load_document(self._included(value), self.limits, self.encoding)
            self.note_guess(document.name, document.guessed_encoding)
            value = as_setting(document.data)
        if path and isinstance(value, dict) and path[0] in value:
            with within(path[0]):
                return {**value, path[0]: self.data(value[path[0]], *path[1:])}
        return value
