"""`proofboard show`."""

import argparse
import os

from app.cli.process import Subparsers
from app.cli.row_numbers import add_row_flag


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "show",
        help="list a run's failures or differences, or print a row in full",
        description="List the rows that failed in a run. It calls no model.",
    )
    add, which = parser.add_argument, parser.add_mutually_exclusive_group()
    add("run", metavar="RUN", nargs="?", help="a run's id, a label or a board file (default: the latest run)")
    which.add_argument("--failures", action="store_true", help="rows with a failed answer (the default)")
    which.add_argument("--differences", action="store_true", help="rows where the columns differ")
    add_row_flag(which, "print these rows in full")
    add("--column", metavar="NAME", help="only this column's failures, or its differences from the baseline")
    add("--field", metavar="NAME", help="only rows with this field wrong, under a `fields` scorer")
    add("--slice", metavar="FIELD=VALUE", help="only this slice's rows; a class needs only its label")
    add("--full", action="store_true", help="print every listed row in full")
    add("--limit", metavar="N", type=int, default=50, help="list at most N rows (default: 50)")
    add("--from", metavar="N", type=int, default=1, dest="start", help="start at row N")
    add("--json", action="store_true", help="print the rows' cells, as `run --json` has them")
    add(
        "--server",
        metavar="URL",
        default=os.environ.get("PROOFBOARD_SERVER"),
        help="ask it, with the key in PROOFBOARD_API_KEY (default: PROOFBOARD_SERVER)",
    )
    parser.set_defaults(handler=_handle)


def _handle(arguments: argparse.Namespace) -> None:
    import asyncio

    from app.cli.showing import show
    from app.core.settings import read_settings

    asyncio.run(show(read_settings(os.environ), arguments))
