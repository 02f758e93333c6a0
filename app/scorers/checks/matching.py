"""Whether a field of a JSON answer has its expected value, under that field's rule."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cache

from pydantic import BaseModel, ConfigDict, Field

from app.core.jsontext import Json
from app.scorers.checks.bounds import check_size
from app.scorers.checks.jsonreading import parse
from app.scorers.checks.numbers import Numbers
from proofboard.rendering import templates

MOST_COMPARISONS = 500_000
# As a spreadsheet shows a number: 12.50, 1,250.00, 12,50 € or -$3.
_AMOUNT = re.compile(r"(?P<sign>[-+]?)[$€£¥₹]?\s?(?P<digits>-?[0-9.][0-9.,'’\s]{0,60}?)\s?[$€£¥₹]?")
_LEADING_ZERO = re.compile(r"0\d")


class FieldRule(BaseModel):
    """None leaves a setting to the enclosing field's rule, and in the end to the scorer."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, allow_inf_nan=False)

    tolerance: float | None = Field(None, ge=0)
    relative_tolerance: float | None = Field(None, ge=0)
    ignore_case: bool | None = None
    ignore_order: bool | None = None
    ignore: bool | None = None

    @property
    def is_numeric(self) -> bool:
        return self.tolerance is not None or self.relative_tolerance is not None


def member(holder: Json, key: str) -> Json:
    """Raises `KeyError`. A key with dots, such as a spreadsheet's header, may be a path."""
    if not isinstance(holder, dict):
        raise KeyError(key)
    return holder[key] if key in holder else templates.find(holder, key)


def extra_keys(expected: dict[str, Json], actual: Json) -> list[str]:
    known = {*expected, *(key.partition(".")[0] for key in expected)}
    return [key for key in actual if key not in known] if isinstance(actual, dict) else []


def _is_null(value: Json) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def _is_number(value: Json) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def _number(value: Json) -> Fraction | None:
    """By its decimal digits, so that 12.51 is within 0.01 of 12.5."""
    if _is_number(value):
        return Fraction(str(value))
    if not (isinstance(value, str) and (amount := _AMOUNT.fullmatch(value.strip()))):
        return None
    found = Numbers(amount["digits"])
    number = found[0].value if len(found) == 1 else None
    return -number if number and amount["sign"] == "-" else number


def _spelt(text: str, rule: FieldRule) -> Json:
    """What a table's cell stands for, where the answer is no text. `007` is a code, and not 7."""
    text = text.strip()
    try:
        return parse(text.lower() if text.lower() in ("true", "false") else text)
    except ValueError:
        number = _number(text) if rule.is_numeric or not _LEADING_ZERO.match(text) else None
        return text if number is None else int(number) if number.denominator == 1 else float(number)


def _items(text: str) -> Json:
    """The list in a table's cell: JSON, or items between line breaks, else semicolons, else commas."""
    with suppress(ValueError):
        if isinstance(found := parse(text.strip()), list):
            return found
    separator = next((one for one in "\n;" if one in text.strip()), ",")
    return [item for item in text.split(separator) if item.strip()] or None


def _folded(text: str, rule: FieldRule) -> str:
    text = unicodedata.normalize("NFC", text.strip())
    return text.casefold() if rule.ignore_case else text


class Matcher:
    """For one answer. `rule_at` takes a dotted path, in which a list's items have no step of their own."""

    def __init__(self, rule_at: Callable[[str], FieldRule], *, allow_extra_keys: bool) -> None:
        self._rule_at = rule_at
        self._allow_extra_keys = allow_extra_keys
        self._comparisons = 0

    def matches(self, expected: Json, actual: Json, path: str) -> bool:
        self._comparisons += 1
        check_size(self._comparisons, MOST_COMPARISONS, "comparisons of values")
        rule = self._rule_at(path)
        if rule.ignore:
            return True
        if _is_null(expected) and actual == []:
            return True
        if isinstance(expected, str) and not isinstance(actual, str):
            expected = _items(expected) if isinstance(actual, list) else _spelt(expected, rule)
        if _is_null(expected) or _is_null(actual):
            return _is_null(expected) and _is_null(actual)
        if isinstance(expected, dict):
            return isinstance(actual, dict) and self._objects_match(expected, actual, path)
        if isinstance(expected, list):
            if not isinstance(actual, list) or len(expected) != len(actual):
                return False
            in_order = all(self.matches(*pair, path) for pair in zip(expected, actual, strict=True))
            return in_order or bool(rule.ignore_order and self._pair_up(expected, actual, path))
        if rule.is_numeric or (_is_number(expected) and _is_number(actual)):
            wanted, found = _number(expected), _number(actual)
            if wanted is not None and found is not None:
                relative = Fraction(str(rule.relative_tolerance or 0)) * abs(wanted)
                return abs(wanted - found) <= max(Fraction(str(rule.tolerance or 0)), relative)
        if isinstance(expected, str) and isinstance(actual, str):
            return _folded(expected, rule) == _folded(actual, rule)
        return expected is actual

    def _objects_match(self, expected: dict[str, Json], actual: dict[str, Json], path: str) -> bool:
        extra = () if self._allow_extra_keys else extra_keys(expected, actual)
        return all(self._rule_at(f"{path}.{key}").ignore for key in extra) and all(
            self.matches(wanted, actual.get(key), f"{path}.{key}") for key, wanted in expected.items()
        )

    def _pair_up(self, expected: Sequence[Json], actual: Sequence[Json], path: str) -> bool:
        """A bipartite matching: under a tolerance, an item's first fit may be another's only one."""
        fits = cache(lambda wanted, found: self.matches(expected[wanted], actual[found], path))
        free, holders = dict.fromkeys(range(len(actual))), dict[int, int]()

        def place(wanted: int, tried: set[int]) -> bool:
            found = next((one for one in free if fits(wanted, one)), None)
            if found is not None:
                del free[found]
                holders[found] = wanted
                return True
            for found, holder in list(holders.items()):
                if found not in tried and fits(wanted, found):
                    tried.add(found)
                    if place(holder, tried):
                        holders[found] = wanted
                        return True
            return False

        return all(place(wanted, set()) for wanted in range(len(expected)))
