"""Images and PDFs in a row: what a field may hold, and the parts of a message that it becomes.

A stored file is `attachment:KEY/NAME`. Its key, `DIGEST-PAGES.EXTENSION`, says all that planning needs, so a
file's bytes are read only when a call sends them. The name is for people, and reaches no model.
"""

import base64
import binascii
import hashlib
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from proofboard.rendering.pdf import page_count
from proofboard.rendering.refusals import Invalid
from proofboard.rendering.templates import Bindings, MissingVariable, replaced
from proofboard.rendering.values import Json, storable

SCHEME = "attachment:"
PDF = "application/pdf"
MEDIA_TYPES = {"png": "image/png", "jpg": "image/jpeg", "gif": "image/gif", "webp": "image/webp", "pdf": PDF}
KEY = rf"[0-9a-f]{{32}}-\d{{1,7}}\.(?:{'|'.join(MEDIA_TYPES)})"
STORED = re.compile(f"{SCHEME}({KEY})")
BAD_ATTACHMENT = "BAD_ATTACHMENT"

# No SVG or HTML, which can hold scripts and which no provider takes.
_SIGNATURES = re.compile(
    rb"(?P<png>\x89PNG\r\n\x1a\n)|(?P<jpg>\xff\xd8\xff)|(?P<gif>GIF8[79]a)|(?P<webp>RIFF....WEBP)"
    rb"|(?P<pdf>\s{0,1024}%PDF-)",
    re.DOTALL,
)
_DATA_URL = re.compile(r"data:[^,]{0,200};base64,", re.IGNORECASE)
_LINK = re.compile(r"https?://\S+", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Attached:
    """`url` is a stored file's reference without its name, a data URL, or a link. 0 `pages`: unknown."""

    url: str
    media_type: str
    pages: int = 0

    @property
    def key(self) -> str | None:
        """Of a stored file."""
        return self.url.removeprefix(SCHEME) if self.url.startswith(SCHEME) else None

    @property
    def is_link(self) -> bool:
        return not self.url.startswith((SCHEME, "data:"))

    def part(self) -> Json:
        if self.media_type == PDF:
            return {"type": "file", "file": {"url": self.url, "pages": self.pages}}
        return {"type": "image_url", "image_url": {"url": self.url}}


def stored_file(key: str) -> Attached:
    pages, _, extension = key.partition("-")[2].partition(".")
    return Attached(SCHEME + key, MEDIA_TYPES[extension], int(pages))


def key_of(data: bytes, what: str) -> str:
    """The type is read from the content, whatever a name or a header claims."""
    if not (signature := _SIGNATURES.match(data)):
        fault = "is no PNG, JPEG, GIF or WebP image, and no PDF" if data else "is empty"
        raise Invalid(f"{what} {fault}.", code=BAD_ATTACHMENT)
    pages = page_count(data) if signature.lastgroup == "pdf" else 1
    return f"{hashlib.sha256(data).hexdigest()[:32]}-{pages}.{signature.lastgroup}"


def reference_to(key: str, name: str) -> str:
    shown = storable(re.split(r"[/\\]", name)[-1]).strip()[-200:]
    return f"{SCHEME}{key}/{shown}" if shown else SCHEME + key


def data_url(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"


def from_base64(text: str, what: str) -> bytes:
    try:
        return base64.b64decode("".join(text.split()), validate=True)
    except (binascii.Error, ValueError):
        raise Invalid(f"{what} is not valid base64.", code=BAD_ATTACHMENT) from None


def inline_data(text: str, what: str) -> bytes | None:
    """The bytes of a data URL."""
    start = _DATA_URL.match(text)
    return from_base64(text[start.end() :], what) if start else None


def names_file(text: str) -> bool:
    """Whether it can only be a path."""
    return not (text.startswith(SCHEME) or _LINK.match(text) or _DATA_URL.match(text))


def entries(value: Json, field: str) -> list[str]:
    """A field holds one attachment or a list of them, which in a table's cell is JSON text."""
    if isinstance(value, str) and value.lstrip().startswith("["):
        with suppress(ValueError, RecursionError):
            value = json.loads(value)
    listed = value if isinstance(value, list) else [value]
    if not all(isinstance(entry, str) and entry.strip() for entry in listed):
        raise Invalid(
            f"The field `{field}` has no attachment. Give it an image or a PDF, or `[]` to send none.",
            code="MISSING_ATTACHMENT",
        )
    return [entry.strip() for entry in listed]


def _read(entry: str, field: str) -> Attached:
    if stored := STORED.match(entry):
        return stored_file(stored[1])
    what = f"The data URL in `{field}`"
    if (data := inline_data(entry, what)) is not None:
        file = stored_file(key_of(data, what))
        return Attached(data_url(file.media_type, data), file.media_type, file.pages)
    if _LINK.fullmatch(entry):
        extension = re.split("[?#]", entry)[0].rpartition(".")[2].lower()
        return Attached(entry, MEDIA_TYPES.get(extension, MEDIA_TYPES["jpg"]))
    raise Invalid(
        f"The field `{field}` holds `{entry[:80]}`, which is no upload, data URL or HTTP(S) link. Upload the "
        "file: a server opens none by its name.",
        code="MISSING_ATTACHMENT",
    )


def attached_in(bindings: Bindings, fields: Iterable[str]) -> list[Attached]:
    return [_read(entry, field) for field in fields for entry in entries(bindings[field], field)]


def readable_in(bindings: Bindings, fields: Iterable[str]) -> Iterator[Attached]:
    """For a judge, whose row may lack what a column that is not being run would send."""
    for field in fields:
        with suppress(Invalid):
            yield from attached_in(bindings, [field])


def masked(row_input: Json, fields: Iterable[str], metadata: Json = None) -> Json:
    """For templates. A file's name could give the answer away, and its base64 is paid for as text."""
    for field in fields:
        with suppress(MissingVariable):
            Bindings(row_input, metadata=metadata)[field]
            row_input = replaced(row_input, field, "(attached)")
    return row_input


def with_attached(message: Mapping[str, Json], attached: Sequence[Attached]) -> dict[str, Json]:
    """The files come before the text, as the vendors advise."""
    if not attached:
        return dict(message)
    content = message["content"] or []
    own = [{"type": "text", "text": content}] if isinstance(content, str) else content
    return {**message, "content": [*(one.part() for one in attached), *own]}


def attach(messages: Sequence[dict[str, Json]], attached: Sequence[Attached]) -> list[dict[str, Json]]:
    """They go with the user's last message, or as one."""
    if not attached:
        return list(messages)
    places = [place for place, message in enumerate(messages) if message["role"] == "user"]
    if not places:
        return [*messages, with_attached({"role": "user", "content": ""}, attached)]
    last = places[-1]
    return [*messages[:last], with_attached(messages[last], attached), *messages[last + 1 :]]


def with_openai_files(message: Json) -> Json:
    """With its PDFs as OpenAI's chat API takes them."""
    if not isinstance(message.get("content"), list):
        return message
    parts = [
        {"type": "file", "file": {"filename": "document.pdf", "file_data": part["file"]["url"]}}
        if part["type"] == "file"
        else part
        for part in message["content"]
    ]
    return {**message, "content": parts}
