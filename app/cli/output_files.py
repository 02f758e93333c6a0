"""The files of `proofboard run --output`."""

import os
import tempfile
from collections.abc import AsyncIterator, Callable, Collection, Sequence
from pathlib import Path

from app.cli.terminal import say
from app.core.errors import Invalid, within
from app.exports.formats import format_of


def check_outputs(paths: Sequence[Path], inputs: Collection[Path]) -> None:
    """Before anything is paid for. `inputs` are the files that the board was read from."""
    for path in paths:
        with within(place=f"--output `{path}`"):
            format_of(path.suffix[1:])
            try:
                if path.exists():
                    if not path.is_file():
                        raise Invalid("That is not a file.")
                    if any(source.exists() and path.samefile(source) for source in inputs):
                        raise Invalid("The board is read from that file. Choose another name.")
                    path.open("ab").close()
                tempfile.TemporaryFile(dir=path.resolve().parent).close()
            except FileNotFoundError:
                raise Invalid(f"There is no folder `{path.parent}`.") from None
            except OSError as error:
                raise Invalid(f"It cannot be written: {error.strerror}.") from None


async def write_outputs(paths: Sequence[Path], export: Callable[[str], AsyncIterator[bytes]]) -> bool:
    """`export` gives the results for an extension. Says whether all were written.

    A file is replaced whole or not at all.
    """
    written = True
    for path in dict.fromkeys(paths):
        target = path.resolve()
        unfinished = target.with_name(f".proofboard-{os.getpid()}.part")
        try:
            with unfinished.open("wb") as file:
                async for chunk in export(path.suffix[1:].lower()):
                    file.write(chunk)
            unfinished.replace(target)
            say(f"Wrote {path}.")
        except OSError as error:
            say(f"proofboard: `{path}` could not be written: {error.strerror}. The answers are kept.")
            written = False
        finally:
            unfinished.unlink(missing_ok=True)
    return written
