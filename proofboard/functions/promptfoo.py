"""The columns that stand for promptfoo's HTTP, Python, JavaScript and `exec:` providers, and its `webhook`.

A row's input is the test's variables. Under `_rendered` it also has, by each column's `params["rendered"]`,
a `prompt` with any HTTP `request`, or an `output` that is given beforehand. It runs on Python 3.9.
"""

from __future__ import annotations

import asyncio
import functools
import importlib.util
import inspect
import json
import os
import random
import re
import subprocess
import sys
import time
import urllib.error
import urllib.parse
import urllib.request
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from proofboard.functions.definitions import RENDERED
from proofboard.functions.values import Answer

_SECONDS = 120
_RETRIES = 4
# For all the waits of one call, so that it ends within its column's or its script's timeout.
_WAITING_SECONDS = 45
_MOST_BYTES = 32 * 1024 * 1024
_VARIABLE = re.compile(r"\{\{env\.(\w+)\}\}")
# Such as `json.choices[0].text`, which needs no Node.
_PATH = re.compile(r"json(\??\.[A-Za-z_]\w*|\[\d+\])*")
_COLOUR = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")
_CALL_PROVIDER = """
let made = await import(require("node:url").pathToFileURL(file).href);
while (made.default) made = made.default;
const isClass = made.prototype?.callApi || /^class\\b/.test(made);
if (typeof made === "function" && !isClass) return made(prompt, context);
return (typeof made === "function" ? new made(options) : made).callApi(prompt, context);
"""


class ProviderError(Exception):
    # A traceback then leaves out this module's name, which would crowd the cause out of a short message.
    __module__ = "builtins"


def _filled(value: Any, values: dict[str, str]) -> Any:
    if isinstance(value, dict):
        return {key: _filled(item, values) for key, item in value.items()}
    if isinstance(value, list):
        return [_filled(item, values) for item in value]
    return (
        _VARIABLE.sub(lambda found: values.get(found[1], found[0]), value)
        if isinstance(value, str)
        else value
    )


def _redacted(text: str, values: dict[str, str]) -> str:
    """A short value is more likely a word of the answer than a secret."""
    for value in sorted((one for one in values.values() if len(one) >= 8), key=len, reverse=True):
        text = text.replace(value, "[redacted]")
    return text


def _answer(response: Any, values: dict[str, str]) -> Answer:
    """Of promptfoo's `{output, error, tokenUsage, cost}`."""
    if not isinstance(response, dict):
        raise ProviderError("It must return an object with `output` or `error`.")
    if response.get("error") or response.get("output") is None:
        raise ProviderError(str(response.get("error") or "It gave no output."))
    output, tokens = response["output"], response.get("tokenUsage") or {}
    usage = {"input_tokens": tokens.get("prompt"), "output_tokens": tokens.get("completion")}
    if isinstance(output, str):
        output = _redacted(output, values)
    elif _redacted(text := json.dumps(output, default=str), values) != text:
        output = _redacted(text, values)
    return Answer(output, usage=usage if any(usage.values()) else None, cost=response.get("cost"))


def _column(call: Callable[[Any, Any, Any], Any]) -> Callable[[Any, Any], Answer]:
    """`call` takes what the row has for it, the `params` and promptfoo's `context`, and gives a response."""

    def column(input: Any, params: Any) -> Answer:
        given = input.get(RENDERED, {}).get(params["rendered"])
        if given is None:
            raise ProviderError(f"The row has no `{RENDERED}.{params['rendered']}`. Import the file again.")
        if "output" in given:
            return Answer(given["output"])
        if unset := [name for name in params.get("env", ()) if name not in os.environ]:
            raise ProviderError(f"Set {' and '.join(unset)}.")
        values = {name: os.environ[name] for name in params.get("env", ())}
        variables = {name: value for name, value in input.items() if name != RENDERED}
        context = {"vars": variables, "test": {"vars": variables}, "prompt": params.get("prompt", {})}
        sent = _with_values(given["request"], values) if "request" in given else given.get("prompt")
        try:
            return _answer(call(sent, _filled(params, values), context), values)
        except (ProviderError, OSError, ValueError) as error:
            if (message := _redacted(str(error), values)) == str(error):
                raise
        # Outside the handler, so that its traceback does not quote the first error.
        raise ProviderError(message)

    return column


def _with_values(request: dict[str, Any], values: dict[str, str]) -> dict[str, Any]:
    is_json = "json" in request["headers"].get("content-type", "")
    in_body = {name: json.dumps(value)[1:-1] for name, value in values.items()} if is_json else values
    return {key: _filled(value, in_body if key == "body" else values) for key, value in request.items()}


def _on_node(script: dict[str, str], **arguments: Any) -> Any:
    command = ["node", str(Path(__file__).with_name("script_process.cjs"))]
    call = {"id": "1", "script": script, "arguments": arguments, "unwrap": True}
    try:
        process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    except FileNotFoundError:
        raise ProviderError("JavaScript needs Node.js, and `node` is not on the PATH.") from None
    with process:
        assert process.stdin and process.stdout
        process.stdin.write(json.dumps(call).encode() + b"\n")
        process.stdin.flush()
        reply = json.loads(process.stdout.readline() or b'{"error": "Node.js ended without an answer."}')
    if "error" in reply:
        raise ProviderError(reply["error"])
    return reply["output"].get("value")


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    """A redirect would take the headers' secrets to another address."""

    def redirect_request(self, *_: Any, **__: Any) -> None:
        return None


def _send(request: dict[str, Any]) -> tuple[int, dict[str, str], str]:
    url = urllib.parse.quote(request["url"], safe="%/:?=&#+!$,;'@()*[]~")
    if not url.startswith(("http://", "https://")):
        raise ProviderError("The `url` must start with http:// or https://.")
    if request.get("query"):
        url += ("&" if "?" in url else "?") + urllib.parse.urlencode(request["query"])
    body = request["body"].strip().encode() if "body" in request else None
    sent = urllib.request.Request(url, body, request["headers"], method=request["method"])
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}), _NoRedirects)
    try:
        reply = opener.open(sent, timeout=_SECONDS)
    except urllib.error.HTTPError as refused:
        reply = refused
    except urllib.error.URLError as error:
        raise ProviderError(f"{sent.host} cannot be reached: {error.reason}") from None
    with reply:
        data = reply.read(_MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise ProviderError(f"The reply is over the limit of {_MOST_BYTES:,} bytes.")
    headers = {name.lower(): value for name, value in reply.headers.items()}
    return reply.status, headers, data.decode(errors="replace")


def _send_patiently(request: dict[str, Any], retries: int) -> tuple[int, dict[str, str], str]:
    """Only a rate limit is retried: after any other failure, the server may have acted on the request."""
    waited = 0.0
    for attempt in range(retries):
        status, headers, _ = reply = _send(request)
        asked = headers.get("retry-after", "")
        # The spread keeps the calls that were refused together from coming back together.
        seconds = (int(asked) if asked.isdecimal() else 2 ** min(attempt + 1, 5)) * random.uniform(1, 1.25)
        if status != 429 or (waited := waited + seconds) > _WAITING_SECONDS:
            return reply
        time.sleep(seconds)
    return _send(request)


def webhook(output: Any, context: Any) -> dict[str, Any]:
    """The assertion, as a script. Its `config` has the `url`, and whether it is `negated`."""
    body = {"output": output, "context": {"prompt": context["prompt"], "vars": context["vars"]}}
    request = {"url": context["config"]["url"], "method": "POST", "body": json.dumps(body)}
    status, _, text = _send_patiently({**request, "headers": {"content-type": "application/json"}}, _RETRIES)
    if not 200 <= status < 300:
        raise ProviderError(f"The webhook answered with the status {status}: {text[:500]}")
    reply = None
    with suppress(ValueError):
        reply = json.loads(text)
    if not (isinstance(reply, dict) and isinstance(passed := reply.get("pass"), bool)):
        raise ProviderError(f"The webhook's reply has no `pass` that is true or false: {text[:500]}")
    score, negated = reply.get("score", int(passed)), context["config"]["negated"]
    if type(score) not in (int, float) or not 0 <= score <= 1:
        raise ProviderError("The webhook's `score` must be a number from 0 to 1.")
    reason = str(reply.get("reason") or f"The webhook returned {json.dumps(passed)}.")
    return {"pass": passed != negated, "score": 1 - score if negated else score, "reason": reason}


@_column
def http(request: dict[str, Any], params: Any, context: Any) -> Any:
    status, headers, text = _send_patiently(request, params.get("retries", _RETRIES))
    if not (_on_node(params["accept"], status=status) if "accept" in params else 200 <= status < 300):
        raise ProviderError(f"The server answered with the status {status}: {text[:500]}")
    value = None
    with suppress(ValueError):
        value = json.loads(text)
    if "transform" not in params:
        return {"output": text if value in (None, "", 0) else value}
    if _PATH.fullmatch(code := params["transform"].get("code", "").strip()) and ".length" not in code:
        try:
            for key, index in re.findall(r"\.(\w+)|\[(\d+)\]", code):
                value = value[key or int(index)]  # type: ignore[index]
        except (LookupError, TypeError):
            raise ProviderError(f"The reply has no `{code}`: {text[:500]}") from None
    else:
        response = {"data": text, "status": status, "headers": headers}
        value = _on_node(params["transform"], json=value, text=text, context={"response": response})
    return value if isinstance(value, dict) and value.keys() & {"output", "error"} else {"output": value}


@functools.cache
def _module(file: str) -> Any:
    path = Path(file).absolute()
    sys.path.insert(0, str(path.parent))
    spec = importlib.util.spec_from_file_location(path.stem, path)
    assert spec and spec.loader
    module = sys.modules[path.stem] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@_column
def python(prompt: str, params: Any, context: Any) -> Any:
    function = getattr(_module(params["file"]), params.get("function") or "call_api")
    response = function(prompt, params["options"], context)
    return asyncio.run(response) if inspect.iscoroutine(response) else response


@_column
def javascript(prompt: str, params: Any, context: Any) -> Any:
    arguments = {"prompt": prompt, "context": context, "options": params["options"], "file": params["file"]}
    return _on_node({"code": _CALL_PROVIDER}, **arguments)


@_column
def program(prompt: str, params: Any, context: Any) -> Any:
    command = [*params["command"], prompt, json.dumps(params["options"]), json.dumps(context)]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
    output, error = (
        _COLOUR.sub("", one.decode(errors="replace").strip()) for one in (done.stdout, done.stderr)
    )
    if done.returncode or (error and not output):
        return {"error": f"`{command[0]}` ended with the status {done.returncode}. {error[-1000:]}".strip()}
    return {"output": output}
