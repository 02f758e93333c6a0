"""Jinja's sandbox. A server loads this file in a child process, so it imports nothing of ours."""

import json
import threading
import time
import traceback
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from jinja2 import StrictUndefined, Template, TemplateSyntaxError, Undefined, UndefinedError, meta, nodes
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

_IMPORTING = (nodes.Extends, nodes.Include, nodes.Import, nodes.FromImport)
# An application's threads render at the same time.
_left = threading.local()


class _Over(Exception):
    """Its argument names the limit."""


def _as_json(value: Any, indent: int | None = None) -> str:
    return json.dumps(value, ensure_ascii=False, indent=indent, default=_listed)


def _listed(value: Any) -> list[Any]:
    """Filters such as `map` give iterators. Iterating over a missing variable raises its error."""
    if not isinstance(value, Iterable):
        raise TypeError(f"A {type(value).__name__} is no text, number, list or object")
    return list(value)


def _as_text(value: Any) -> str:
    """As in a plain template: text as it is, anything else as JSON."""
    return str(value) if isinstance(value, str | Undefined) else _as_json(value)


class _Sandbox(ImmutableSandboxedEnvironment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        """`order.items` is the row's field, where Jinja would give the dictionary's method."""
        if isinstance(obj, dict) and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)

    def call(self, context: Context, obj: Any, /, *args: Any, **kwargs: Any) -> Any:
        self._step()
        return super().call(context, obj, *args, **kwargs)

    def counted(self, items: Iterable[Any]) -> Iterator[Any]:
        for item in items:
            self._step()
            yield item

    def _step(self) -> None:
        _left.steps -= 1
        if _left.steps < 0:
            raise _Over("template_steps")


_sandbox = _Sandbox(undefined=StrictUndefined, finalize=_as_text, keep_trailing_newline=True)
# Jinja's own `tojson` escapes for HTML, and sorts keys.
_sandbox.filters.update(tojson=_as_json, counted=_sandbox.counted)
# One row must always give one prompt, since that is rendered again to be reused and shown.
del _sandbox.filters["random"], _sandbox.globals["lipsum"]


def _independent_of(name: str, body: list[nodes.Node]) -> Iterator[nodes.Node]:
    """What is rendered the same whatever `name` holds. After a statement that reads it, nothing is sure."""

    def reads(node: nodes.Node) -> bool:
        return any(
            isinstance(one, nodes.Name) and one.name == name for one in (node, *node.find_all(nodes.Name))
        )

    for node in body:
        if isinstance(node, nodes.Output):
            node.nodes = [one for one in node.nodes if not reads(one)]
        elif reads(node):
            return
        yield node


@lru_cache(maxsize=128)
def _compiled(source: str, unknown: str | None) -> tuple[Template, list[str]]:
    tree = _sandbox.parse(source)
    if unknown:
        tree.body = list(_independent_of(unknown, tree.body))
    for node in tree.find_all(_IMPORTING):
        raise TemplateSyntaxError("A template cannot include, import or extend another", node.lineno)
    for loop in list(tree.find_all(nodes.For)):
        loop.iter = nodes.Filter(loop.iter, "counted", [], [], None, None, lineno=loop.lineno)
    tree.set_environment(_sandbox)
    used = dict.fromkeys(node.name for node in tree.find_all(nodes.Name))
    undeclared = meta.find_undeclared_variables(tree)
    return _sandbox.from_string(tree), [name for name in used if name in undeclared]


def _rendered(template: Template, values: dict[str, Any], steps: int, characters: int) -> dict[str, Any]:
    _left.steps, pieces, began = steps, [], time.process_time()
    for piece in template.generate(values):
        pieces.append(piece)
        characters -= len(piece)
        if characters < 0:
            raise _Over("template_characters")
    return {"text": "".join(pieces), "seconds": time.process_time() - began}


def answer(source: str, unknown: str | None, *filling: Any) -> dict[str, Any]:
    try:
        template, variables = _compiled(source, unknown)
        return _rendered(template, *filling) if filling else {"variables": variables}
    except TemplateSyntaxError as error:
        return {"fault": error.message, "line": error.lineno}
    except MemoryError:
        raise
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        line = next((frame.lineno for frame in reversed(frames) if frame.filename == "<template>"), 1)
        kind = (
            "limit"
            if isinstance(error, _Over)
            else "missing"
            if isinstance(error, UndefinedError)
            else "fault"
        )
        return {kind: str(error)[:400], "line": line}
