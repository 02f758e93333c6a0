"""A board as YAML that `read_board_file` reads back the same."""

import base64
import json
from dataclasses import asdict
from decimal import Decimal

import yaml

from app.columns.config import CONVERSATION_FIELDS, PLACEHOLDER_ROLE
from app.core.cases import Case
from app.core.jsontext import Json
from app.core.names import unused_name
from app.files.boards.contents import BoardFile, FileColumn
from app.files.yamltext.unquoted import meaning

_TEXT_TAG = "tag:yaml.org,2002:str"
_NO_WRAPPING = 2**30


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def _text_node(dumper: _Dumper, text: str) -> yaml.Node:
    # YAML counts these as line breaks, and only escapes keep them apart from a line feed.
    if any(sign in text for sign in "\x85\u2028\u2029") or not isinstance(meaning(text), str):
        return dumper.represent_scalar(_TEXT_TAG, text, '"')
    return dumper.represent_scalar(_TEXT_TAG, text, "|" if "\n" in text else None)


def _number_node(dumper: _Dumper, number: float | Decimal) -> yaml.Node:
    """Spelt as JSON spells it, the only spelling that a row keeps as a number, and so without a tag."""
    text = f"{number:f}" if isinstance(number, Decimal) else json.dumps(number)
    return dumper.represent_scalar(dumper.resolve(yaml.ScalarNode, text, (True, False)), text)  # type: ignore[no-untyped-call]


_Dumper.add_representer(str, _text_node)
_Dumper.add_representer(float, _number_node)
_Dumper.add_representer(Decimal, _number_node)


def _given(entries: dict[str, Json]) -> dict[str, Json]:
    return {key: value for key, value in entries.items() if value is not None}


def _prompt_keys(messages: list[dict[str, Json]]) -> dict[str, Json]:
    roles = [message["role"] if message.keys() == {"role", "content"} else None for message in messages]
    if roles in (["user"], ["system", "user"]):
        return {"system": messages[0]["content"] if messages[1:] else None, "prompt": messages[-1]["content"]}
    entries = [
        {"from": entry["content"]} if entry["role"] == PLACEHOLDER_ROLE else entry for entry in messages
    ]
    return {"messages": entries or None}


def _column(column: FileColumn, taken: set[str]) -> dict[str, Json]:
    return _given(
        {
            # A file knows its columns by name, so unlike a board it cannot have one twice.
            "name": column.name and unused_name(column.name, taken),
            "from_prompt": column.from_prompt,
            "kind": column.kind,
            "provider": column.provider,
            "model": column.model,
            "template": column.template,
            **_prompt_keys(column.messages),
            "attachments": column.attachments or None,
            "params": column.params or None,
            "tools": column.tools,
            "response_format": column.response_format,
            "output": column.output,
            "target": column.target,
            **{name: getattr(column, name) for name in CONVERSATION_FIELDS},
            "options": column.options or None,
            "extract": column.extract,
        }
    )


def _row(case: Case) -> dict[str, Json]:
    return _given(asdict(case.with_scorers(None)) | {"scorers": case.scorers})


def board_file_text(board: BoardFile) -> str:
    """One self-contained file: prompts, schemas, rows and attachments are written in it."""
    column_names: set[str] = set()
    providers = {provider.name: _given({**asdict(provider), "name": None}) for provider in board.providers}
    scorers = [
        _given(
            {
                "kind": scorer.kind,
                "name": None if scorer.name == scorer.kind else scorer.name,
                **scorer.config,
            }
        )
        for scorer in board.scorers
    ]
    document = {
        "name": board.name,
        "description": board.description,
        "providers": providers or None,
        "columns": [_column(column, column_names) for column in board.columns],
        "scorers": scorers or None,
        "repeats": board.repeats if board.repeats != 1 else None,
        "budget": _given(asdict(board.budget)) if board.budget else None,
        "stop_when_decided": board.stop_when_decided or None,
        "margin": board.margin or None,
        "slice_by": board.slice_by or None,
        "rows": list(map(_row, board.cases)),
        "files": {
            key: base64.b64encode(data).decode()
            for key, data in board.files.items()
            if isinstance(data, bytes)
        }
        or None,
    }
    return as_yaml(_given(document))


def as_yaml(data: Json) -> str:
    """A board file's plain data, with every text and number spelt so that it is read back the same."""
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=_NO_WRAPPING)
