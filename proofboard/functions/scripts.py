"""Scripts: short pieces of JavaScript or Python, and functions in files, which one program a language runs.

A call is `{"id", "script", "arguments"}`. The arguments go by name to inline code, and in order to a file's
function. The reply's `output` is `{"value": what it returned}`, or an `error` says what it threw.
"""

from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Any, Self

from proofboard.functions.background import BackgroundLoop
from proofboard.functions.definitions import (
    Function,
    FunctionError,
    Language,
    Script,
    Scripts,
    active_interpreter,
    scripts_name,
)
from proofboard.functions.pool import Pool
from proofboard.functions.processes import Launcher
from proofboard.functions.workers import Call

# Each call has a process to itself, so that one which hangs can be ended alone.
CONCURRENCY = 4
TIMEOUT_SECONDS = 60.0


def scripts_function(
    language: Language, scripts: Iterable[Script], folder: Path, python: str | None = None, **hosting: Any
) -> Function:
    """They run in `folder`. `python` is an interpreter, and `hosting` has keys of a `Function`."""
    here = Path(__file__).parent
    if language == "javascript":
        command: tuple[str, ...] = ("node", str(here / "script_process.cjs"))
    else:
        command = (python or active_interpreter(), "-u", str(here / "script_process.py"))
    code = Scripts(command, folder, language, frozenset(scripts))
    settings: dict[str, Any] = {"concurrency": CONCURRENCY, "timeout": TIMEOUT_SECONDS} | hosting
    return Function(scripts_name(language), "scorer", code, **settings)


class ScriptRunner:
    """Calls one script outside a run, from any thread. Entering and `call` raise `FunctionError`.

    with ScriptRunner(Script("javascript", "json.choices[0].text"), folder) as runner:
        output = runner.call(json=body, text=text, context=context)

    Inline JavaScript that is a function, such as `(json) => json.text`, is called with the same arguments.
    """

    def __init__(self, script: Script, folder: Path, python: str | None = None, **hosting: Any) -> None:
        self._script, self._launcher = script, Launcher()
        function = scripts_function(script.language, [script], folder, python, **hosting)
        self._pool = Pool(function, self._launcher)

    def __enter__(self) -> Self:
        self._background = BackgroundLoop("proofboard script")
        try:
            self._background.run(self._pool.start())
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._background.run(self._pool.close())
        self._background.close()
        self._launcher.close()

    def call(self, **arguments: Any) -> Any:
        """What it returned, as JSON. None also stands for `undefined`."""
        request = {"script": asdict(self._script), "arguments": arguments, "unwrap": True}
        result = self._background.run(self._pool.call(Call(request, lambda offset, text: None)))
        if result["type"] == "error":
            raise FunctionError(result["message"])
        return result["output"].get("value")
