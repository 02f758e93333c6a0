"""The part of JSON Schema that Claude can be held to, in a response format or a strict tool."""

from app.core.jsontext import Json

_FORMATS = ("date", "date-time", "time", "duration", "email", "hostname", "uri", "ipv4", "ipv6", "uuid")
_DEFINITIONS = ("$defs", "definitions")
_COMBINATIONS = {"anyOf": "anyOf", "oneOf": "anyOf", "allOf": "allOf"}


def accepted_schema(schema: Json) -> Json:
    """Objects are closed, and whatever Claude would refuse goes into the description, as in its SDK."""
    if not isinstance(schema, dict):
        return schema
    rest = dict(schema)
    kept = {name: _each(rest.pop(name)) for name in _DEFINITIONS if name in rest}
    if "$ref" in rest:
        return kept | {name: rest[name] for name in ("$ref", "description") if name in rest}

    def keep(name: str, allowed: object = True) -> None:
        if allowed and name in rest:
            kept[name] = rest.pop(name)

    keep("enum", isinstance(values := rest.get("enum"), list) and values and all(map(_is_scalar, values)))
    keep("const", _is_scalar(rest.get("const")))
    declared = rest.pop("type", "object" if "properties" in rest else None)
    if kept.keys() & {"enum", "const"}:
        declared = None
    if name := next((name for name in _COMBINATIONS if isinstance(rest.get(name), list)), None):
        kept[_COMBINATIONS[name]] = [accepted_schema(one) for one in rest.pop(name)]
    elif declared:
        kept["type"] = declared
    keep("description")
    keep("title")
    types = declared if isinstance(declared, list) else [declared]
    if "object" in types:
        rest.pop("additionalProperties", None)
        kept |= {"properties": _each(rest.pop("properties", {})), "additionalProperties": False}
        keep("required")
    keep("format", "string" in types and rest.get("format") in _FORMATS)
    if "array" in types and "items" in rest:
        kept["items"] = accepted_schema(rest.pop("items"))
    keep("minItems", "array" in types and rest.get("minItems") in (0, 1))
    if rest:
        wishes = "{" + ", ".join(f"{name}: {value}" for name, value in rest.items()) + "}"
        kept["description"] = f"{kept['description']}\n\n{wishes}" if "description" in kept else wishes
    return kept


def _each(schemas: Json) -> Json:
    if not isinstance(schemas, dict):
        return schemas
    return {name: accepted_schema(schema) for name, schema in schemas.items()}


def _is_scalar(value: Json) -> bool:
    return not isinstance(value, dict | list)
