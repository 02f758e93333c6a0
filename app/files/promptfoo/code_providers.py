"""promptfoo's HTTP, Python, JavaScript and `exec:` providers, as columns that run with --allow-code.

They run `proofboard.functions.promptfoo`, which fills in `{{env.NAME}}` as it calls, so no secret is stored.
"""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from app.core.jsontext import Json
from app.core.names import unused_name
from app.files.boards.code import locate_code
from app.files.promptfoo.connections import CREDENTIAL
from app.files.promptfoo.entries import Entry, Unsupported
from app.files.promptfoo.environment import names_in, variable_named
from app.files.promptfoo.nunjucks import with_strings
from app.files.promptfoo.providers import Provider
from app.files.promptfoo.reading import Reading, Secret, script_in
from app.files.promptfoo.variables import compact
from app.scorers.checks.variables import strings_in

_MODULE = "proofboard.functions.promptfoo"
_TRANSFORMS = ("transformResponse", "responseParser")
_HTTP_KEYS = (
    "url",
    "method",
    "headers",
    "body",
    "queryParams",
    "auth",
    "validateStatus",
    "maxRetries",
    *_TRANSFORMS,
)


def _is_http(provider: Provider) -> bool:
    return provider.id in ("http", "https") or provider.id.startswith(("http://", "https://"))


@dataclass(frozen=True, slots=True)
class CodeProvider:
    """`keys` are its column's. An HTTP provider has a `request`, whose strings are templates."""

    keys: dict[str, Json]
    reading: Reading
    request: dict[str, Json] | None = None

    def given(self, prompt: str, variables: Mapping[str, Json]) -> dict[str, Json]:
        """What a row holds for it."""
        if self.request is None:
            return {"prompt": prompt}
        values = {**variables, "prompt": prompt}
        request = with_strings(self.request, lambda text: _rendered(text, values, self.reading))
        if "json" in request["headers"].get("content-type", "") and "body" in request:
            body = _parsed(request["body"]) if isinstance(request["body"], str) else request["body"]
            request["body"] = body if isinstance(body, str) else compact(with_strings(body, _parsed))
        return {"prompt": prompt, "request": request}


def _parsed(text: str) -> Json:
    """promptfoo sends a string that holds a JSON list or object as that value."""
    with suppress(ValueError, RecursionError):
        return json.loads(text) if text.lstrip().startswith(("{", "[")) else text
    return text


def _variables_in(templates: Json, reading: Reading) -> list[str]:
    """Those that are filled in later. One that is not set is left to a filter such as `default`."""
    environment, sources = reading.environment, strings_in(templates)
    known = {*environment.own, *environment.users}
    plain = {variable_named(tag) for source in sources for tag in re.findall(r"\{\{[^{}]*+\}\}", source)}
    return sorted({name for source in sources for name in names_in(source) if name in known or name in plain})


def _rendered(source: str, variables: Mapping[str, Json], reading: Reading) -> str:
    later = {
        name: f"{{{{env.{name}}}}}" for name in (_variables_in(source, reading) if "env" in source else ())
    }
    return reading.environment.nunjucks.render(source, {"env": later, **variables})


def _without_secrets(values: Json, provider: Provider, reading: Reading) -> Json:
    """A credential that is written in the file reaches the code in a variable, and so stays off the board."""
    if not isinstance(values, dict):
        return values
    kept = {}
    for key, value in values.items():
        if isinstance(value, str) and value and CREDENTIAL.search(key) and "{{" not in value:
            known = (name for name, secret in reading.variables.items() if secret.value == value)
            name = next(known, None) or unused_name("PROOFBOARD_CREDENTIAL", set(reading.variables))
            reading.variables[name] = Secret(value, f"the `{key}` in {provider.entry.place}")
            value = f"{{{{env.{name}}}}}"
        kept[key] = _without_secrets(value, provider, reading)
    return kept


def _script(entry: Entry, reading: Reading) -> dict[str, Json]:
    script = reading.script(entry.text(), "get_transform")
    if script.language != "javascript":
        raise Unsupported(entry.path[-1], entry, "It must be JavaScript.")
    return {"file": script.file} if script.file else {"code": script.code}


def _authorized(provider: Provider) -> tuple[dict[str, Json], dict[str, Json]]:
    """The headers and the query that its `auth` adds."""
    auth = provider.setting("auth")
    if auth["type"].value == "bearer":
        return {"authorization": f"Bearer {auth['token'].text()}"}, {}
    if auth["type"].value == "api_key":
        given = {auth["keyName"].text(): auth["value"].text()}
        return ({}, given) if auth["placement"].value == "query" else (given, {})
    if auth:
        raise Unsupported("auth", auth, "Only the types `bearer` and `api_key` are read.")
    return {}, {}


def _http(provider: Provider, reading: Reading) -> CodeProvider:
    for key, entry in provider.config.items():
        if key not in _HTTP_KEYS:
            raise Unsupported(key, entry, f"An HTTP provider takes only {', '.join(_HTTP_KEYS)}.")
    url = provider.setting("url").text() or provider.id
    if url in ("http", "https"):
        raise provider.entry.refusal("An HTTP provider needs a `url` in its `config`.")
    method, body = (
        provider.setting("method").text() or "GET",
        reading.files.included(provider.setting("body").value),
    )
    headers, query = _authorized(provider)
    headers |= {key: one.text() for key, one in provider.setting("headers").fields().items()}
    query |= {key: one.text() for key, one in provider.setting("queryParams").fields().items()}
    request = {
        "url": url,
        "method": method.upper(),
        "headers": {key.lower(): one for key, one in headers.items()},
    }
    request |= {"query": query} if query else {}
    request = _without_secrets(request, provider, reading)
    if body is not None and request["method"] != "GET":
        usual = "application/x-www-form-urlencoded" if isinstance(body, str) else "application/json"
        if "json" not in request["headers"].setdefault("content-type", usual) and not isinstance(body, str):
            raise provider.setting("body").refusal("`body` must be text, unless its content type is JSON.")
        request["body"] = (
            _parsed(body) if isinstance(body, str) and "json" in request["headers"]["content-type"] else body
        )
    params: dict[str, Json] = {"env": _variables_in(request, reading)}
    if entry := provider.setting("transformResponse") or provider.setting("responseParser"):
        params["transform"] = _script(entry, reading)
    if entry := provider.setting("maxRetries"):
        if type(entry.value) is not int or entry.value < 0:
            raise entry.refusal("`maxRetries` must be a whole number, from 0.")
        params["retries"] = entry.value
    if entry := provider.setting("validateStatus"):
        params["accept"] = _script(entry, reading)
    return CodeProvider({"python": f"{_MODULE}:http", "params": params}, reading, request)


def _program(provider: Provider, function: str, params: dict[str, Json], reading: Reading) -> CodeProvider:
    config = {key: reading.files.included(entry.value) for key, entry in provider.config.items()}
    config = with_strings(
        _without_secrets(config, provider, reading),
        lambda text: _rendered(text, {}, reading) if names_in(text) else text,
    )
    if entry := provider.setting("pythonExecutable"):
        reading.note("pythonExecutable", entry, "Name the interpreter with --python.", harmless=True)
    options = {"id": provider.id, "config": config} | ({"label": provider.label} if provider.label else {})
    params |= {"options": options, "env": _variables_in(config, reading)}
    keys: dict[str, Json] = {"python": f"{_MODULE}:{function}", "params": params}
    if function == "python":
        # promptfoo makes one call at a time in each of its workers, so the code need not be thread-safe.
        keys["concurrency"] = 1
    return CodeProvider(keys, reading)


def code_provider(provider: Provider, reading: Reading) -> CodeProvider | None:
    """None for any other provider."""
    prefix, _, rest = provider.id.partition(":")
    with provider.entry.placing():
        if _is_http(provider):
            return _http(provider, reading)
        if prefix == "exec":
            words = re.findall(r"""([^\s"']+)|"([^"]*)"|'([^']*)'""", rest)
            return _program(provider, "program", {"command": ["".join(word) for word in words]}, reading)
        if not (script := script_in(rest if prefix == "python" else provider.id)):
            return None
        if prefix not in ("python", "file") and ":" in script[0]:
            return None
        locate_code(script[0], reading.files)
        function = "python" if script[0].endswith(".py") else "javascript"
        return _program(provider, function, {"file": script[0], "function": script[1]}, reading)
