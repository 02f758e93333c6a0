"""A pydantic model as a form: the schema that the page draws, and the words that refuse a wrong value."""

import inspect
from collections.abc import Sequence

from pydantic import BaseModel
from pydantic_core import ErrorDetails

from app.core.errors import Invalid, did_you_mean
from app.core.jsontext import Json


def description_of(kind: type) -> str:
    """Its docstring, on one line."""
    return " ".join((inspect.getdoc(kind) or "").split())


def form_schema(model: type[BaseModel], title: str, description: str) -> Json:
    """A flat schema in a form's order: what is particular to the model first, what it inherits last."""
    schema = model.model_json_schema()
    keys = {name: field.alias or name for name, field in model.model_fields.items()}
    order = [keys[name] for owner in model.__mro__ for name in inspect.get_annotations(owner) if name in keys]
    order.sort(key=lambda name: name not in schema.get("required", ()))
    properties = {name: _plain(schema["properties"][name]) for name in order if name in schema["properties"]}
    schema.pop("$defs", None)
    return {**schema, "title": title, "description": description, "properties": properties}


def _plain(field: dict[str, Json]) -> Json:
    """An optional field as its own type: leaving it out says the same as null."""
    if field.get("default", True) is not None:
        return field
    rest = {key: item for key, item in field.items() if key not in ("anyOf", "default")}
    return {**field.get("anyOf", [{}])[0], **rest}


def form_refusal(kind: str, model: type[BaseModel], faults: Sequence[ErrorDetails]) -> Invalid:
    # A misspelt key also leaves a required one missing, and the misspelling is the cause.
    fault = min(faults, key=lambda fault: fault["type"] != "extra_forbidden")
    key = ".".join(map(str, fault["loc"]))[:80]
    if fault["type"] == "extra_forbidden":
        known = list(form_schema(model, kind, "")["properties"])
        keys = f"Its keys are: {', '.join(known)}." if known else "It takes none."
        message = f"`{kind}` has no key `{key}`.{did_you_mean(key, known)} {keys}"
    elif fault["type"] == "missing":
        message = f"`{kind}` needs `{key}`."
    else:
        message = f"`{key}` of `{kind}`: {fault['msg']}."
    return Invalid(message, field=fault["loc"])
