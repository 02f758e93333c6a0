"""The files that a promptfoo file names, with their globs and `$ref`s."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import islice
from pathlib import Path, PurePosixPath

from app.core.errors import Invalid, LimitExceeded, within
from app.core.jsontext import Json, check_nesting
from app.files.boards.document import Document, parse_document, read_bytes
from app.files.boards.folder import Folder
from app.files.boards.scalars import as_setting
from app.files.promptfoo.entries import Entry
from app.files.promptfoo.nunjucks import with_strings
from app.files.rows.decoding import decode

SCHEME = "file://"
DATA_SUFFIXES = (".json", ".yaml", ".yml")
_GLOB = re.compile(r"[*?\[]")
_MOST_REFERENCED_VALUES = 2_000_000


def is_reference(value: Json) -> bool:
    return isinstance(value, str) and value.startswith(SCHEME)


def suffix_of(name: str) -> str:
    return PurePosixPath(name).suffix.lower()


def beside(document: Document, name: str) -> str:
    return str(PurePosixPath(document.name).parent / name)


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


@dataclass
class Files(Folder):
    """The file's folder, and the `readable` ones that the user has allowed beside it."""

    readable: Sequence[Path] = ()
    _bytes_read: int = 0
    _referenced_values: int = 0
    _texts: dict[str, str] = field(default_factory=dict)
    _documents: dict[str, Document] = field(default_factory=dict)

    def locate(self, name: str, advice: str = "") -> Path:
        root = self._root_of(name)
        if root == _real(self.path):
            return super().locate(name, advice)
        beside = Folder(root, self.limits, located=self.located, on_file=self.on_file)
        return beside.locate(str(_real(self.path / name.replace("\\", "/"))), advice)

    def _root_of(self, name: str) -> Path:
        if "\x00" in name:
            raise Invalid("A file's name cannot hold U+0000.")
        found = _real(self.path / name.replace("\\", "/"))
        for root in map(_real, [self.path, *self.readable]):
            if found.is_relative_to(root):
                return root
        raise Invalid(
            f"`{name[:200]}` is outside the file's folder. If you trust the file, name a folder that it may "
            "read with --allow-read.",
            code="READ_NOT_ALLOWED",
        )

    def has(self, name: str) -> bool:
        """Whether it is a file, or a glob with a match, that may be read."""
        try:
            return bool(self._matches(name)) or self._is_file(name)
        except (Invalid, OSError, ValueError):
            return False

    def _is_file(self, name: str) -> bool:
        self._root_of(name)
        return os.path.isfile(self.path / name)  # noqa: PTH113 (Path raises for a long name)

    def matching(self, name: str) -> list[str]:
        """The name itself, or the names that fit it as a glob."""
        if not _GLOB.search(name) or self._is_file(name):
            return [name]
        if matches := self._matches(name):
            return matches
        raise Invalid(f"No file fits `{name[:200]}`.")

    def _matches(self, name: str) -> list[str]:
        if not (sign := _GLOB.search(name)):
            return []
        start = name[: name.rfind("/", 0, sign.start()) + 1]
        pattern = re.sub(r"\*\*$", "**/*", name[len(start) :])
        self._root_of(start)
        if ".." in pattern.split("/") or re.search(r"[^/]\*\*|\*\*[^/]", pattern):
            raise Invalid(f"`{name[:200]}` is not a glob that can be read.")
        found = list(islice((self.path / start).glob(pattern), self.limits.rows + 1))
        self.limits.check("rows", len(found), "or more files that fit a glob")
        names = [path.relative_to(self.path / start).as_posix() for path in found if path.is_file()]
        return sorted(start + one for one in names if "/." not in f"/{one}" or "/." in f"/{pattern}")

    def bytes_of(self, name: str) -> bytes:
        data = read_bytes(self.locate(name), self.limits)
        self._bytes_read += len(data)
        self.limits.check("row_file_bytes", self._bytes_read, "bytes in the files that it names")
        return data

    def text_of(self, name: str) -> str:
        if name not in self._texts:
            data = self.bytes_of(name)
            with within(place=name):
                self._texts[name], guessed = decode(data, self.encoding, "--encoding")
            self.note_guess(name, guessed)
        return self._texts[name]

    def _document(self, name: str) -> Document:
        if name not in self._documents:
            document = parse_document(self.text_of(name), name, self.limits)
            self._documents[name] = replace(document, data=as_setting(document.data))
        return self._documents[name]

    def entry_of(self, name: str) -> Entry:
        """A JSON or YAML file."""
        return self.dereferenced(self._document(name))

    def loaded(self, entry: Entry) -> list[Entry]:
        """The items of a list, where `file://` stands for the list or for some of its items."""
        items = []
        for item in entry.listed():
            if not is_reference(item.value):
                items.append(item)
                continue
            with item.placing():
                for name in self.matching(item.value.removeprefix(SCHEME)):
                    items += self.entry_of(name).listed()
            self.limits.check("rows", len(items), "entries in a list")
        return items

    def included(self, value: Json) -> Json:
        """`value`, with the content of each `file://` in it, at any depth."""

        def content(text: str) -> Json:
            name = text.removeprefix(SCHEME)
            if name == text:
                return text
            self._bytes_included += self.locate(name).stat().st_size
            self.limits.check("config_bytes", self._bytes_included, "bytes of prompts and schemas in files")
            return self._document(name).data if suffix_of(name) in DATA_SUFFIXES else self.text_of(name)

        return with_strings(value, content)

    def dereferenced(self, document: Document) -> Entry:
        """With each `{$ref: FILE#/PATH}` replaced. One that leads nowhere is a schema's own, and stays."""

        # With the number of values in each, so that a chain of `$ref`s is measured without being expanded.
        copies: dict[tuple[str, str], tuple[Json, int]] = {}

        def resolved(value: Json, home: Document, depth: int) -> tuple[Json, int]:
            if depth > self.limits.nesting:
                raise Invalid("A `$ref` leads back to itself, or is nested too deeply.")
            if not isinstance(value, dict | list):
                return value, 1
            items = [
                resolved(one, home, depth + 1)
                for one in (value.values() if isinstance(value, dict) else value)
            ]
            size = 1 + sum(count for _, count in items)
            if isinstance(value, list):
                return [one for one, _ in items], size
            own = {key: one for key, (one, _) in zip(value, items, strict=True)}
            found, count = referred(own.get("$ref"), home, depth)
            if found is None:
                return own, size
            self._referenced_values += count
            if self._referenced_values > _MOST_REFERENCED_VALUES:
                raise LimitExceeded(
                    f"`$ref`s expand to over the limit of {_MOST_REFERENCED_VALUES:,} values."
                )
            del own["$ref"]
            return found | own if isinstance(found, dict) else found, size + count

        def referred(reference: Json, home: Document, depth: int) -> tuple[Json, int]:
            if not isinstance(reference, str) or re.match("https?://|#?$", reference):
                return None, 0
            if (key := (home.name, reference)) not in copies:
                name, _, pointer = reference.removeprefix(SCHEME).partition("#")
                target = self._document(beside(home, name)) if name else home
                copies[key] = resolved(reduce(_step, pointer.split("/")[1:], target.data), target, depth + 1)
            return copies[key]

        with within(place=document.name):
            value, _ = resolved(document.data, document, 0)
            check_nesting(value, self.limits)
        return Entry(value, document)


def _step(value: Json, step: str) -> Json:
    if isinstance(value, list):
        value = {str(at): item for at, item in enumerate(value)}
    return value.get(step.replace("~1", "/").replace("~0", "~")) if isinstance(value, dict) else None
