"""What a function may return beside a plain value. A wrong one is refused where it is made."""

from __future__ import annotations

import dataclasses
import math
import os
from collections.abc import Mapping, Sequence
from datetime import date, time
from decimal import Decimal
from enum import Enum
from typing import Any
from uuid import UUID

_TOKEN_NAMES = {"input_tokens": "prompt_tokens", "output_tokens": "completion_tokens"}


class Answer:
    """A column's output, with what led to it.

    `output` is text or any JSON value. `context` is what it was based on, such as retrieved passages:
    scorers read it as `{{context}}`. `steps` lists what an agent did. `usage` has `input_tokens` and
    `output_tokens`, and may be the usage object of OpenAI's or Anthropic's client. `cost` is in dollars.
    """

    def __init__(
        self,
        output: Any,
        context: Any = None,
        steps: Sequence[Any] | None = None,
        usage: Any = None,
        cost: Any = None,
    ) -> None:
        if steps is not None and (isinstance(steps, str) or not isinstance(steps, Sequence)):
            raise TypeError(f"`steps` is a list, not {type(steps).__name__}.")
        if cost is not None and not 0 <= float(cost) < math.inf:
            raise ValueError(f"`cost` is in dollars, from 0 up, not {cost}.")
        self.output = output
        self.context = context
        self.steps = None if steps is None else list(steps)
        self.usage = None if usage is None else _tokens(usage)
        self.cost = None if cost is None else float(cost)

    def __repr__(self) -> str:
        given = [
            f", {name}={value!r}"
            for name, value in vars(self).items()
            if name != "output" and value is not None
        ]
        return f"Answer({self.output!r}{''.join(given)})"


class Score:
    """A scorer's result: a bool, a number from 0 to 1, or None to skip the answer."""

    def __init__(self, value: bool | float | None, reasoning: str | None = None) -> None:
        # NumPy's numbers and bools are not Python's.
        value = value.item() if hasattr(value, "item") else value  # type: ignore[union-attr]
        if value is not None and not (isinstance(value, (int, float)) and 0 <= value <= 1):
            raise ValueError(f"A score is a bool, a number from 0 to 1 or None, not {repr(value)[:80]}.")
        self.value = value
        self.reasoning = None if reasoning is None else str(reasoning)

    def __repr__(self) -> str:
        return f"Score({self.value!r}, reasoning={self.reasoning!r})"


def plain(value: Any) -> Any:
    """The `default` of a JSON encoder: what JSON has an obvious form for."""
    if isinstance(value, (date, time)):
        return value.isoformat()
    if isinstance(value, (Decimal, UUID, os.PathLike)):
        return str(value)
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, Mapping):
        return dict(value)
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return dataclasses.asdict(value)
    if not isinstance(value, type):
        if hasattr(value, "model_dump"):  # pydantic
            return value.model_dump(mode="json")
        if hasattr(value, "tolist"):  # NumPy
            return value.tolist()
    raise TypeError(f"it holds an object of the type {type(value).__name__}")


def _tokens(usage: Any) -> dict[str, int]:
    def read(name: str) -> Any:
        return usage.get(name) if isinstance(usage, Mapping) else getattr(usage, name, None)

    counts = {name: read(other) if read(name) is None else read(name) for name, other in _TOKEN_NAMES.items()}
    given = [count for count in counts.values() if count is not None]
    if not given or not all(isinstance(count, int) and count >= 0 for count in given):
        raise ValueError("`usage` needs `input_tokens` and `output_tokens`, as whole numbers from 0 up.")
    return {name: count or 0 for name, count in counts.items()}
