"""A user's file as text."""

import codecs

from app.core.errors import Invalid

# Python has these beside the encodings that files are saved in. Some take minutes over a large file.
_NOT_FOR_FILES = ("idna", "punycode", "raw-unicode-escape", "undefined", "unicode-escape", "utf-7")
_EXAMPLES = "such as windows-1252, windows-1251, gbk or shift_jis"


def with_line_feeds(text: str) -> str:
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def check_encoding(name: str | None) -> None:
    try:
        if name is None or (codecs.lookup(name[:40]).name not in _NOT_FOR_FILES and "a".encode(name)):
            return
    except (LookupError, ValueError):
        pass
    raise Invalid(f"There is no encoding `{str(name)[:40]}`. Name one {_EXAMPLES}.", field=["encoding"])


def _recognized(data: bytes) -> str | None:
    from charset_normalizer import from_bytes

    # Left to choose among all encodings, it misreads a third of Windows-1252 files. Below this threshold
    # it refuses some of them, and above it more files in other encodings pass for Windows-1252.
    match = from_bytes(data, threshold=0.15, cp_isolation=["utf_16", "cp1252"]).best()
    return match.encoding if match else None


def decode(data: bytes, encoding: str | None = None, option: str = "`encoding`") -> str:
    """With every line ending in a line feed. `option` is how the user can give an `encoding`.

    A file that is not UTF-8 is read as `encoding`. Without one, UTF-16 and Windows-1252 are recognized.
    """
    check_encoding(encoding)
    try:
        try:
            text = data.decode()
        except UnicodeDecodeError as error:
            # Any other encoding would garble the UTF-8 letters that came before the bad byte.
            encoding = encoding or (_recognized(data) if data[: error.start].isascii() else None)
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
    return with_line_feeds(text)
