"""`proofboard init`."""

import argparse
import importlib.util
import os
import shlex
import sys
from pathlib import Path

from app.cli.process import Subparsers

# The first provider that the environment sets up is used, with a cheap model of its vendor's.
_MODELS = {"openai": "gpt-6-luna", "anthropic": "claude-haiku-5-5", "gemini": "gemini-3.5-flash-lite"}
# Not for the vendors' models: they reason first, which takes more tokens and allows no temperature.
_LOCAL_MODEL = "provider: local\n    params: {temperature: 0, max_tokens: 24}"

_LOCAL = """
providers:
  local: {kind: local}  # a small open model, run on this machine; the first run downloads it (724 MB)
  # For Ollama, llama.cpp or vLLM, put this in place of that line:
  # local: {kind: openai, base_url: "http://127.0.0.1:11434/v1", default_model: NAME}
"""

_STARTER = """\
# Each column answers each row, and the scorers grade the answers. Column A is the baseline.
name: my-first-board
{providers}
columns:
  - name: bare
    {model}
    prompt: "Is this review positive or negative? {{{{input}}}}"
  - name: guided
    {model}
    messages:
      - {{role: system, content: "Label each review with one word: positive or negative."}}
      - {{role: user, content: "Review: It broke within a week."}}
      - {{role: assistant, content: negative}}
      - {{role: user, content: "Review: Sturdy and easy to clean."}}
      - {{role: assistant, content: positive}}
      - {{role: user, content: "Review: {{{{input}}}}"}}

# Or name a CSV, xlsx or JSON Lines file: `rows: reviews.csv`
rows:
  - {{input: I love this kettle., expected_output: positive}}
  - {{input: The lid cracked on the first day., expected_output: negative}}
  - {{input: Wonderful sound for the price., expected_output: positive}}
  - {{input: A waste of money., expected_output: negative}}
  - {{input: The best backpack I have owned., expected_output: positive}}
  - {{input: It leaks and smells awful., expected_output: negative}}
  - {{input: Works perfectly every time., expected_output: positive}}
  - {{input: The battery is terrible., expected_output: negative}}

scorers:
  - {{kind: exact, ignore_case: true}}

# budget: {{usd: 0.50}}
"""


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "init",
        help="write a starter board file",
        description="Write a starter board file. It uses the vendor whose key is set (OPENAI_API_KEY, "
        "ANTHROPIC_API_KEY or GEMINI_API_KEY), or else a small local model.",
    )
    parser.add_argument(
        "file",
        metavar="FILE",
        type=Path,
        nargs="?",
        default=Path("board.yaml"),
        help="never overwritten; a folder gets a board.yaml (default: %(default)s)",
    )
    parser.set_defaults(handler=_handle)


def _handle(arguments: argparse.Namespace) -> None:
    from app.core.errors import Invalid
    from app.providers.wire.registry import vendor_key_variables

    vendor = next((name for name in _MODELS if os.getenv(vendor_key_variables()[name], "").strip()), None)
    model = f"provider: {vendor}\n    model: {_MODELS[vendor]}" if vendor else _LOCAL_MODEL
    path: Path = arguments.file
    try:
        if path.suffix.lower() not in (".yaml", ".yml"):
            if path.suffix and not path.is_dir():
                raise Invalid("The starter is YAML, so its name must end in .yaml or .yml.")
            path /= "board.yaml"
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(_STARTER.format(providers="" if vendor else _LOCAL, model=model))
    except FileExistsError as error:
        raise Invalid(f"`{error.filename}` exists, and is left as it is. Give another name.") from None
    except OSError as error:
        raise Invalid(f"`{path}` cannot be written: {error.strerror}.") from None
    print(f"Wrote {path}. Run it with: proofboard run {shlex.quote(str(path))}", file=sys.stderr)
    if not vendor and not importlib.util.find_spec("ctranslate2"):
        print("Its model needs Proofboard's `local` extra, which is not installed.", file=sys.stderr)
