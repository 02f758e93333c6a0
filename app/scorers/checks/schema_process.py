"""Applies JSON Schemas for `schemas.py`, in a child process.

It imports nothing of ours, so that the process starts quickly and stays small.
"""

import json
from functools import lru_cache

import jsonschema_rs


@lru_cache(maxsize=32)
def _validator(schema: str) -> jsonschema_rs.Validator:
    return jsonschema_rs.validator_for(
        json.loads(schema), offline=True, validate_formats=True, pattern_options=jsonschema_rs.RegexOptions()
    )


def answer(schema: str, instance: str | None) -> str | None:
    """What is wrong with the schema or the instance, if anything."""
    try:
        validator = _validator(schema)
        if instance is not None:
            validator.validate(json.loads(instance))
    except jsonschema_rs.ValidationError as error:
        path = ".".join(map(str, error.instance_path))
        # The message quotes the value first and ends with the reason.
        message = (
            error.message if len(error.message) < 400 else f"{error.message[:150]}…{error.message[-200:]}"
        )
        return f"At `{path[:200]}`: {message}" if path else message
    except (ValueError, jsonschema_rs.ReferencingError) as error:
        return str(error)[:400]
    return None
