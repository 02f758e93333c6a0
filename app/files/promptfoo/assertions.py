"""promptfoo's assertions as scorers, in the plain data of a board file.

    assertions = Assertions(folder, find_grader)
    row["scorers"] = assertions.row(Graded(asserts, variables, render, threshold=..., transform=...))
    board["scorers"] = assertions.scorers({column_name: its_providers_transform})  # after all rows
    assertions.unhonoured  # by name, place and reason

The first of the board's scorers passes where promptfoo passes the row. Each of the others is a `metric`.
Code stands in that data, and `read_board` makes it the board's `code`, which needs `--allow-code`.
What cannot be honoured raises nothing. It becomes a scorer that keeps its row from passing.
"""

from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from functools import partial

from app.core import jsontext
from app.core.errors import Invalid, Refusal, did_you_mean
from app.core.jsontext import Json
from app.core.names import unused_name
from app.files.boards.code import locate_code
from app.files.boards.document import Document
from app.files.boards.folder import Folder
from app.files.boards.scalars import as_setting
from app.files.promptfoo.assertions_judged import JUDGED, Judging
from app.files.promptfoo.assertions_plain import PLAIN
from app.files.promptfoo.assertions_values import FILE, Assertion, Scorer, is_code_file, js_text, number
from app.scorers.checks.base import PaidCheck
from app.scorers.checks.scripts import file_of, read_script
from app.scorers.kinds.row_members import GROUP, entries_in, read_member
from app.scorers.registry import KINDS


@dataclass(frozen=True, slots=True)
class Placed:
    """A value of the file, and its `place`, such as "tests.csv, line 3".

    `Placed.of` also knows the lines of its parts. `value` may be as a `Document` has it, or plain JSON.
    """

    value: Json
    place: str
    document: Document | None = None
    path: Sequence[str | int] = ()

    @classmethod
    def of(cls, value: Json, document: Document, *path: str | int) -> "Placed":
        return cls(value, document.place(path), document, path)

    def part(self, value: Json, *path: str | int) -> "Placed":
        if self.document is None:
            return Placed(value, self.place)
        return Placed.of(value, self.document, *self.path, *path)


@dataclass(frozen=True, slots=True)
class Graded:
    """How one row is graded: a test after `defaultTest`, scenarios and fan-out have been applied.

    `asserts` has each entry of `assert`. `render` fills a Nunjucks template with the given variables, or
    raises a `Refusal`. `transform` (or `postprocess`), `provider`, `rubric_prompt` and `factuality` are the
    test's `options`, and `scoring_function` is its `assertScoringFunction`.
    """

    asserts: Sequence[Placed]
    variables: Mapping[str, Json]
    render: Callable[[str, Mapping[str, Json]], str]
    threshold: Placed | None = None
    transform: Placed | None = None
    provider: Placed | None = None
    rubric_prompt: Placed | None = None
    factuality: Placed | None = None
    scoring_function: Placed | None = None


@dataclass(frozen=True, slots=True)
class Grader:
    """`provider` is a name among the board file's `providers`, and `params` are as a column's."""

    provider: str
    model: str
    params: Mapping[str, Json] = field(default_factory=dict)


# Takes a provider as promptfoo writes it (an id or `{id, config}`; None for the default), and whether it is
# to embed. It adds that provider to the board, or raises a `Refusal` that says why it cannot be honoured.
FindGrader = Callable[[Json, bool], Grader]


@dataclass(frozen=True, slots=True)
class Unhonoured:
    name: str
    place: str
    reason: str


_NO_SPANS = "It reads OpenTelemetry spans, and a run ties none to its rows."
_WHY_NOT = {
    "max-score": (
        "It ranks a row's columns by their other scores, and a scorer here sees no other column's. "
        "Remove it: the verdict compares the columns by the other assertions."
    ),
    "select-best": (
        "It shows a judge all of a row's outputs, and a judge here sees at most two. "
        "Import the file, and add a `pairwise` scorer."
    ),
    "trace-error-spans": f"{_NO_SPANS} Have the provider fail, or return errors for an assertion to read.",
    "trace-span-count": f"{_NO_SPANS} `trajectory:step-count` with `type: tool` counts tool calls.",
    "trace-span-duration": f"{_NO_SPANS} `latency` bounds the whole answer's time.",
    **dict.fromkeys(
        ("classifier", "moderation", "guardrails", "pi", "search-rubric", "agent-rubric", "skill-used"),
        "It needs a service or an agent that no provider here offers. "
        "Use `llm-rubric`, or call the service in a `python` or `javascript` assertion.",
    ),
    "conversation-relevance": (
        "It reads promptfoo's conversation history, which a row does not have. Use `llm-rubric`."
    ),
    "human": "People's labels are given in a review, after the run.",
    "ruby": "Only JavaScript and Python are run.",
}
_MAIN = "assertions"


class Assertions:
    """`file://` names are relative to `folder`. `unhonoured` has a fault once, however many rows share it."""

    def __init__(self, folder: Folder, find_grader: FindGrader) -> None:
        self._folder, self._find_grader = folder, find_grader
        self.unhonoured: list[Unhonoured] = []
        self._noted: set[Unhonoured] = set()
        self._graders: dict[str, Grader] = {}
        self._files: dict[str, Json] = {}
        # The first judge's model is that of `checks` itself. The others go by their names in `models`.
        self._judge: dict[str, Json] = {}
        self._models: dict[str, dict[str, str]] = {}
        # Where each was first named, and those whose scoring takes a call in some row.
        self._metrics: dict[str, Placed] = {}
        self._paid_metrics: set[str] = set()
        # The name and place of each assertion that reads log probabilities, in the latest row.
        self.reading_logprobs: list[tuple[str, str]] = []

    def row(self, graded: Graded) -> list[Json]:
        """The row's `scorers`. They are never empty: a test without assertions passes."""
        self.reading_logprobs = []
        scorers = [self._scorer(one, graded, graded.threshold is not None) for one in graded.asserts]
        group: Scorer = {}
        try:
            if (given := graded.scoring_function) and scorers:
                name = "assertScoringFunction"
                raise Invalid("Weights and a `threshold` can combine the scores, but a function cannot.")
            if (given := graded.threshold) and scorers:
                name = "threshold"
                group[name] = number(as_setting(given.value), name)
            if given := graded.transform:
                name = "transform"
                group[name] = self._script(as_setting(given.value), "get_transform")
        except Refusal as refusal:
            assert given
            return [self._unsupported(name, given, refusal.message)]
        if group or not 0 < len(scorers) <= self._folder.limits.scorers:
            scorers = [{"kind": GROUP, **group, "scorers": scorers}]
        named = {entry["metric"] for entry in entries_in(scorers) if "metric" in entry}
        self._paid_metrics |= {one for one in named if any(map(_calls, entries_in(scorers, one)))}
        return list(scorers)

    def scorers(self, transforms: Mapping[str, Placed] | None = None) -> list[Json]:
        """The board's `scorers`. `transforms` has the providers', by the names of their columns."""
        common: Scorer = {"strict": True, "reads": "reply"}
        if transforms:
            common["transforms"] = {name: self._column_transform(one) for name, one in transforms.items()}
        # With the same models, a metric is given the replies that the verdict has paid for.
        models = self._judge | ({"models": self._models} if self._models else {})
        scorers, taken = [{"kind": "checks", "name": _MAIN, **common, **models}], {_MAIN}
        for metric, placed in self._metrics.items():
            if len(scorers) == (most := self._folder.limits.scorers):
                self._unsupported(
                    "metric", placed, f"`{metric[:80]}` is not shown: a board has {most} scorers."
                )
                continue
            own = {"name": unused_name(metric[:80], taken), "metric": metric, **common}
            scorers.append({"kind": "checks", **own, **(models if metric in self._paid_metrics else {})})
        return deepcopy(list(scorers))

    def _column_transform(self, placed: Placed) -> Json:
        try:
            return self._script(as_setting(placed.value), "get_transform")
        except Refusal as refusal:
            self._unsupported("transform", placed, refusal.message)
            # Without it, the column's rows must not pass.
            return f"throw new Error({jsontext.dump(refusal.message)})"

    def _scorer(self, placed: Placed, graded: Graded, in_mean: bool) -> Scorer:
        """`in_mean`: a threshold decides the set or the row that it is in."""
        given = as_setting(placed.value)
        given = {key: one for key, one in given.items() if one is not None} if isinstance(given, dict) else {}
        name, placing = str(given.get("type", "assert"))[:80], dict[str, Json]()
        try:
            if "weight" in given and (weight := number(given["weight"], "weight")) != 1:
                # Unlike an assertion, a set that weighs nothing must still pass.
                placing["weight"] = 1 if name == "assert-set" and not (weight or in_mean) else weight
            if metric := graded.render(js_text(given.get("metric", "")), graded.variables).strip():
                placing["metric"] = metric
                self._metrics.setdefault(metric, placed)
            if name == "assert-set":
                scorer = self._set(given, placed, graded)
            else:
                scorer = self._assertion(given, graded)
            scorer = {"kind": scorer["kind"], "name": name, **scorer, **placing}
            read_member(scorer, self._folder.limits, set())
        except Refusal as refusal:
            kept = {key: one for key, one in placing.items() if key == "metric" or 0 <= one <= 1e12}
            return self._unsupported(name, placed, refusal.message) | kept
        if scorer["kind"] == "perplexity":
            self.reading_logprobs.append((name, placed.place))
        return scorer

    def _set(self, given: Scorer, placed: Placed, graded: Graded) -> Scorer:
        if not isinstance(entries := given.get("assert"), list):
            raise Invalid("It needs a list under `assert`.")
        own = {"threshold": number(given["threshold"], "threshold")} if "threshold" in given else {}
        parts = (placed.part(entry, "assert", place) for place, entry in enumerate(entries))
        return {"kind": GROUP, **own, "scorers": [self._scorer(part, graded, bool(own)) for part in parts]}

    def _assertion(self, given: Scorer, graded: Graded) -> Scorer:
        if not isinstance(name := given.get("type"), str):
            raise Invalid("An assertion is an object with a `type`.")
        base = name.removeprefix("not-")
        if base in ("javascript", "python"):
            scorer = self._code(base, given, graded)
        elif base == "webhook":
            scorer = _webhook(self._value(given.get("value"), graded), negated=base != name)
        elif base in PLAIN or base in JUDGED:
            one = Assertion(base, base != name, self._value(given.get("value"), graded), given)
            scorer = PLAIN[base](one) if base in PLAIN else JUDGED[base](one, self._judging(given, graded))
        else:
            hint = did_you_mean(base, [*PLAIN, *JUDGED, "javascript", "python", "webhook"])
            raise Invalid(_WHY_NOT.get(base, f"No scorer does this.{hint}"))
        if base not in (name, "webhook"):
            scorer["negate"] = True
        if "transform" in given:
            scorer["transform"] = self._script(given["transform"], "get_transform")
        if "contextTransform" in given and base.startswith("context-"):
            scorer["context_from"] = self._script(given["contextTransform"], "get_transform")
        return scorer

    def _code(self, language: str, given: Scorer, graded: Graded) -> Scorer:
        if not isinstance(value := given.get("value"), str):
            raise Invalid("Its `value` must be code, or `file://` and a file's name.")
        if value.startswith(FILE) and not is_code_file(value):
            value = js_text(self._file(value))
        elif not value.startswith(FILE):
            value = graded.render(value, graded.variables)
        script = self._script(value, "get_assert")
        scorer = {"kind": "script", **({"language": language, "code": script} if script == value else script)}
        if "threshold" in given:
            scorer["min_score"] = number(given["threshold"], "threshold")
        return scorer | ({"config": given["config"]} if "config" in given else {})

    def _script(self, source: Json, python_function: str) -> Json:
        """Inline code as it is, or `{file}`."""
        if not isinstance(source, str) or source.startswith("package:"):
            raise Invalid("It must be code, or `file://` and a file's name.")
        if not source.startswith(FILE):
            return read_script(source).code
        name = source.removeprefix(FILE)
        script = read_script({"file": f"{name}:{python_function}" if name.endswith(".py") else name})
        locate_code(file_of(script) or "", self._folder)
        return {"file": script.file}

    def _value(self, value: Json, graded: Graded, *, listed: bool = False) -> Json:
        if isinstance(value, list) and not listed:
            return [self._value(item, graded, listed=True) for item in value]
        if not isinstance(value, str):
            return value
        if is_code_file(value) or (value.startswith("package:") and not listed):
            raise Invalid("Code cannot compute its `value`. Make it a `javascript` or `python` assertion.")
        return self._file(value) if value.startswith(FILE) else graded.render(value, graded.variables)

    def _file(self, reference: str) -> Json:
        if reference not in self._files:
            named = {"file": reference.removeprefix(FILE)}
            is_data = reference.endswith((".json", ".yaml", ".yml"))
            self._files[reference] = self._folder.data(named) if is_data else self._folder.text(named).strip()
        return self._files[reference]

    def _judging(self, given: Scorer, graded: Graded) -> Judging:
        def option(key: str, placed: Placed | None) -> Json:
            return given.get(key) or (as_setting(placed.value) if placed else None)

        prompt = option("rubricPrompt", graded.rubric_prompt)
        if isinstance(prompt, str) and is_code_file(prompt):
            raise Invalid("Code cannot compute its `rubricPrompt`.")
        return Judging(
            graded.variables,
            graded.render,
            self._file(prompt) if isinstance(prompt, str) and prompt.startswith(FILE) else prompt,
            option("factuality", graded.factuality),
            partial(self._model_keys, option("provider", graded.provider)),
        )

    def _model_keys(self, provider: Json, embeds: bool) -> Scorer:
        """The keys by which a row's scorer calls this grader."""
        if isinstance(provider, dict) and "id" not in provider:
            use = "embedding" if embeds else "text"
            if not (provider := provider.get(use)):
                raise Invalid(f"Its `provider` needs an `id`, or an entry `{use}`.")
        if (key := jsontext.dump([provider, embeds])) not in self._graders:
            self._graders[key] = self._find_grader(provider, embeds)
        grader = self._graders[key]
        named = {"provider": grader.provider, "model": grader.model}
        keys: Scorer = {"params": dict(grader.params)} if grader.params and not embeds else {}
        if not embeds and self._judge in ({}, own := {"judges": True, **named}):
            self._judge = own
            return keys
        self._models[name := f"{grader.provider}/{grader.model}"] = named
        return keys | {"using": name}

    def _unsupported(self, name: str, placed: Placed, reason: str) -> Scorer:
        if (fault := Unhonoured(name, placed.place, reason)) not in self._noted:
            self._noted.add(fault)
            self.unhonoured.append(fault)
        return {"kind": "unsupported", "name": name, "reason": f"{placed.place}: {reason}"}


def _webhook(url: Json, *, negated: bool) -> Scorer:
    """A script, so that it needs --allow-code. It negates by itself, since its score is turned round too."""
    if not (isinstance(url, str) and url.startswith(("http://", "https://"))):
        raise Invalid("Its `value` must be a URL that starts with http:// or https://.")
    code = "from proofboard.functions.promptfoo import webhook\nreturn webhook(output, context)"
    return {"kind": "script", "language": "python", "code": code, "config": {"url": url, "negated": negated}}


def _calls(entry: Scorer) -> bool:
    kind = KINDS.get(entry["kind"])
    return bool(entry.keys() & {"transform", "context_from"} or (kind and issubclass(kind, PaidCheck)))
