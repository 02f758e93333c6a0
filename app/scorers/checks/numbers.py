"""The numbers in a text, as people and models write them."""

import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction

MOST_DIGITS = 2_000

_SUPERSCRIPTS = re.compile("[⁺⁻]?[⁰¹²³⁴-⁹]+")
_FRACTION_SIGNS = re.compile("[¼-¾⅐-⅞]")
_UNITS = {
    **dict.fromkeys(("%", "percent", "per cent"), Fraction(1, 100)),
    "thousand": Fraction(10**3),
    "million": Fraction(10**6),
    "billion": Fraction(10**9),
    "trillion": Fraction(10**12),
}
_POWER = r"\^\(?[-+]?\d+(?:\.\d+)?\)?"
_NUMBER = re.compile(
    rf"""
    (?:{_POWER} | (?<=[a-z])_?\d+(?:\.\d+)*)  # No number: m^2, cm3, x_1
    | (?P<minus>(?<![\w)%°])[-–][€£¥₹]? | \bnegative[ ])?
    (?:USD|EUR|GBP|INR|Rs)?
    (?:(?P<whole>\d{{1,3}})[ ](?=\d{{1,2}}/\d))?
    (?: (?P<grouped>(?!0)(?:\d{{1,3}}(?:,\d{{3}})+ | \d{{1,2}}(?:,\d\d){{1,6}},\d{{3}})(?!\d)(?:\.\d+)?)
      | (?P<points>\d{{1,3}}(?:\.\d{{3}})+,\d+ | \d{{1,3}}(?:\.\d{{3}}){{2,}}(?!\d))
      | (?P<plain>(?:(?!0)\d{{1,3}}(?:[ '’_]\d{{3}}(?!\d))+ | \d+)(?:[.,]\d+)? | (?<![\w.])\.\d+)
    )
    (?:(?:e | [ ]*[×x·][ ]*10\^\(?)(?P<exponent>[-+]?\d{{1,3}})(?!\d)\)? | \^\(?(?P<power>[-+]?\d+)\)?)?
    (?:[ ]?/[ ]?(?P<divisor>-?(?:\d{{1,3}}(?:,\d{{3}})+(?!\d) | \d+)(?:\.\d+)?))?
    (?:[ ]?(?P<unit>%|(?:percent|per[ ]cent|thousand|million|billion|trillion)\b))?
    (?:[ ]?(?:±|\+/-)[ ]?\d+(?:\.\d+)?%?)?
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_BOUND_OR_TERM = re.compile(
    r"(?:(?<![-=])[<>]=?|[≤≥≠√]\(?|!=|[π)]/|\b(?:less|fewer|more|greater) than) ?[€£¥₹]?\Z", re.IGNORECASE
)
_GOES_ON = re.compile(r" ?[π√]|/[π√(]|\^(?!°)")
_JOINED = re.compile(r"[:.]| ?[-–—~/] ?[€£¥₹]?| or ")
_RANGE = re.compile(r"(?:(from|between) )?[€£¥₹]?\Z", re.IGNORECASE)
_CONTEXT_CHARACTERS = 20


@dataclass(frozen=True, slots=True)
class Quantity:
    """`value` is None for a bound, a range or a formula. `unit` is the worth of a `%` or `million`."""

    text: str
    value: Fraction | None
    unit: Fraction | None = None

    def readings(self, other: "Quantity") -> list[Fraction]:
        """What it may mean in the unit of `other`. Beside a bare number, `50%` is both 50 and 0.5."""
        if self.value is None:
            return []
        converted = self.value * (self.unit or 1) / (other.unit or 1)
        return [converted] if self.unit and other.unit else [converted, self.value]


def _value(match: re.Match[str]) -> Fraction | None:
    power = match["power"] or "1"
    if len(power) > 4 or len(match[0]) * max(1, abs(int(power))) > MOST_DIGITS:
        return None
    if match["grouped"]:
        digits = match["grouped"].replace(",", "")
    else:
        digits = re.sub("[ '’_]", "", match["plain"] or match["points"].replace(".", "")).replace(",", ".")
    try:
        value = Fraction(f"{digits}e{match['exponent'] or 0}") ** int(power)
        value /= Fraction((match["divisor"] or "1").replace(",", ""))
    except ZeroDivisionError:
        return None
    value += int(match["whole"] or 0)
    return -value if match["minus"] else value


def _in_ascii(text: str) -> str:
    text = _SUPERSCRIPTS.sub(lambda match: f"^{match[0]}", text)
    text = _FRACTION_SIGNS.sub(lambda match: f" {match[0]}", text)
    text = unicodedata.normalize("NFKC", text).replace("−", "-").replace("⁄", "/")
    return re.sub(" +", " ", re.sub(r"(?![0-9])\d", lambda digit: str(int(digit[0])), text))


def _forms_range(before: str, gap: str) -> bool:
    """`3 to 5` and `between 3 and 5` are ranges, but what goes `from 3 to 5` ends at 5."""
    opening = _RANGE.search(before)
    word = (opening[1] or "").lower() if opening else ""
    gap = gap.rstrip("€£¥₹")
    return (gap == " to " and word != "from") or (gap == " and " and word == "between")


def quantities(text: str) -> list[Quantity]:
    """Of a text that has been through `markup.plain`, in order."""
    text, found = _in_ascii(text), list[Quantity]()
    start = end = 0
    for match in _NUMBER.finditer(text):
        if not (match["grouped"] or match["points"] or match["plain"]):
            continue
        gap, before = text[end : match.start()], text[max(0, start - _CONTEXT_CHARACTERS) : start]
        if found and (_JOINED.fullmatch(gap) or _forms_range(before, gap)):
            found[-1] = Quantity(text[start : min(match.end(), start + 80)], None)
        else:
            start = match.start()
            prefix = _BOUND_OR_TERM.search(text, max(0, start - _CONTEXT_CHARACTERS), start)
            value = None if prefix or _GOES_ON.match(text, match.end()) else _value(match)
            unit = _UNITS.get((match["unit"] or "").lower())
            found.append(Quantity(text[prefix.start() if prefix else start : match.end()][:80], value, unit))
        end = match.end()
    return found
