"""Telling from the start of a sheet that it has far too many rows, before the whole workbook is read.

It counts only rows that surely hold something. Whatever it cannot tell is left to the full reading.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from zipfile import ZipFile, ZipInfo

from app.core.limits import MEGABYTE

_SHEET = re.compile(r"xl/worksheets/[^/]+\.xml", re.IGNORECASE)
_ANY_VALUE = re.compile(rb"[<:](?:v|is)[\s>]")
# A shared text's number, or else a value or text as it is written.
_FIRST_VALUE = re.compile(
    rb"""t=["']s["'][^<>]{0,200}+>\s*+<v>([0-9]{1,9})<|<(?:v|t(?: [^<>]*+)?)>([^<]*+)<"""
)


def _elements(archive: ZipFile, member: ZipInfo, end_tag: bytes) -> Iterator[bytes]:
    """It unpacks only as far as it is read, and gives up at a very long element."""
    rest = b""
    with archive.open(member) as packed:
        while len(rest) < MEGABYTE and (chunk := packed.read(MEGABYTE)):
            *whole, rest = (rest + chunk).split(end_tag)
            yield from whole


def _is_filled(text: bytes) -> bool:
    """An escape may stand for a space."""
    start = text[:20].decode(errors="ignore").lstrip()
    return len(start) > 0 and not start.startswith(("&#", "_"))


def _has_more_rows(archive: ZipFile, sheet: ZipInfo, most: int) -> bool:
    filled, rows_by_shared_text = 0, Counter[int]()
    values = filter(None, map(_FIRST_VALUE.search, _elements(archive, sheet, b"</row>")))
    for value in islice(values, most + most // 4):
        if value[1]:
            rows_by_shared_text[int(value[1])] += 1
        else:
            filled += _is_filled(value[2])
    shared = [one for one in archive.infolist() if one.filename.lower() == "xl/sharedstrings.xml"]
    if shared and filled <= most < filled + rows_by_shared_text.total():
        texts = islice(_elements(archive, shared[0], b"</si>"), max(rows_by_shared_text) + 1)
        for number, text in enumerate(texts):
            # An empty element has no end tag, so the numbers after it would be wrong.
            if b"<si/>" in text or b"<si />" in text:
                break
            if number in rows_by_shared_text and (found := _FIRST_VALUE.search(text)):
                filled += rows_by_shared_text[number] * _is_filled(found[2] or b"")
    return filled > most


def every_sheet_has_more_rows(archive: ZipFile, most: int) -> bool:
    """But for the empty ones. So it does not matter which of them is chosen."""
    sheets = [
        member
        for member in archive.infolist()
        if _SHEET.fullmatch(member.filename)
        and (member.file_size > MEGABYTE or _ANY_VALUE.search(_start(archive, member)))
    ]
    sheets.sort(key=lambda sheet: sheet.file_size)
    return bool(sheets) and all(_has_more_rows(archive, sheet, most) for sheet in sheets)


def _start(archive: ZipFile, member: ZipInfo) -> bytes:
    with archive.open(member) as packed:
        return packed.read(MEGABYTE)
