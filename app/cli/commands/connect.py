"""`proofboard connect`."""

import argparse
import json
import os
import signal
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Any

from app.cli.code_flags import add_python_flag
from app.cli.process import INCOMPLETE, Subparsers

if TYPE_CHECKING:
    from proofboard.functions.definitions import Function


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "connect",
        help="offer a function to a server's boards",
        description="Offer functions to a server's boards until stopped. They run on this machine. "
        "The key, in PROOFBOARD_API_KEY, needs the permission `function.connect`.",
    )
    add = parser.add_argument
    add("functions", metavar="FILE:FUNCTION", nargs="*", help="a column or a scorer, such as rag.py:answer")
    add("--command", metavar="LINE", help="offer a program that speaks JSON lines, such as 'node agent.js'")
    add("--tool", action="store_true", help="offer the functions as tools, which a model calls")
    add("--name", help="what boards call it (default: the function's own name)")
    add("--server", metavar="URL", help="the server (default: PROOFBOARD_SERVER)")
    add(
        "--params",
        metavar="JSON",
        type=_object,
        default={},
        help="a column's defaults, such as '{\"top_k\": 5}'",
    )
    add("--version", metavar="V", help="lets results be reused while it stays the same")
    add("--concurrency", metavar="N", type=int, default=8, help="the most calls at once (default: 8)")
    add("--timeout", metavar="SECONDS", type=float, default=120, help="for one call (default: 120)")
    add_python_flag(parser)
    parser.set_defaults(handler=_handle)


def _object(text: str) -> dict[str, Any]:
    try:
        value = json.loads(text)
    except ValueError:
        value = None
    if not isinstance(value, dict):
        raise argparse.ArgumentTypeError("give a JSON object, such as '{\"top_k\": 5}'")
    return value


def _functions(arguments: argparse.Namespace) -> "list[Function]":
    import shlex

    from proofboard.functions.definitions import Command, Function, FunctionError, PythonCode

    codes: list[Any] = [PythonCode(reference, Path.cwd()) for reference in arguments.functions]
    names = [code.reference.rpartition(":")[2] for code in codes]
    if arguments.command is not None:
        try:
            line = shlex.split(arguments.command)
        except ValueError:
            line = []
        if not (line and arguments.name):
            raise FunctionError("--command needs a program with its arguments, and --name.")
        codes.append(Command(tuple(line), Path.cwd()))
    if arguments.tool and arguments.command is not None:
        raise FunctionError("--tool is for Python functions. Register another program as a target.")
    if not codes:
        raise FunctionError("Name a function, as in `proofboard connect rag.py:answer`.")
    if arguments.name and len(codes) > 1:
        raise FunctionError("--name is for one function. Several go by their own names.")
    settings = {key: getattr(arguments, key) for key in ("version", "concurrency", "timeout", "params")}
    named = zip([arguments.name] if arguments.name else names, codes, strict=True)
    return [Function(name, "tool" if arguments.tool else None, code, **settings) for name, code in named]


def _handle(arguments: argparse.Namespace) -> int:
    from app.cli.code import on_interpreter
    from app.cli.terminal import say
    from app.core.errors import Invalid
    from proofboard.functions.definitions import FunctionError
    from proofboard.functions.host import Host
    from proofboard.functions.link import connect

    server = arguments.server or os.environ.get("PROOFBOARD_SERVER", "").strip()
    key = os.environ.get("PROOFBOARD_API_KEY", "").strip()
    if not server:
        raise Invalid("Name the server with --server or PROOFBOARD_SERVER.")
    if not key:
        raise Invalid("Set PROOFBOARD_API_KEY to a key that has the permission `function.connect`.")
    # A script's background job starts with SIGINT ignored.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.default_int_handler)
    with ExitStack() as stack:
        try:
            host = stack.enter_context(
                Host(on_interpreter(_functions(arguments), arguments.python), shared=True)
            )
            link = stack.enter_context(connect(host, server, key, say))
        except FunctionError as error:
            raise Invalid(error.message) from None
        try:
            for offered in host.offer["functions"]:
                say(f"Connected the {offered['role']} `{offered['name']}`.")
            say("The server's boards can call this code until you stop it with Ctrl-C.")
            link.refused.result()
        except KeyboardInterrupt:
            return 0
    return INCOMPLETE
