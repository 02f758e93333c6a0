"""Hosting the code that a board file names, and serving this process's own run from a host."""

import argparse
import asyncio
import json
import shutil
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from app.access.callers import Caller
from app.core.errors import Invalid
from app.core.runtime import Runtime
from app.files.boards.contents import BoardFile
from app.functions.connection import connected
from proofboard.functions.definitions import Function, FunctionError, PythonCode, Scripts
from proofboard.functions.host import AnyHost, Host


def on_interpreter(functions: Sequence[Function], python: str | None) -> list[Function]:
    """`python` is what `--python` says: a path, or a program on the PATH."""
    if python is None:
        return list(functions)
    if (found := shutil.which(python)) is None:
        raise Invalid(f"--python: `{python}` is not a program.")
    # Not resolved, since a virtual environment's interpreter is a link to the system's.
    interpreter = str(Path(found).absolute())
    return [_on(interpreter, one) for one in functions]


def _on(interpreter: str, function: Function) -> Function:
    code = function.code
    if isinstance(code, PythonCode):
        code = replace(code, interpreter=interpreter)
    elif isinstance(code, Scripts) and code.language == "python":
        code = replace(code, arguments=(interpreter, *code.arguments[1:]))
    return replace(function, code=code)


@contextmanager
def hosting(file: BoardFile, arguments: argparse.Namespace) -> Iterator[Host | None]:
    """The file's code, loaded. None where it names none."""
    if not file.code:
        yield None
        return
    if not arguments.allow_code:
        named = ", ".join(dict.fromkeys(f"`{function.origin[:200]}`" for function in file.code))
        raise Invalid(
            f"{arguments.file.name} runs code: {named}. If you trust it, add --allow-code.",
            code="CODE_NOT_ALLOWED",
        )
    # As with the board itself: a server knows it by its name, and the local store by its file.
    scope = file.name if getattr(arguments, "server", None) else str(arguments.file.resolve())
    with ExitStack() as stack:
        try:
            host = stack.enter_context(Host(on_interpreter(file.code, arguments.python), scope))
        except FunctionError as error:
            raise Invalid(error.message, code="FUNCTION_FAILED") from None
        yield host


@asynccontextmanager
async def attached(runtime: Runtime, caller: Caller, host: AnyHost | None) -> AsyncIterator[Caller]:
    """Connects the host as a server's WebSocket would. Gives the caller whose runs use its functions."""
    if host is None:
        yield caller
        return
    loop = asyncio.get_running_loop()
    async with connected(
        runtime, caller, host.offer, lambda batch: host.receive(json.dumps(batch))
    ) as connection:

        def hear(batch: bytes) -> None:
            with suppress(RuntimeError):  # The loop has been closed.
                loop.call_soon_threadsafe(connection.hear, json.loads(batch))

        host.listen(hear)
        try:
            yield replace(caller, host_id=host.id)
        finally:
            host.listen(None)
