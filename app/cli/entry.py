"""The `proofboard` command. Only argparse is imported until a command runs, so that `--help` is instant."""

import argparse
import importlib
import io
import os
import pkgutil
import sys
from collections.abc import Sequence
from typing import Any

from app.cli import commands
from app.cli.process import BAD_INPUT, INCOMPLETE, INTERRUPTED, PIPE_CLOSED, ServerLost, pause_gc, resume_gc


class _ShowVersion(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version

        print(f"proofboard {version('proofboard')}")
        parser.exit()


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="proofboard",
        description="Compare prompts and models: which is better, how surely, at what cost.",
    )
    parser.add_argument("--version", action=_ShowVersion, nargs=0, help="show the version and exit")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in pkgutil.iter_modules(commands.__path__, f"{commands.__name__}."):
        importlib.import_module(module.name).add_parser(subparsers)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """A command's `handler` takes the parsed arguments, and gives the exit status or None for 0."""
    parser = build_parser()
    arguments = parser.parse_args((sys.argv[1:] if argv is None else argv) or ["--help"])

    pause_gc()
    from app.core.errors import Refusal
    from app.core.store.outages import StoreUnavailable

    resume_gc()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        status: int = arguments.handler(arguments) or 0
        sys.stdout.flush()
    except (Refusal, StoreUnavailable, ServerLost) as error:
        from app.cli.terminal import say

        # It may quote a stranger's file, so it must not reach the terminal as it is.
        say(f"proofboard: {error.message if isinstance(error, Refusal) else error}")
        return BAD_INPUT if isinstance(error, Refusal) else INCOMPLETE
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes standard output again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    return status
