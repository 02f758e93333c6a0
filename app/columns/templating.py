"""A column's `template`: the language that its messages, turns, simulated user and tool results are in."""

from collections.abc import Iterable, Iterator

from app.columns.config import PLACEHOLDER_ROLE, ColumnConfig
from app.core.errors import Invalid, within
from app.core.jinja import rendering
from proofboard.rendering import templates

JINJA = "jinja"


def names_in(config: ColumnConfig, sources: Iterable[str]) -> list[str]:
    """The distinct variables of some of the column's templates, in order."""
    found = (
        rendering.variables(one) if config.template else templates.parse(one).variables for one in sources
    )
    return list(dict.fromkeys(name for names in found for name in names))


def check_templates(config: ColumnConfig) -> None:
    """Refuse one that does not parse. The simulated user is checked as a column of its own."""
    if config.template is None:
        return
    if config.template != JINJA:
        raise Invalid(
            f"`template` is `{JINJA}`, or left out for plain `{{{{variables}}}}`.", field=["template"]
        )
    for field, source in _sources(config):
        if isinstance(source, str):
            with within(*field):
                rendering.variables(source)


def _sources(config: ColumnConfig) -> Iterator[tuple[tuple[str | int, ...], object]]:
    for place, message in enumerate(config.messages):
        if message["role"] != PLACEHOLDER_ROLE:
            yield ("messages", place, "content"), message.get("content")
    if isinstance(config.turns, list):
        yield from ((("turns", place), turn) for place, turn in enumerate(config.turns))
    if isinstance(config.tool_results, dict):
        yield from ((("tool_results", name), result) for name, result in config.tool_results.items())
