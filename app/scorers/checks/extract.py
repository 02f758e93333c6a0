"""A column's `extract`: the part of an output that the scorers read."""

from collections.abc import Callable
from functools import partial

from app.core.errors import Invalid, LimitExceeded, did_you_mean, within
from app.core.jsontext import Json, as_text, storable
from app.scorers.checks.jsonreading import parse_fenced
from proofboard.rendering import templates

_USAGE = "`extract` is either {json: a dotted path} or {regex: a pattern, pick: first or last}."


def build_extractor(config: Json) -> Callable[[str], str | None]:
    """The function gives None where nothing can be extracted, and never raises."""
    ways = dict(config) if isinstance(config, dict) else {}
    pick = ways.pop("pick", "first") if "regex" in ways else "first"
    if len(ways) != 1:
        raise Invalid(_USAGE)
    if pick not in ("first", "last"):
        raise Invalid("`pick` is `first` or `last`.", field=["pick"])
    ((way, argument),) = ways.items()
    if way not in ("json", "regex"):
        raise Invalid(f"{_USAGE}{did_you_mean(str(way), ['json', 'regex'])}", field=[way])
    if way == "json" and type(argument) is int:
        argument = str(argument)
    if not isinstance(argument, str) or not argument.strip():
        raise Invalid(f"`{way}` needs text. {_USAGE}", field=[way])
    if way == "json":
        return partial(_at_path, argument.strip().removeprefix("$."))

    from app.scorers.checks.patterns import Pattern

    with within(way):
        return partial(_matched, partial(Pattern(argument).find, last=pick == "last"))


def _at_path(path: str, output: str) -> str | None:
    try:
        return storable(as_text(templates.find(parse_fenced(output), path)))
    except (ValueError, KeyError, RecursionError):
        return None


def _matched(find: Callable[[str], str | None], output: str) -> str | None:
    try:
        return find(output.strip())
    except LimitExceeded:
        return None
