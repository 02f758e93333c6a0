"""Records from Parquet, read by a child process that may be lost.

A file of a few kilobytes can unpack to gigabytes within one call of the library, and running out of memory
there aborts the process.
"""

import codecs
import shutil
import subprocess
import sys
from collections.abc import Generator
from contextlib import closing
from importlib.util import find_spec
from tempfile import TemporaryFile
from typing import IO

from app.core.errors import Invalid, LimitExceeded
from app.core.limits import MEGABYTE, Limits
from app.files.rows import parquet_process
from app.files.rows.jsonrows import line_records
from app.files.rows.mapping import HeaderMap
from app.files.rows.spool import Records, Spool

SECONDS = 120
MEMORY_BYTES = 1024 * MEGABYTE


def _json_lines(file: IO[bytes], limits: Limits) -> Generator[str, None, None]:
    command = [sys.executable, "-P", parquet_process.__file__, str(SECONDS), str(MEMORY_BYTES)]
    with subprocess.Popen(command, stdin=file, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as child:
        assert child.stdout
        decoder, size = codecs.getincrementaldecoder("utf-8")(), 0
        try:
            while piece := child.stdout.read(MEGABYTE // 4):
                size += len(piece)
                limits.check("row_file_bytes", size, "or more unpacked bytes")
                yield decoder.decode(piece)
            status = child.wait()
        finally:
            child.kill()
    if status == parquet_process.DAMAGED:
        raise Invalid("This Parquet file is damaged, cut short or encrypted. Download or write it again.")
    if status:
        raise LimitExceeded(
            f"Unpacking this Parquet file is over the limit of {MEMORY_BYTES // MEGABYTE:,} MB of memory "
            f"and {SECONDS} seconds."
        )


def parquet_records(file: IO[bytes], spool: Spool, mapping: HeaderMap, limits: Limits) -> Records:
    """A row's number stands for its line."""
    if not (find_spec("arro3") and find_spec("arro3.io")):
        raise Invalid(
            "Reading Parquet takes the extra `parquet`. Install `proofboard[parquet]` where this file is "
            "read, or save its rows as JSON Lines.",
            code="UNSUPPORTED",
        )
    # The child needs a file of the system's, and this one may be in memory.
    with TemporaryFile() as copy:
        file.seek(0)
        shutil.copyfileobj(file, copy)
        copy.seek(0)
        with closing(_json_lines(copy, limits)) as text:
            return line_records(text, spool, mapping, limits)
