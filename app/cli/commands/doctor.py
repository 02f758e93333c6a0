"""`proofboard doctor`."""

import argparse
import os
from pathlib import Path

from app.cli.code_flags import add_code_flags, add_promptfoo_flags
from app.cli.process import Subparsers

_EXITS = """exit status:
  0  every provider answered
  1  one did not
  2  bad input, or there is no provider to try"""


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "doctor",
        help="try each provider with one tiny call",
        description="Try each provider with one tiny call, and name the cause and remedy of a failure.",
        epilog=_EXITS,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add(
        "file",
        metavar="FILE",
        type=Path,
        nargs="?",
        help="try the models of this board file or promptfoo file",
    )
    add("--provider", metavar="NAME", help="try only this provider")
    add("--model", metavar="NAME", help="try this model (default: the provider's own, or a cheap listed one)")
    add("--sign-in", action="store_true", help="try the OpenID Connect issuer instead, as set up here")
    add("--json", action="store_true", help="print the results as one JSON list")
    add(
        "--server",
        metavar="URL",
        default=os.environ.get("PROOFBOARD_SERVER"),
        help="try that server's providers, with the key in PROOFBOARD_API_KEY (default: PROOFBOARD_SERVER)",
    )
    add_code_flags(parser)
    add_promptfoo_flags(parser)
    parser.set_defaults(handler=_handle, rows=None, encoding=None)


def _handle(arguments: argparse.Namespace) -> int:
    if arguments.sign_in:
        from app.cli.issuer_check import check_issuer

        return check_issuer()
    from app.cli.checks import run_checks

    return run_checks(arguments)
