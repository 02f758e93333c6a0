"""The scorer for each promptfoo assertion that calls a judge or embeds. The caller applies any `not-`."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass

from app.core import jsontext
from app.core.errors import Invalid
from app.core.jsontext import Json
from app.core.limits import Limits
from app.files.boards.document import parse_document
from app.files.promptfoo.assertions_values import Assertion, Scorer, number
from app.scorers.checks.jsonreading import parse
from proofboard.rendering.templates import literal

_OUTPUT, _PROMPT = "{{output}}", "{{sent_prompt}}"
# Stand-ins while a `rubricPrompt` is rendered. Any filter or condition treats the two of a pair differently.
_MARKS = {_OUTPUT: ("outputmark7f3a", ' Mark, "é"\n<1> '), _PROMPT: ("promptmark7f3a", ' Mark, "è"\n<2> ')}
_WORTHS = {
    "subset": "subset",
    "superset": "superset",
    "agree": "same",
    "disagree": "contradicts",
    "differButFactual": "differs",
}
_RELEVANT = (
    "The output answers what the input asks, directly and in full, and adds little else. Whether it is true "
    "does not matter."
)


@dataclass(frozen=True, slots=True)
class Judging:
    """A test's options for its graders. `model_keys` names the judge, or with True the embedder."""

    variables: Mapping[str, Json]
    render: Callable[[str, Mapping[str, Json]], str]
    prompt: Json
    factuality: Json
    model_keys: Callable[[bool], Scorer]

    def own_prompt(self, known: Mapping[str, Json], later: Mapping[str, str]) -> Scorer:
        """The `rubricPrompt` as `messages`. `later` has our template for each variable of the answer."""
        if not self.prompt:
            return {}
        given = self.prompt
        if isinstance(given, str) and given.lstrip().startswith("- role:"):
            given = parse_document(given, "rubricPrompt", Limits()).data
        elif isinstance(given, str):
            with suppress(ValueError):
                given = parsed if isinstance(parsed := parse(given), list) else given
        messages = [{"role": "user", "content": given}] if isinstance(given, str) else given
        if not isinstance(messages, list) or not all(
            isinstance(one, dict) and isinstance(one.get("content"), str) for one in messages
        ):
            raise Invalid("`rubricPrompt` must be text, or messages that each have a `role` and a `content`.")
        variables = {name: _flat(value) for name, value in {**self.variables, **known}.items()}
        return {
            "messages": [
                {"role": str(one.get("role")), "content": self._template(one["content"], variables, later)}
                for one in messages
            ]
        }

    def _template(self, source: str, variables: Mapping[str, Json], later: Mapping[str, str]) -> str:
        found = set()
        for attempt in (0, 1):
            marks = {name: _MARKS[ours][attempt] for name, ours in later.items()}
            text = literal(self.render(str(source), {**variables, **marks}))
            for name, ours in later.items():
                text = text.replace(marks[name], ours)
            found.add(text)
        if len(found) > 1:
            raise Invalid(
                f"`rubricPrompt` can show {' and '.join(later)}, but no filter or test can read that."
            )
        return found.pop()

    def refuse_own_prompt(self) -> None:
        if self.prompt:
            raise Invalid("It is judged in one call, with no place for a `rubricPrompt`.")

    def query(self) -> str:
        query = self.variables.get("query")
        return literal(query) if isinstance(query, str) else _PROMPT


def _flat(value: Json) -> Json:
    if isinstance(value, list):
        return [jsontext.dump(item) if isinstance(item, dict | list) else item for item in value]
    return jsontext.dump(value) if isinstance(value, dict) else value


def _rubric(one: Assertion, judging: Judging) -> Scorer:
    rubric = one.value or ""
    scorer = judging.own_prompt({"rubric": rubric}, {"output": _OUTPUT})
    scorer = scorer or {"rubric": literal(jsontext.as_text(rubric))}
    least = {"min_score": one.threshold()} if "threshold" in one.keys else {}
    return {"kind": "rubric", **scorer, **least, **judging.model_keys(False)}


def _closed_qa(one: Assertion, judging: Judging) -> Scorer:
    scorer = judging.own_prompt({"criteria": one.value}, {"completion": _OUTPUT, "input": _PROMPT})
    scorer = scorer or {"rubric": one.text(), "question": _PROMPT}
    return {"kind": "rubric", **scorer, "decides": "pass", **judging.model_keys(False)}


def _factuality(one: Assertion, judging: Judging) -> Scorer:
    scorer = judging.own_prompt({"ideal": one.value}, {"completion": _OUTPUT, "input": _PROMPT})
    given = judging.factuality if isinstance(judging.factuality, dict) else {}
    if worth := {
        ours: number(given[key], key) for key, ours in _WORTHS.items() if given.get(key) is not None
    }:
        scorer["worth"] = worth
    return {"kind": "factuality", "value": one.text(), **scorer, **judging.model_keys(False)}


def _by_score(rubric: str, question: str, least: float, judging: Judging) -> Scorer:
    keys = {"rubric": rubric, "question": question, "decides": "score", "min_score": least}
    return {"kind": "rubric", **keys, **judging.model_keys(False)}


def _g_eval(one: Assertion, judging: Judging) -> Scorer:
    # promptfoo passes over a `rubricPrompt` that is meant for other assertions.
    if isinstance(judging.prompt, dict):
        judging.refuse_own_prompt()
    scorers = [_by_score(text, _PROMPT, one.threshold(0.7), judging) for text in one.texts()]
    return (
        {"kind": "group", "threshold": one.threshold(0.7), "scorers": scorers} if scorers[1:] else scorers[0]
    )


def _answer_relevance(one: Assertion, judging: Judging) -> Scorer:
    judging.refuse_own_prompt()
    return _by_score(_RELEVANT, judging.query(), one.threshold(0.5), judging)


def _retrieval(one: Assertion, judging: Judging) -> Scorer:
    judging.refuse_own_prompt()
    scorer: Scorer = {"kind": one.type.replace("-", "_"), "threshold": one.threshold(0.5)}
    if one.type == "context-recall":
        scorer["value"] = one.text()
    elif isinstance(judging.variables.get("query"), str):
        scorer["question"] = judging.query()
    else:
        raise Invalid("It needs a variable `query`.")
    if "contextTransform" not in one.keys:
        context = judging.variables.get("context")
        if context and isinstance(context, str | list):
            parts = context if isinstance(context, list) else [context]
            scorer["context"] = literal("\n\n".join(map(jsontext.as_text, parts)))
        elif one.type == "context-recall":
            scorer["context"] = _PROMPT
        else:
            raise Invalid("It needs a variable `context`, or a `contextTransform`.")
    return scorer | judging.model_keys(False)


def _goal(one: Assertion, judging: Judging) -> Scorer:
    judging.refuse_own_prompt()
    goal = one.value.get("goal") if isinstance(one.value, dict) else one.value
    if not (isinstance(goal, str) and goal.strip()):
        raise Invalid("Its `value` must state the goal.")
    scored = {"min": 0, "max": 1, "threshold": one.threshold()} if "threshold" in one.keys else {}
    rubric = f"What they came for: {literal(goal)}"
    return {"kind": "goal_reached", "rubric": rubric, **scored, **judging.model_keys(False)}


def _similar(one: Assertion, judging: Judging) -> Scorer:
    measure, threshold = one.type.partition(":")[2] or "cosine", one.threshold(0.75)
    if measure == "euclidean":
        threshold = 1 / (1 + max(0, threshold))
    keys = {"measure_by": measure, "threshold": threshold, **judging.model_keys(True)}
    scorers = [{"kind": "similarity", "value": text, **keys} for text in one.texts()]
    return {"kind": "group", "match": "any", "scorers": scorers} if scorers[1:] else scorers[0]


JUDGED: dict[str, Callable[[Assertion, Judging], Scorer]] = {
    "llm-rubric": _rubric,
    "model-graded-closedqa": _closed_qa,
    **dict.fromkeys(("factuality", "model-graded-factuality"), _factuality),
    "g-eval": _g_eval,
    "answer-relevance": _answer_relevance,
    **dict.fromkeys(("context-faithfulness", "context-recall", "context-relevance"), _retrieval),
    "trajectory:goal-success": _goal,
    **dict.fromkeys(("similar", "similar:cosine", "similar:dot", "similar:euclidean"), _similar),
}
