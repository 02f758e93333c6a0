"""Calling a script that a board file names. Its host runs it, and only if that file has it."""

import re
from dataclasses import asdict

from app.core import jsontext, money
from app.core.errors import Invalid
from app.core.jsontext import Json
from app.providers.wire.messages import FunctionRequest, Reply
from app.scorers.checks.grades import Subject
from proofboard.functions.definitions import RENDERED, Language, Script, scripts_name

# The code of a call whose script threw, as opposed to one that hung or lost its host.
THREW = "FUNCTION_FAILED"
LANGUAGES: tuple[Language, ...] = ("javascript", "python")
_FILES: dict[Language, re.Pattern[str]] = {
    "javascript": re.compile(r"(.+?\.[cm]?[jt]s)(:.+)?"),
    "python": re.compile(r"(.+\.py):[\w.]+"),
}


def read_script(given: Json) -> Script:
    """From `{code, language}` or `{file}`. Text alone is JavaScript code."""
    keys = {"code": given} if isinstance(given, str) else given
    if not isinstance(keys, dict) or keys.keys() - {"code", "file", "language"}:
        raise Invalid("A script is JavaScript code, `{code: …, language: python}` or `{file: …}`.")
    code, file, language = keys.get("code"), keys.get("file"), keys.get("language") or "javascript"
    if language not in LANGUAGES:
        raise Invalid("`language` is `javascript` or `python`.", field=["language"])
    if isinstance(code, str) and code.strip() and file is None:
        return Script(language, code)
    if not isinstance(file, str) or code is not None:
        raise Invalid("A script needs either `code` or `file`.", field=["code"])
    for language, pattern in _FILES.items():
        if len(file) < 2_000 and pattern.fullmatch(file):
            return Script(language, file=file)
    raise Invalid(
        f"Name `checks.js`, `checks.js:function` or `checks.py:function`, not `{file[:80]}`.", field=["file"]
    )


def file_of(script: Script) -> str | None:
    """Without the function's name."""
    found = _FILES[script.language].fullmatch(script.file or "")
    return found[1] if found else None


def output_value(subject: Subject) -> Json:
    try:
        return jsontext.load(subject.output) if subject.is_json else subject.output
    except ValueError:
        # A file of earlier answers may have been edited.
        return subject.output


def script_request(script: Script, subject: Subject, **context: Json) -> FunctionRequest:
    """The names in its `context` are those that scripts written for promptfoo read."""
    case, name = subject.case, subject.origin.name
    variables = case.input if isinstance(case.input, dict) else {"input": case.input}
    variables = {key: value for key, value in variables.items() if key != RENDERED}
    metadata = case.with_scorers(None).metadata or {}
    cost = None if subject.cost_nanos is None else float(money.dollars_text(subject.cost_nanos))
    context = {
        "vars": variables,
        "prompt": subject.prompt,
        "test": {"vars": variables, "metadata": metadata, "expected_output": case.expected_output},
        "provider": {"id": name, "label": name},
        "providerResponse": {"output": output_value(subject), "cost": cost, "latencyMs": subject.latency_ms},
        **context,
    }
    arguments = {"output": output_value(subject), "context": context}
    return FunctionRequest(
        {"script": asdict(script), "arguments": arguments}, name=scripts_name(script.language)
    )


def returned(reply: Reply) -> Json:
    try:
        return jsontext.load(reply.text).get("value")
    except (ValueError, AttributeError):
        raise Invalid("The script's reply has no `value`.", code=THREW) from None
