"""Checks of what we send against the types in the vendors' SDKs."""

import json
from functools import cache

from pydantic import TypeAdapter

_adapter = cache(TypeAdapter)


def as_typed(kind, value):
    """Pydantic drops the keys that a type lacks, and checks an iterable only as it is read."""
    return json.loads(json.dumps(_adapter(kind).validate_python(value), default=list))


def assert_sdk_accepts(call):
    """The SDK's type of the request has every key and value of its body."""
    if call.kind == "gemini":
        from google.genai import types

        # These models forbid unknown keys. The SDK's config also holds what it sends at the top level.
        rest = dict(call.body)
        types.GenerationConfig.model_validate(rest.pop("generationConfig"))
        for content in rest.pop("contents"):
            types.Content.model_validate_json(json.dumps(content))
        types.GenerateContentConfig.model_validate(rest)
        return
    if call.kind == "anthropic":
        from anthropic.types.message_create_params import MessageCreateParamsStreaming as Params
    elif call.kind == "responses":
        from openai.types.responses.response_create_params import ResponseCreateParamsStreaming as Params
    else:
        from openai.types.chat.completion_create_params import CompletionCreateParamsStreaming as Params
    assert as_typed(Params, call.body) == call.body
