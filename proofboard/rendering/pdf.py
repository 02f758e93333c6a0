"""Counting a PDF's pages, by which providers bill it. Too many is safe, and too few would break a budget."""

import re
import zlib

_PAGE = re.compile(rb"/Type\s{0,64}/Page\b")
_COUNT = re.compile(rb"/Count\s{1,64}(\d{1,7})\b")
# Since PDF 1.5, objects may be packed in compressed streams.
_PACKED = re.compile(rb"/ObjStm\b")
_STREAM = re.compile(rb"stream\r?\n")
_MOST_UNPACKED_BYTES = 32 * 1024 * 1024
_MOST_STREAMS = 2_000
_DICTIONARY_BYTES = 1_024


def page_count(data: bytes) -> int:
    """0 where it cannot be told, as for an encrypted file."""
    texts, room = [data], _MOST_UNPACKED_BYTES
    for packed in _PACKED.finditer(data):
        start = _STREAM.search(data, packed.end(), packed.end() + _DICTIONARY_BYTES)
        end = data.find(b"endstream", start.end()) if start else -1
        if not start or end < 0 or len(texts) > _MOST_STREAMS:
            return 0
        try:
            texts.append(zlib.decompressobj().decompress(data[start.end() : end], room))
        except zlib.error:
            return 0
        room -= len(texts[-1]) + end - start.end()
        if room <= 0:
            return 0
    declared = [int(count) for text in texts for count in _COUNT.findall(text)]
    return max([sum(len(_PAGE.findall(text)) for text in texts), *declared])
