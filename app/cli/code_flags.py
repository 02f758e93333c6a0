"""The flags of the commands that run users' code. Quick to import."""

import argparse


def add_python_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--python", metavar="PATH", help="the interpreter for Python code (default: the active environment's)"
    )


def add_code_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--allow-code", action="store_true", help="run the code that the file names")
    add_python_flag(parser)
