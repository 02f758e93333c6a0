"""`proofboard rules test` and `proofboard rules generate`."""

import argparse
import os
from pathlib import Path

from app.cli.process import Subparsers

_TEST_EXITS = """exit status:
  0  every case got its expected verdict
  1  a case did not
  2  bad input kept it from starting
  3  it is incomplete: a call failed, a reply was unreadable, the budget ran out, or it was cancelled"""
_GENERATE_EXITS = """exit status:
  0  each rule got as many cases as were asked for
  2  bad input kept it from starting
  3  a rule got fewer, or the file could not be written"""


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("rules", help="test a file of rules, or generate cases for it")
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True, dest="action")

    def add_action(name: str, summary: str, exits: str) -> argparse.ArgumentParser:
        action = actions.add_parser(
            name, help=summary, epilog=exits, formatter_class=argparse.RawDescriptionHelpFormatter
        )
        action.add_argument("file", metavar="FILE", type=Path, help="a rule file in YAML or JSON")
        action.add_argument(
            "--rule", metavar="NAME", action="append", default=[], help="only this rule; repeatable"
        )
        action.add_argument(
            "--encoding", metavar="NAME", help="that of files that are not UTF-8, such as windows-1251"
        )
        action.set_defaults(handler=_handle)
        return action

    test = add_action("test", "have the judges decide each test case, and report how they did", _TEST_EXITS)
    test.add_argument("--json", action="store_true", help="print the report as one JSON object")
    test.add_argument("--only-reviewed", action="store_true", help="leave out unreviewed generated cases")
    generate = add_action(
        "generate", "have a model write test cases, and add them to the file", _GENERATE_EXITS
    )
    generate.add_argument(
        "--count", metavar="N", type=int, default=6, help="cases for each rule (default: 6)"
    )
    generate.add_argument("--provider", metavar="NAME", help="the provider that writes them")
    generate.add_argument("--model", metavar="NAME", help="the model that writes them")


def _handle(arguments: argparse.Namespace) -> int:
    import asyncio

    from app.cli.rule_runs import run_rule_file
    from app.core.settings import read_settings

    return asyncio.run(run_rule_file(read_settings(os.environ), arguments))
