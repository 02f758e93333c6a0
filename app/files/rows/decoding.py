"""A user's file as text."""

import codecs
import re
from collections.abc import Iterator
from io import BytesIO, IncrementalNewlineDecoder
from itertools import islice
from typing import IO, NamedTuple

from app.core.errors import Invalid
from app.core.limits import MEGABYTE

# Python has these beside the encodings that files are saved in. Some take minutes over a large file.
_NOT_FOR_FILES = ("hz", "idna", "punycode", "raw-unicode-escape", "undefined", "unicode-escape", "utf-7")
_EXAMPLES = "such as windows-1252, windows-1251, gbk or shift_jis"
# The detector needs the others in order to tell Windows-1252 from them. With all that it knows, it
# mistakes more Windows-1252 files for rare encodings.
_CANDIDATES = (
    "utf-8-sig cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp1257 cp850 cp866 cp874 iso8859-2 koi8-r "
    "mac-roman big5 cp932 cp949 euc-jp gb18030"
)
_CONTEXT_BYTES = 40
_PASSAGE = re.compile(rb"[\x80-\xff](?>[\0-\x7f]{0,%d}+[\x80-\xff])*+" % (2 * _CONTEXT_BYTES))
_MOST_PASSAGES = 2_000
# One `°` in English text fits several encodings about equally, and Windows-1252 is by far the commonest.
_NEARLY_AS_LIKELY = 0.9
GUESSED_ENCODING = "windows-1252"
PIECE_BYTES = MEGABYTE
_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)


class Decoded(NamedTuple):
    """`guessed`: it was taken for `GUESSED_ENCODING`, which the user should be told."""

    text: str
    guessed: bool


def with_line_feeds(text: str) -> str:
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def check_encoding(name: str | None) -> None:
    try:
        if name is None or (codecs.lookup(name[:40]).name not in _NOT_FOR_FILES and "a".encode(name)):
            return
    except (LookupError, ValueError):
        pass
    raise Invalid(f"There is no encoding `{str(name)[:40]}`. Name one {_EXAMPLES}.", field=["encoding"])


def _is_damaged_utf_8(data: bytes) -> bool:
    """Whether it has as many good letters outside ASCII as bad spots. No detector asks this."""
    good, bad_spots = re.subn("\ufffd+", "", data.decode(errors="replace"))
    return len(good) - len(good.encode("ascii", "ignore")) >= bad_spots


def _is_windows_1252(data: bytes) -> bool:
    import chardet

    # It judges by the first 16 KB, and these may be plain ASCII, so it is shown the passages that are not.
    sample = b" ".join(
        data[max(0, passage.start() - _CONTEXT_BYTES) : passage.end() + _CONTEXT_BYTES]
        for passage in islice(_PASSAGE.finditer(data), _MOST_PASSAGES)
    )
    guesses = chardet.detect_all(sample, ignore_threshold=True, include_encodings=_CANDIDATES.split())
    least = guesses[0]["confidence"] * _NEARLY_AS_LIKELY
    likely = [guess["encoding"] for guess in guesses if guess["confidence"] >= least]
    # Several encodings give the same text for French or German, and it may name any of them.
    western = sample.decode(GUESSED_ENCODING, "replace")
    return any(name and sample.decode(name, "replace") == western for name in likely)


def _only_looks_like_utf_8(data: bytes, encoding: str) -> bool:
    """UTF-16 without a byte order mark, and ISO-2022 with its escapes, can be valid UTF-8 too."""
    if b"\0" in "a".encode(encoding):
        return b"\0" in data
    return b"\x1b" in data and data.isascii()


class _BadByte(NamedTuple):
    """`offset` is that of the piece that has it."""

    value: int
    line: int
    offset: int


class Text:
    """A file's text in pieces, with every line ending in a line feed. It can be gone through many times.

    A file that is not UTF-8 is read as `encoding`. Without one, UTF-16 and Windows-1252 are recognized.
    `option` is how the user can give an `encoding`. `guessed` is as a `Decoded`'s.
    """

    def __init__(self, file: IO[bytes], encoding: str | None = None, option: str = "`encoding`") -> None:
        check_encoding(encoding)
        self._file, self.guessed = file, False
        head = self._bytes(0, PIECE_BYTES)
        self._marked = head.startswith(_MARKS)
        self._encoding = encoding if encoding and _only_looks_like_utf_8(head, encoding) else "utf-8"
        if bad := self._bad_byte():
            around = self._bytes(max(0, bad.offset - PIECE_BYTES), 4 * PIECE_BYTES)
            if head.startswith(_MARKS[:2]):
                encoding = "utf-16"
            elif not encoding and _is_windows_1252(around) and not _is_damaged_utf_8(around):
                encoding, self.guessed = GUESSED_ENCODING, True
            self._encoding = encoding or "utf-8"
            bad = self._bad_byte()
        if bad:
            raise Invalid(
                f"Line {bad.line}: The byte 0x{bad.value:02X} is not {encoding or 'UTF-8'} text. Retype that "
                f"character, save the file as UTF-8, or set {option} to its own, {_EXAMPLES}.",
                code="BAD_ENCODING",
            )
        if "\x00" in next(iter(self), "")[:4]:
            raise Invalid("The file is binary, or UTF-16 that is not marked as such. Save it as UTF-8.")

    def _bytes(self, offset: int, count: int) -> bytes:
        self._file.seek(offset)
        return self._file.read(count)

    def __iter__(self) -> Iterator[str]:
        name = codecs.lookup(self._encoding).name
        # Decoded in pieces, these two insist on a byte order mark.
        name += "-le" if name in ("utf-16", "utf-32") and not self._marked else ""
        decoder = IncrementalNewlineDecoder(codecs.getincrementaldecoder(name)(), translate=True)
        size = self._file.seek(0, 2)
        for offset in range(0, size, PIECE_BYTES):
            is_last = offset + PIECE_BYTES >= size
            piece = decoder.decode(self._bytes(offset, PIECE_BYTES), is_last)
            piece = piece if offset else piece.removeprefix("\ufeff")
            # DOS programs end a file with Ctrl-Z.
            yield piece.rstrip("\x1a") if is_last else piece

    def _bad_byte(self) -> _BadByte | None:
        line, offset = 1, 0
        try:
            for piece in self:
                line, offset = line + piece.count("\n"), offset + PIECE_BYTES
        except UnicodeDecodeError as error:
            before = with_line_feeds(error.object[: error.start].decode(self._encoding, "replace"))
            return _BadByte(error.object[error.start], line + before.count("\n"), offset)
        except UnicodeError:
            # An escape sequence of ISO-2022 that never ends.
            return _BadByte(0x1B, line, offset)
        return None


def decode(data: bytes, encoding: str | None = None, option: str = "`encoding`") -> Decoded:
    """All of a `Text`."""
    text = Text(BytesIO(data), encoding, option)
    return Decoded("".join(text), text.guessed)
