"""The files that a board file's rows name. Each becomes a reference, and is stored before the run."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from app.core.cases import Case
from app.core.errors import Invalid, Refusal, within
from app.core.limits import Limits
from app.files.boards.contents import BoardFile
from app.files.boards.document import read_bytes
from app.files.boards.folder import Folder
from proofboard.rendering import attachments, templates


def content_of(key: str, source: Path | bytes, limits: Limits) -> bytes:
    """A file is read again when it is stored, so that a folder of them is never in memory at once."""
    if isinstance(source, bytes):
        return source
    data = read_bytes(source, limits)
    if attachments.key_of(data, f"`{source.name}`") != key:
        raise Invalid(f"`{source.name}` changed while it was read. Run the board again.")
    return data


@dataclass(slots=True)
class _Attacher:
    """`fields` are those that the columns send. `files` gains what the rows name, by its key."""

    folder: Folder
    fields: Iterable[str]
    files: dict[str, Path | bytes] = field(default_factory=dict)
    _references: dict[str, str] = field(default_factory=dict)

    def embed(self, files: Mapping[str, str]) -> None:
        """Those that an exported board carries in itself."""
        for key, text in files.items():
            with within(key):
                if self._keep(attachments.from_base64(text, "The file"), "The file") != key:
                    raise Invalid("The file's content is not what its key says.")

    def attach(self, case: Case) -> Case:
        """A field that is missing or empty is left for the run to refuse, which names the column."""
        given = case.input
        for name in self.fields:
            try:
                listed = attachments.entries(templates.Bindings(given, metadata=case.metadata)[name], name)
            except Invalid:
                continue
            references = [self._reference(entry, name) for entry in listed]
            if references != listed:
                given = templates.replaced(given, name, references[0] if len(listed) == 1 else references)
        return replace(case, input=given)

    def _reference(self, entry: str, name: str) -> str:
        what = f"The data URL in `{name}`"
        if (data := attachments.inline_data(entry, what)) is not None:
            return attachments.reference_to(self._keep(data, what), "")
        if not attachments.names_file(entry):
            return entry
        if entry not in self._references:
            path, what = self.folder.locate(entry), f"`{entry[:200]}`"
            self.folder.limits.check("attachment_bytes", path.stat().st_size, f"bytes in {what}")
            key = attachments.key_of(read_bytes(path, self.folder.limits), what)
            self.files[key], self._references[entry] = path, attachments.reference_to(key, entry)
        return self._references[entry]

    def _keep(self, data: bytes, what: str) -> str:
        self.folder.limits.check("attachment_bytes", len(data), "bytes in an attachment")
        key = attachments.key_of(data, what)
        self.files[key] = data
        return key


def with_attachments(file: BoardFile, embedded: Mapping[str, str], folder: Folder) -> BoardFile:
    attacher = _Attacher(folder, sorted({name for column in file.columns for name in column.attachments}))
    if not (attacher.fields or embedded):
        return file
    assert file.source
    with file.source.document.at("files"):
        attacher.embed(embedded)
    cases = []
    for index, case in enumerate(file.cases):
        try:
            cases.append(attacher.attach(case))
        except Refusal:
            with within("rows", index, place=file.place(["rows", str(index)])):
                raise
    source = replace(file.source, paths=list(dict.fromkeys([*file.source.paths, *folder.located])))
    return replace(file, cases=cases, files=attacher.files, source=source)
