"""Templates bind the row's input, `output`, `expected_output`, `metadata`, `sent_prompt` and `context`."""

from collections.abc import Collection, Iterable

from app.core.jsontext import Json, as_text
from app.scorers.checks.acceptable import shown_together
from app.scorers.checks.bounds import RENDERED_CHARACTERS, check_size
from app.scorers.checks.grades import Subject
from app.scorers.checks.jsonreading import RowText
from proofboard.rendering import templates

EXPECTED_OUTPUT = "{{expected_output}}"
ALWAYS_BOUND = frozenset({"input", "output", "expected_output", "metadata", "sent_prompt"})


def named(sources: Iterable[str]) -> list[str]:
    """The distinct variables of these templates, in order."""
    return list(dict.fromkeys(name for source in sources for name in templates.parse(source).variables))


def bind(subject: Subject, wanted: Collection[str] = ()) -> templates.Bindings:
    """`sent_prompt` takes rendering, so it is there only if it is `wanted`."""
    case = subject.case
    metadata = {} if case.metadata is None else case.metadata
    extra = {"output": subject.output, "expected_output": shown_together(case), "metadata": metadata}
    if "sent_prompt" in wanted:
        extra["sent_prompt"] = subject.prompt
    if subject.context is not None:
        extra["context"] = subject.context
    if subject.hidden and isinstance(case.input, dict) and "input" not in case.input:
        extra["input"] = templates.without(case.input, subject.hidden)
    return templates.Bindings(case.input, extra)


def render(source: str, subject: Subject) -> str:
    if "{{" not in source:
        return source
    if source == EXPECTED_OUTPUT:
        return as_text(shown_together(subject.case))
    template = templates.parse(source)
    bindings, size = bind(subject, template.variables), 0
    for name in template.variables:
        size += len(as_text(bindings[name]))
        check_size(size, RENDERED_CHARACTERS, "characters in a filled template")
    return template.render(bindings)


def strings_in(value: Json) -> list[str]:
    """The templates of a JSON value: every string in it but its keys."""
    if isinstance(value, dict | list):
        items = value.values() if isinstance(value, dict) else value
        return [source for item in items for source in strings_in(item)]
    return [value] if isinstance(value, str) else []


def render_json(value: Json, subject: Subject) -> Json:
    """Fill every string of a JSON value. One that is a lone variable keeps that variable's type."""
    if isinstance(value, dict):
        return {key: render_json(item, subject) for key, item in value.items()}
    if isinstance(value, list):
        return [render_json(item, subject) for item in value]
    if not isinstance(value, str):
        return value
    template = templates.parse(value)
    if template.texts == ("", ""):
        found = bind(subject, template.variables)[template.variables[0]]
        return RowText(found) if isinstance(found, str) else found
    return render(value, subject)
