"""The program that applies JSON Schemas for `schemas.py`: a question a line, an answer a line.

It runs by its path and imports nothing of ours, so that it starts quickly and stays small.
"""

import faulthandler
import json
import sys
from functools import lru_cache

import jsonschema_rs


@lru_cache(maxsize=32)
def _validator(schema: str) -> jsonschema_rs.Validator:
    return jsonschema_rs.validator_for(
        json.loads(schema), offline=True, validate_formats=True, pattern_options=jsonschema_rs.RegexOptions()
    )


def _fault(schema: str, instance: str | None) -> str | None:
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


def main(seconds: int) -> None:
    for line in sys.stdin:
        # Unlike a signal handler, this timer fires while native code holds the interpreter's lock.
        faulthandler.dump_traceback_later(seconds, exit=True)
        answer = _fault(*json.loads(line))
        faulthandler.cancel_dump_traceback_later()
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]))
