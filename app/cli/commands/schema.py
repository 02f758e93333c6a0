"""`proofboard schema`."""

import argparse

from app.cli.process import Subparsers


def add_parser(subparsers: Subparsers) -> None:
    summary = "print the GraphQL schema"
    subparsers.add_parser("schema", help=summary, description=summary).set_defaults(handler=_print_schema)


def _print_schema(_arguments: argparse.Namespace) -> None:
    from schema.root import build_schema

    print(build_schema().as_str())
