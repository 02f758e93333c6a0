"""`proofboard versions`."""

import argparse
import os
from pathlib import Path

from app.cli.process import Subparsers


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "versions",
        help="list the versions of a board file's columns, or show how two differ",
        description="List every version of a column that has been run. It calls no model.",
    )
    parser.add_argument("file", metavar="FILE", type=Path, help="a board file")
    parser.add_argument(
        "--diff",
        metavar=("OLD", "NEW"),
        nargs=2,
        help="print how two versions differ, each named as in the list, such as `brief@1 brief@3`",
    )
    parser.add_argument(
        "--server",
        metavar="URL",
        default=os.environ.get("PROOFBOARD_SERVER"),
        help="ask it, with the key in PROOFBOARD_API_KEY (default: PROOFBOARD_SERVER)",
    )
    parser.set_defaults(handler=_handle)


def _handle(arguments: argparse.Namespace) -> None:
    import asyncio

    from app.cli.versions import print_versions
    from app.core.settings import read_settings

    asyncio.run(print_versions(read_settings(os.environ), arguments.file, arguments.server, arguments.diff))
