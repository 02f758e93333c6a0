"""A YAML or JSON file that knows the line of each of its values, and checks them against a `Shape`."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import ClassVar, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic_core import PydanticCustomError

from app.core.errors import Invalid, Refusal, did_you_mean, within
from app.core.jsontext import Json
from app.core.limits import Limits
from app.files.rows.decoding import decode
from app.files.yamltext.tree import Steps, TreeBuilder, json_as_yaml

_JSON_OBJECT = re.compile(r'\s*+\{\s*+"')
_WANTED = {
    "model_type": "keys and values",
    "dict_type": "keys and values",
    "list_type": "a list",
    "string_type": "text",
    "bool_type": "true or false",
    "bool_parsing": "true or false",
    "int_type": "a whole number",
    "int_parsing": "a whole number",
    "float_type": "a number",
    "float_parsing": "a number",
    "decimal_type": "a number",
    "decimal_parsing": "a number",
}


class Shape(BaseModel):
    """A part of a document. A key without a value counts as left out.

    A `str` field gets the text as it was typed. For any JSON use `Setting` or `AsTyped` of `scalars`.
    `hints` explains keys that people may expect but that do not exist.
    """

    model_config = ConfigDict(defer_build=True, allow_inf_nan=False)
    hints: ClassVar[dict[str, str]] = {}

    @model_validator(mode="before")
    @classmethod
    def _known_keys_only(cls, given: Json) -> Json:
        if not isinstance(given, dict):
            return given
        if cls.model_config.get("extra") != "allow":
            known = [field.alias or name for name, field in cls.model_fields.items()]
            for key in given:
                if key not in known:
                    advice = f" {cls.hints[key]}" if key in cls.hints else did_you_mean(key, known)
                    text = f"There is no key `{key[:80]}` here.{advice} The keys are: {', '.join(known)}."
                    raise PydanticCustomError("unknown_key", "Unknown key", {"key": key, "text": text})
        return {key: value for key, value in given.items() if value is not None}


Model = TypeVar("Model", bound=BaseModel)


@dataclass(frozen=True, slots=True)
class Document:
    """In `data` every unquoted value but null is still text: see `app.files.boards.scalars`."""

    name: str
    data: Json
    lines: dict[Steps, int]
    guessed_encoding: bool = False

    def place(self, path: Sequence[str | int]) -> str:
        """Such as "board.yaml, line 14". A path that the file lacks gets the line of its nearest parent."""
        steps = tuple(map(str, path))
        while steps not in self.lines:
            steps = steps[:-1]
        return f"{self.name}, line {self.lines[steps]}"

    @contextmanager
    def at(self, *path: str | int) -> Iterator[None]:
        """Give a refusal raised inside its place; its own `field` is taken as relative to `path`."""
        try:
            yield
        except Refusal as refusal:
            with within(*path, place=self.place((*path, *refusal.field))):
                raise

    def validate(self, model: type[Model]) -> Model:
        with self.at():
            return shaped(model, self.data)


def shaped(model: type[Model], value: Json) -> Model:
    """`value` as a model, or a refusal whose `field` is the path within it."""
    try:
        return model.model_validate(value)
    except ValidationError as error:
        fault = error.errors()[0]
    path = fault["loc"]
    if fault["type"] == "unknown_key":
        raise Invalid(fault["ctx"]["text"], field=(*path, fault["ctx"]["key"]))
    key = next((f"`{step[:80]}`" for step in reversed(path) if isinstance(step, str)), "This")
    subject = f"Each entry of {key}" if path and isinstance(path[-1], int) else key
    if fault["type"] == "missing":
        raise Invalid(f"{subject} is missing.", field=path)
    if fault["type"] in _WANTED:
        raise Invalid(f"{subject} must be {_WANTED[fault['type']]}.", field=path)
    reason = re.sub(r"^(Input|String|List) should", "must", fault["msg"])
    raise Invalid(f"{subject}{' ' if reason != fault['msg'] else ': '}{reason}.", field=path)


def read_bytes(path: Path, limits: Limits) -> bytes:
    try:
        limits.check("row_file_bytes", path.stat().st_size, f"bytes in `{path.name}`")
        with path.open("rb") as file:
            # A pipe has no size to check beforehand.
            data = file.read(limits.row_file_bytes + 1)
    except OSError as error:
        raise Invalid(f"The file `{path}` cannot be read: {error.strerror}.") from None
    limits.check("row_file_bytes", len(data), f"or more bytes in `{path.name}`")
    return data


def parse_document(text: str, name: str, limits: Limits) -> Document:
    builder = TreeBuilder(limits)
    is_json = name.lower().endswith(".json") or _JSON_OBJECT.match(text)
    try:
        return Document(name, builder.build(json_as_yaml(text) if is_json else text), builder.lines)
    except Refusal:
        with within(place=f"{name}, line {builder.line}"):
            raise


def load_document(path: Path, limits: Limits, encoding: str | None, option: str = "`encoding`") -> Document:
    """`option` is how the user can give the `encoding`."""
    data = read_bytes(path, limits)
    with within(place=path.name):
        text, guessed = decode(data, encoding, option)
    return replace(parse_document(text, path.name, limits), guessed_encoding=guessed)
