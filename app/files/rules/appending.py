"""Adds test cases to a rule file by inserting text, so that its comments and layout stay."""

import codecs
import json
import re
import shutil
import textwrap
from collections.abc import Sequence
from pathlib import Path
from tempfile import NamedTemporaryFile

import yaml

from app.core.errors import Invalid, Refusal
from app.core.jsontext import Json
from app.core.limits import Limits
from app.files.boards.document import parse_document, read_bytes
from app.files.rows.decoding import decode

_KEY = "test_cases"
_JSON_ONLY = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_STUCK = "The cases cannot be added without changing something else, as where an alias shares the list."


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        # These three end a line in YAML, and are read back as a line feed unless they are escaped.
        breaks = any(character in text for character in "\x85\u2028\u2029")
        style = (
            '"' if breaks else "|" if "\n" in text and not text.endswith("\n\n") and text.strip() else None
        )
        return self.represent_scalar("tag:yaml.org,2002:str", text, style or ('"' if "\n" in text else None))


_Dumper.add_representer(str, _Dumper.represent_text)


def as_yaml(cases: Sequence[Json], indent: int = 0) -> str:
    text = yaml.dump(list(cases), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=2**30)
    return textwrap.indent(text, " " * indent, lambda line: line != "\n")


def _as_flow(cases: Sequence[Json]) -> str:
    """Entries of a list that JSON and YAML both read."""
    text = ", ".join(json.dumps(case, ensure_ascii=False) for case in cases)
    return _JSON_ONLY.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def _entry(mapping: yaml.Node, key: str) -> tuple[yaml.Node, yaml.Node] | None:
    return next((pair for pair in mapping.value if pair[0].value == key), None)


def _end(text: str, node: yaml.Node) -> int:
    """Where its last value ends. The mark of a block itself lies past the comments that follow it."""
    while isinstance(node, yaml.CollectionNode) and not node.flow_style:
        node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
    end: int = node.end_mark.index
    return len(text[:end].rstrip(" \n")) if getattr(node, "style", None) in ("|", ">") else end


def _after_line(text: str, at: int, lines: str) -> str:
    end = text.find("\n", at) + 1
    return text[:end] + lines + text[end:] if end else f"{text}\n{lines}"


def _inserted(text: str, index: int, cases: Sequence[Json]) -> str:
    # The C parser counts bytes, and tabs in JSON are as good as spaces.
    root = yaml.compose(text.replace("\t", " "), yaml.SafeLoader)
    rules = root and _entry(root, "rules")
    if not rules:
        raise Invalid(_STUCK)
    rule, flow = rules[1].value[index], _as_flow(cases)
    indent = rule.value[0][0].start_mark.column
    if (entry := _entry(rule, _KEY)) is None:
        if rule.flow_style:
            at = rule.value[-1][1].end_mark.index
            return f'{text[:at]}, "{_KEY}": [{flow}]{text[at:]}'
        return _after_line(text, _end(text, rule), f"{' ' * indent}{_KEY}:\n{as_yaml(cases, indent + 2)}")
    listed = entry[1]
    if isinstance(listed, yaml.SequenceNode) and listed.value:
        if listed.flow_style:
            at = listed.value[-1].end_mark.index
            return f"{text[:at]}, {flow}{text[at:]}"
        before = text[: listed.value[-1].start_mark.index]
        dash = next(line for line in reversed(before.split("\n")) if line.lstrip().startswith("-"))
        return _after_line(text, _end(text, listed), as_yaml(cases, dash.index("-")))
    # It is `[]` or null.
    before, after = text[: listed.start_mark.index], text[listed.end_mark.index :]
    if rule.flow_style:
        return f"{before}[{flow}]{after}"
    return _after_line(before.rstrip(" ") + after, len(before.rstrip(" ")), as_yaml(cases, indent + 2))


def with_cases(
    text: str, name: str, statement: str, index: int, cases: Sequence[Json], limits: Limits
) -> str:
    """Refuses unless the new text reads as the old one with `cases` added to the rule at `index`."""
    wanted = json.loads(json.dumps(parse_document(text, name, limits).data))
    try:
        rule = wanted["rules"][index]
        if rule["statement"] != statement:
            raise Invalid("The rule has been edited or moved meanwhile.")
        # Unquoted values are read as text.
        typed = [
            {key: json.dumps(one) if isinstance(one, bool) else one for key, one in case.items()}
            for case in cases
        ]
        rule[_KEY] = [*(rule.get(_KEY) or ()), *typed]
        edited = _inserted(text, index, cases)
    except (LookupError, TypeError, StopIteration, yaml.YAMLError):
        raise Invalid(_STUCK) from None
    try:
        if parse_document(edited, name, limits).data == wanted:
            return edited
    except Refusal:
        pass
    raise Invalid(_STUCK)


def append_cases(
    path: Path, statement: str, index: int, cases: Sequence[Json], limits: Limits, encoding: str | None = None
) -> None:
    """To the file as it is now, in one step. It keeps its line endings, and is saved as UTF-8."""
    data, target = read_bytes(path, limits), path.resolve()
    text = decode(data, encoding, "--encoding").text
    edited = with_cases(text, path.name, statement, index, cases, limits)
    edited = edited.replace("\n", "\r\n") if b"\r" in data else edited
    try:
        with NamedTemporaryFile(dir=target.parent, prefix=f".{target.name}.", delete=False) as file:
            file.write(edited.encode("utf-8-sig" if data.startswith(codecs.BOM_UTF8) else "utf-8"))
        shutil.copymode(target, file.name)
        Path(file.name).replace(target)
    except OSError as error:
        raise Invalid(f"The file cannot be written: {error.strerror}.") from None
