"""A user's file as text."""

import codecs
import re
from itertools import islice
from typing import NamedTuple

from app.core.errors import Invalid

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
_PASSAGE = re.compile(rb"[\x80-\xff](?:[\0-\x7f]{0,%d}+[\x80-\xff])*+" % (2 * _CONTEXT_BYTES))
_MOST_PASSAGES = 2_000
# One `°` in English text fits several encodings about equally, and Windows-1252 is by far the commonest.
_NEARLY_AS_LIKELY = 0.9
GUESSED_ENCODING = "windows-1252"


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


def decode(data: bytes, encoding: str | None = None, option: str = "`encoding`") -> Decoded:
    """With every line ending in a line feed. `option` is how the user can give an `encoding`.

    A file that is not UTF-8 is read as `encoding`. Without one, UTF-16 and Windows-1252 are recognized.
    """
    check_encoding(encoding)
    guessed = False
    try:
        try:
            text = data.decode(encoding if encoding and _only_looks_like_utf_8(data, encoding) else "utf-8")
        except UnicodeDecodeError:
            if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
                encoding = "utf-16"
            elif not encoding and _is_windows_1252(data) and not _is_damaged_utf_8(data):
                encoding, guessed = GUESSED_ENCODING, True
            text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        line = with_line_feeds(data[: error.start].decode(encoding or "utf-8", "replace")).count("\n") + 1
        raise Invalid(
            f"Line {line}: The byte 0x{data[error.start]:02X} is not {encoding or 'UTF-8'} text. Retype that "
            f"character, save the file as UTF-8, or set {option} to its own, {_EXAMPLES}.",
            code="BAD_ENCODING",
        ) from None
    if "\x00" in text[:4]:
        raise Invalid("The file is binary, or UTF-16 that is not marked as such. Save it as UTF-8.")
    # DOS programs end a file with Ctrl-Z.
    return Decoded(with_line_feeds(text.rstrip("\x1a")), guessed)
