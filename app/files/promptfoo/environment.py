"""The environment as a promptfoo file sees it: its own `env`, and of the user's what the user allows."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field

from app.core.errors import Invalid
from app.core.jsontext import Json
from app.files.promptfoo.nunjucks import Nunjucks, with_strings

_NAME = r"""\benv(?:\.(\w+)|\[['"](\w+)['"]\])"""
_IN_TAG = re.compile(r"\{\{[^{}]*+\}\}|\{%[^{}]*+\}")
_WHOLE = re.compile(rf"\{{\{{\s*{_NAME}\s*\}}\}}")


@dataclass(frozen=True, slots=True)
class Consent:
    """What the user lets a file do. Code can read any variable, so allowing it allows those too."""

    code: bool = False
    variables: tuple[str, ...] = ()
    python: str | None = None


def variable_named(template: Json) -> str | None:
    """NAME, where the template is just `{{ env.NAME }}`."""
    found = _WHOLE.fullmatch(template.strip()) if isinstance(template, str) else None
    return found and (found[1] or found[2])


def names_in(template: str) -> list[str]:
    tags = " ".join(_IN_TAG.findall(template)) if "env" in template else ""
    return [dotted or quoted for dotted, quoted in re.findall(_NAME, tags)]


@contextmanager
def exported(variables: Mapping[str, str]) -> Iterator[None]:
    """Sets them for the processes that are started meanwhile."""
    before = {name: os.environ.get(name) for name in variables}
    os.environ.update(variables)
    try:
        yield
    finally:
        for name, value in before.items():
            os.environ.pop(name) if value is None else os.environ.update({name: value})


@dataclass(slots=True)
class Environment:
    """`own` is the file's `env`, whose values may be templates. `withheld` has what it asked for in vain."""

    users: Mapping[str, str]
    consent: Consent
    own: dict[str, str] = field(default_factory=dict)
    withheld: dict[str, None] = field(default_factory=dict)
    nunjucks: Nunjucks = field(default_factory=Nunjucks)

    def allows(self, name: str) -> bool:
        return self.consent.code or name in self.consent.variables

    def of_user(self, name: str) -> str | None:
        """For a use that the file chose, such as a prompt or an address. It needs consent."""
        if name in self.users and not self.allows(name):
            self.withheld[name] = None
            return ""
        return self.users.get(name)

    def get(self, name: str) -> str | None:
        if name not in self.own:
            return self.of_user(name)
        template = self.own[name]
        values = {one: value for one in names_in(template) if (value := self.of_user(one)) is not None}
        return self.nunjucks.render(template, {"env": values}) if names_in(template) else template

    def setting(self, name: str, default: str = "") -> str:
        """One of promptfoo's own, such as PROMPTFOO_CSV_DELIMITER."""
        return self.own.get(name) or self.users.get(name) or default

    def render(self, source: str, variables: Mapping[str, Json]) -> str:
        values = {name: value for name in names_in(source) if (value := self.get(name)) is not None}
        return self.nunjucks.render(source, {"env": values, **variables})

    def filled(self, value: Json) -> Json:
        """With each `{{ env.NAME }}` filled in. Other tags stay, as do those of an unset variable."""

        def tag(found: re.Match[str]) -> str:
            names = names_in(found[0]) if found[0].startswith("{{") else []
            known = names and ("|" in found[0] or self.get(names[0]) is not None)
            return self.render(found[0], {}) if known else found[0]

        return with_strings(value, lambda text: _IN_TAG.sub(tag, text) if "env" in text else text)

    def require_consent(self, file_name: str) -> None:
        if self.withheld:
            raise Invalid(
                f"{file_name} reads {', '.join(self.withheld)} from your environment, and could send that "
                f"anywhere. If you trust it, add {' '.join(f'--allow-env {one}' for one in self.withheld)}.",
                code="ENV_NOT_ALLOWED",
            )
