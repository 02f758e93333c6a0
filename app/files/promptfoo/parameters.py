"""A model provider's `config` as a column's `params`, `tools` and `response_format`."""

import re

from app.core.errors import Invalid, did_you_mean
from app.core.jsontext import Json
from app.files.promptfoo import connections
from app.files.promptfoo.entries import Entry, Unsupported
from app.files.promptfoo.nunjucks import has_tags, with_strings
from app.files.promptfoo.providers import Provider
from app.files.promptfoo.reading import Reading
from app.files.promptfoo.vendors import Vendor
from app.providers.wire.validation import check_params, check_response_format, check_tools

# Where promptfoo sends no bound. A call needs one to be estimated, and reasoning counts towards it.
UNBOUNDED_TOKENS = 8192

_SAME = """temperature top_p top_k seed stop max_tokens presence_penalty frequency_penalty reasoning_effort
tool_choice parallel_tool_calls verbosity user metadata store service_tier prompt_cache_key safety_identifier
thinking thinkingConfig safetySettings responseMimeType responseSchema truncation tools response_format
system"""
_NAMES = {name: name for name in _SAME.split()} | {
    **dict.fromkeys(("max_completion_tokens", "max_output_tokens", "maxOutputTokens"), "max_tokens"),
    **dict.fromkeys(("num_predict", "max_gen_len"), "max_tokens"),
    **dict.fromkeys(("stop_sequences", "stopSequences"), "stop"),
    **dict.fromkeys(("instructions", "systemInstruction"), "system"),
    "topP": "top_p",
    "topK": "top_k",
    "random_seed": "seed",
    "effort": "reasoning_effort",
    "output_format": "response_format",
}
_PASSED_ON = ("passthrough", "extra_body")
_SPREAD = ("generationConfig", "inferenceConfig", "reasoning")
_READ_ELSEWHERE = (
    *connections.KEYS,
    "model",
    "omitDefaults",
    "stream",
    "basePath",
    "anthropic_version",
    "isReasoningModel",
)
_HARMLESS = ("maxRetries", "showThinking", "linkedTargetId", "timeout", "timeoutMs", "keep_alive")
_REASONING = re.compile(r"(^|/|ft:)(o[134]|gpt-[5-9])")
_CLAUDE_WITHOUT_SAMPLING = re.compile(r"claude-(opus-4-[78]|mythos|[a-z]+-([5-9]|\d\d)\b)")


def _tool(tool: Json) -> Json:
    """From Anthropic's form, or that of OpenAI's Responses."""
    if not (isinstance(tool, dict) and "name" in tool and tool.get("type", "function") == "function"):
        return tool
    function = {"parameters" if key == "input_schema" else key: one for key, one in tool.items()}
    return {"type": "function", "function": {key: one for key, one in function.items() if key != "type"}}


def _tool_choice(choice: Json) -> Json:
    if isinstance(choice, dict) and "name" in choice:
        return {"type": "function", "function": {"name": choice["name"]}}
    if isinstance(choice, dict) and list(choice) == ["type"]:
        return "required" if choice["type"] == "any" else choice["type"]
    return choice


def _response_format(given: Json) -> Json:
    if isinstance(given, dict) and "schema" in given:
        schema = {"name": "response"} | {key: one for key, one in given.items() if key != "type"}
        return {"type": "json_schema", "json_schema": schema}
    return given


def _value(name: str, key: str, entry: Entry, reading: Reading) -> Json:
    def refuse_template(text: str) -> None:
        if has_tags(text) and name != "system":
            raise Unsupported(key, entry, "A column's settings are the same for every row.")

    with entry.placing():
        value = reading.files.included(reading.environment.filled(entry.value))
    with_strings(value, refuse_template)
    try:
        if name == "tools":
            listed = [one for item in entry.holding(value).listed() for one in item.listed()]
            check_tools(value := [_tool(one.value) for one in listed])
        elif name == "response_format":
            check_response_format(value := _response_format(value))
        elif name == "system" and not isinstance(value, str):
            raise Invalid("It must be text.")
        elif name != "system":
            value = _tool_choice(value) if name == "tool_choice" else value
            check_params({name: value}, reading.files.limits)
    except Invalid as refusal:
        raise Unsupported(key, entry, refusal.message) from None
    return value


def _given(config: dict[str, Entry], reading: Reading) -> dict[str, Json]:
    given: dict[str, Json] = {}
    for key, entry in config.items():
        if key in _NAMES:
            given[_NAMES[key]] = _value(_NAMES[key], key, entry, reading)
        elif key in _SPREAD:
            given |= _given(entry.fields(), reading)
        elif key in _PASSED_ON:
            for own, one in entry.fields().items():
                name = _NAMES.get(own, own)
                given[name] = _value(name, own, one, reading)
        elif key in _HARMLESS:
            reading.note(key, entry, "It has no counterpart.", harmless=True)
        elif key not in _READ_ELSEWHERE:
            advice = did_you_mean(key, _NAMES) or " To send it as a parameter, put it under `passthrough`."
            raise Unsupported(key, entry, f"Proofboard has no such setting.{advice}")
    return given


def _with_defaults(
    params: dict[str, Json], provider: Provider, vendor: Vendor, model: str, reading: Reading
) -> None:
    """What promptfoo adds to a request, and what it leaves out for models that would refuse it."""
    is_claude = "claude" in model and vendor.kind != "openai"
    prefix, unbounded = "ANTHROPIC" if is_claude else "OPENAI", ("gemini", "vertex", "ollama", "litellm")
    omits = provider.setting("omitDefaults").value or (vendor.name in unbounded and not is_claude)
    thinks = isinstance(params.get("thinking"), dict) and params["thinking"].get("type") != "disabled"
    reasons = bool(_REASONING.search(model) or provider.setting("isReasoningModel").value)
    for name in () if vendor.name in unbounded else ("temperature", "max_tokens"):
        text = reading.environment.setting(f"{prefix}_{name.upper()}")
        if re.fullmatch(r"\d{1,9}(\.\d+)?", text):
            params.setdefault(name, float(text) if "." in text else int(text))
    if omits or reasons or thinks:
        params.setdefault("max_tokens", UNBOUNDED_TOKENS)
    if not omits and vendor.name != "mistral":
        params.setdefault("temperature", 0)
    no_sampling = is_claude and _CLAUDE_WITHOUT_SAMPLING.search(model)
    if reasons or thinks or no_sampling or (is_claude and "top_p" in params):
        params.pop("temperature", None)
    for name in ("top_p", "top_k") if no_sampling else ():
        params.pop(name, None)


def model_settings(provider: Provider, vendor: Vendor, model: str, reading: Reading) -> dict[str, Json]:
    """Keys of a column. `system` is a template, which goes before the prompt's messages."""
    params = _given(provider.config, reading)
    apart: dict[str, Json] = {
        key: params.pop(key) for key in ("system", "tools", "response_format") if key in params
    }
    _with_defaults(params, provider, vendor, model, reading)
    return {"params": params, **apart}
