"""The flags of the commands that run users' code. Quick to import."""

import argparse


def add_python_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--python", metavar="PATH", help="the interpreter for Python code (default: the active environment's)"
    )


def add_promptfoo_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--allow-env",
        metavar="NAME",
        action="append",
        default=[],
        help="let a promptfoo file read this environment variable; repeatable",
    )
    parser.add_argument(
        "--allow-read",
        metavar="FOLDER",
        action="append",
        default=[],
        help="let a promptfoo file read from this folder, beside its own; repeatable",
    )


def add_code_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--allow-code", action="store_true", help="run the code that the file names")
    add_python_flag(parser)
