"""How a board file's unquoted values are read, by where they stand."""

from typing import Annotated, Any

from pydantic import AfterValidator

from app.core.jsontext import Json
from app.files.yamltext.unquoted import as_typed, meaning, resolved


def as_setting(value: Json) -> Json:
    """Plain JSON, in which `0.70` is a number."""
    return resolved(value, meaning)


def as_words(value: Json) -> Json:
    """A value, or a list's values, as text; anything nested deeper as a setting."""
    if isinstance(value, list):
        return [str(item) if isinstance(item, str) else as_setting(item) for item in value]
    return str(value) if isinstance(value, str) else as_setting(value)


Setting = Annotated[Any, AfterValidator(as_setting)]
AsTyped = Annotated[Any, AfterValidator(as_typed)]
