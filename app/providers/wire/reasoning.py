"""Which requests make a model reason before it answers, and how many tokens that is given."""

import re
from collections.abc import Mapping
from functools import lru_cache

from app.core.jsontext import Json

DEFAULT_MAX_TOKENS = 1_024
REASONING_MAX_TOKENS = 16_000
HIGH_EFFORT_MAX_TOKENS = 32_000

_HIGH_EFFORTS = ("high", "xhigh", "max")
_BUDGETS = {"minimal": 1_024, "low": 2_048, "medium": 8_192, **dict.fromkeys(_HIGH_EFFORTS, 24_576)}
_REASONS_UNASKED = re.compile(
    r"""gpt[-_]?(?:[5-9](?!.*chat)|oss) | (?<![a-z0-9])o[134](?![a-z0-9]) | codex
    | claude-[a-z]+-[5-9] | gemini-(?!1|2\.0|embed)
    | deepseek-(?!chat|coder|llm|v[23]) | qwen-?3 | qwq | magistral | grok-[3-9] | glm-(?:4\.[5-9]|[5-9])
    | kimi-k(?:2\.|[3-9]) | minimax-m | thinking | reason""",
    re.VERBOSE | re.IGNORECASE,
)
# The vendors' own parameters that set reasoning, and their values that turn it off.
_SETTINGS = ("reasoning", "thinking", "thinking_config", "thinkingConfig")
_OFF = {"effort": "none", "enabled": False, "type": "disabled", "thinking_budget": 0, "thinkingBudget": 0}


def default_max_tokens(model: str, params: Mapping[str, Json]) -> int:
    """Every vendor counts reasoning as output, so a model that reasons needs far more to answer at all."""
    if not reasons(model, params):
        return DEFAULT_MAX_TOKENS
    settings = _settings(params)
    effort = params.get("reasoning_effort") or settings.get("effort")
    budgets = (settings.get(name) for name in ("budget_tokens", "thinking_budget", "thinkingBudget"))
    return max(
        [
            HIGH_EFFORT_MAX_TOKENS if effort in _HIGH_EFFORTS else REASONING_MAX_TOKENS,
            *(budget + DEFAULT_MAX_TOKENS for budget in budgets if type(budget) is int and budget < 2**17),
        ]
    )


def reasons(model: str, params: Mapping[str, Json]) -> bool:
    """As far as the parameters say, and else the model's name."""
    if settings := _settings(params):
        return not any(settings.get(name) == off for name, off in _OFF.items())
    if effort := params.get("reasoning_effort"):
        return bool(effort != "none")
    return _reasons_unasked(model)


def thinking_budget(effort: Json, max_tokens: int, least: int) -> int:
    """For the models that take a number of tokens in place of an effort. A quarter is left for the answer."""
    return max(least, min(_BUDGETS.get(str(effort), _BUDGETS["medium"]), max_tokens * 3 // 4))


def _settings(params: Mapping[str, Json]) -> Mapping[str, Json]:
    for name in _SETTINGS:
        if name in params and isinstance(given := params[name], dict):
            return given
    return {}


@lru_cache(maxsize=1024)
def _reasons_unasked(model: str) -> bool:
    return bool(_REASONS_UNASKED.search(model))
