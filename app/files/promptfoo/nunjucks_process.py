"""The child process of `nunjucks.py`: Jinja's sandbox, with Nunjucks' filters and JavaScript's values."""

import json
import math
import re
import time
from collections.abc import Callable
from functools import lru_cache
from typing import Any
from urllib.parse import quote

from jinja2 import ChainableUndefined, Template, TemplateSyntaxError, Undefined, nodes
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import Cycler

_TAG = re.compile(r"\{%-?\s*raw\s*-?%\}.*?\{%-?\s*endraw\s*-?%\}|(\{\{.*?\}\}|\{%.*?%\})", re.DOTALL)
_SPELLING = re.compile(r"""("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|===|!==|\belseif\b""")
_JINJA_SPELLINGS = {"===": "==", "!==": "!=", "elseif": "elif"}
_ESCAPES = str.maketrans(
    {"&": "&amp;", '"': "&quot;", "'": "&#39;", "<": "&lt;", ">": "&gt;", "`": "&#96;", "\\": "&#92;"}
)
_SAME_FILTERS = "abs batch d default dictsort first float int last rejectattr selectattr sum wordcount"


class _Array(list[Any]):
    """In JavaScript an empty array or object is true."""

    def __bool__(self) -> bool:
        return True


class _Object(dict[str, Any]):
    def __bool__(self) -> bool:
        return True


def _value(value: Any) -> Any:
    if isinstance(value, dict):
        return _Object({key: _value(item) for key, item in value.items()})
    if isinstance(value, list):
        return _Array(map(_value, value))
    return int(value) if isinstance(value, float) and value.is_integer() and abs(value) < 1e21 else value


def _text(value: Any) -> str:
    """As JavaScript writes it, but for null and undefined, which Nunjucks leaves out."""
    if value is None or isinstance(value, Undefined):
        return ""
    if isinstance(value, bool | int | float):
        return json.dumps(_value(value))
    if isinstance(value, dict):
        return "[object Object]"
    return value if isinstance(value, str) else ",".join(map(_text, value))


def _dump(value: Any, spaces: int | None = None) -> str:
    if isinstance(value, Undefined):
        return ""
    return json.dumps(value, ensure_ascii=False, indent=spaces, separators=(",", ": " if spaces else ":"))


def _join(items: Any, separator: str = "", attribute: str | None = None) -> str:
    return separator.join(_text(item.get(attribute) if attribute else item) for item in items)


def _truncate(value: Any, length: int = 255, within_words: bool = False, end: str = "...") -> str:
    if len(text := _text(value)) <= length:
        return text
    space = -1 if within_words else text.rfind(" ", 0, length + 1)
    return text[: length if space < 0 else space] + end


def _indent(value: Any, width: int = 4, first: bool = False) -> str:
    text = _text(value)
    return text and " " * width * first + text.replace("\n", "\n" + " " * width)


def _round(number: float, digits: int = 0, method: str = "") -> Any:
    scaled = float(number) * 10**digits
    return (math.ceil(scaled) if method == "ceil" else math.floor(scaled + 0.5 * (not method))) / 10**digits


def _looped(items: Any, in_pairs: bool) -> Any:
    if isinstance(items, dict):
        return items.items() if in_pairs else ()
    return items or ()


_FILTERS: dict[str, Callable[..., Any]] = {
    "capitalize": lambda value: _text(value).capitalize(),
    "dump": _dump,
    "e": lambda value: _text(value).translate(_ESCAPES),
    "escape": lambda value: _text(value).translate(_ESCAPES),
    "indent": _indent,
    "join": _join,
    "length": lambda value: len(value or ""),
    "load": lambda text: _value(json.loads(text)),
    "looped": _looped,
    "lower": lambda value: _text(value).lower(),
    "replace": lambda value, old, new, most=-1: _text(value).replace(_text(old), _text(new), most),
    "reverse": lambda value: value[::-1],
    "round": _round,
    "safe": _text,
    "string": _text,
    "title": lambda value: " ".join(word.capitalize() for word in _text(value).split(" ")),
    "trim": lambda value: _text(value).strip(),
    "truncate": _truncate,
    "upper": lambda value: _text(value).upper(),
    "urlencode": lambda value: quote(_text(value), safe="!*'()"),
}
_METHODS: dict[str, Callable[..., Any]] = {
    "endsWith": str.endswith,
    "includes": lambda whole, part: part in whole,
    "join": lambda items, separator=",": _join(items, separator),
    "slice": lambda whole, start=0, end=None: whole[start:end],
    "split": lambda text, separator: text.split(separator) if separator else list(text),
    "startsWith": str.startswith,
    "toLowerCase": str.lower,
    "toUpperCase": str.upper,
    "trim": str.strip,
}


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"+"})

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, LoopContext | Cycler):
            return super().getattr(obj, attribute)
        return self.getitem(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(obj, dict) and _text(argument) in obj:
            return obj[_text(argument)]
        if isinstance(obj, str | list):
            if argument == "length":
                return len(obj)
            if argument in _METHODS:
                return lambda *arguments: _METHODS[argument](obj, *arguments)
            if _text(argument).isdecimal() and int(argument) < len(obj):
                return obj[int(argument)]
        return self.undefined(obj=obj, name=argument)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        numbers = isinstance(left, int | float) and isinstance(right, int | float)
        return left + right if numbers else _text(left) + _text(right)


_sandbox = _Sandbox(undefined=ChainableUndefined, finalize=_text, keep_trailing_newline=True)
_sandbox.filters = {name: _sandbox.filters[name] for name in [*_SAME_FILTERS.split(), "sort"]} | _FILTERS
_sandbox.globals = {name: _sandbox.globals[name] for name in ("range", "cycler", "joiner")} | {"null": None}


def _in_jinja(tag: re.Match[str]) -> str:
    return _SPELLING.sub(lambda word: word[1] or _JINJA_SPELLINGS[word[0]], tag[1]) if tag[1] else tag[0]


def _assigned(node: nodes.Node) -> list[str]:
    return [one.target.name for one in node.find_all(nodes.Assign) if isinstance(one.target, nodes.Name)]


@lru_cache(maxsize=128)
def _compiled(source: str) -> Template:
    tree = _sandbox.parse(_TAG.sub(_in_jinja, source))
    for node in tree.find_all((nodes.Extends, nodes.Include, nodes.Import, nodes.FromImport)):
        raise TemplateSyntaxError("A template cannot include, import or extend another", node.lineno)
    loops = list(tree.find_all(nodes.For))
    in_loops = {id(one) for loop in loops for one in loop.find_all(nodes.Assign)}
    outside = [one.target for one in tree.find_all(nodes.Assign) if id(one) not in in_loops]
    for loop in loops:
        # Nunjucks keeps the new value after the loop, and Jinja would quietly drop it.
        if any(isinstance(one, nodes.Name) and one.name in _assigned(loop) for one in outside):
            raise TemplateSyntaxError("A loop cannot `set` a variable from outside it", loop.lineno)
        in_pairs = nodes.Const(isinstance(loop.target, nodes.Tuple))
        loop.iter = nodes.Filter(loop.iter, "looped", [in_pairs], [], None, None, lineno=loop.lineno)
    for joined in list(tree.find_all(nodes.Concat)):
        joined.nodes = [nodes.Filter(one, "string", [], [], None, None) for one in joined.nodes]
    tree.set_lineno(1).set_environment(_sandbox)
    return _sandbox.from_string(tree)


def answer(source: str, variables: dict[str, Any], characters: int) -> dict[str, Any]:
    pieces, began = [], time.process_time()
    try:
        for piece in _compiled(source).generate(_value(variables)):
            pieces.append(piece)
            if (characters := characters - len(piece)) < 0:
                return {"too_long": True}
    except TemplateSyntaxError as error:
        return {"fault": f"Line {error.lineno} of the template: {error.message}"}
    except MemoryError:
        raise
    except Exception as error:
        return {"fault": f"The template failed: {str(error)[:400]}"}
    return {"text": "".join(pieces), "seconds": time.process_time() - began}
