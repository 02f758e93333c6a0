"""The numbers in a text, as people and models write them."""

import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction

from app.scorers.checks.markup import FUNCTIONS, OVERLINE, is_supposed

MOST_DIGITS = 2_000

_SUPERSCRIPTS = re.compile("[⁺⁻]?[⁰¹²³⁴-⁹]+")
_FRACTION_SIGNS = re.compile("[¼-¾⅐-⅞]")
# They hold no number, and would each be spelt out in up to 18 letters.
_LIGATURES = re.compile("[\ufdf0-\ufdfb]+")
_UNITS = {
    **dict.fromkeys(("%", "percent", "per cent"), Fraction(1, 100)),
    **dict.fromkeys(("thousand", "k"), Fraction(10**3)),
    **dict.fromkeys(("million", "m"), Fraction(10**6)),
    **dict.fromkeys(("billion", "b", "bn"), Fraction(10**9)),
    "trillion": Fraction(10**12),
}
_POWER = r"\^\(?[-+]?\d+(?:\.\d+)?\)?"
_NUMBER = re.compile(
    rf"""
    (?:{_POWER} | (?<=[a-z])[_/]?\d+(?:\.\d+)*)  # No number: m^2, cm3, x_1, L/100
    | (?P<minus>(?<![\w)%°])[-–][€£¥₹]? | \bnegative[ ])?
    (?:USD|EUR|GBP|INR|Rs)?
    (?:(?P<whole>\d{{1,3}})[ ](?=\d{{1,2}}/\d))?
    (?: (?P<grouped>(?!0)(?:\d{{1,3}}(?:,\d{{3}})+ | \d{{1,2}}(?:,\d\d){{1,6}},\d{{3}})(?!\d)(?:\.\d+)?)
      | (?P<points>\d{{1,3}}(?:\.\d{{3}})+,\d+ | \d{{1,3}}(?:\.\d{{3}}){{2,}}(?!\d))
      | (?P<plain>(?:(?!0)\d{{1,3}}(?:[ '’_]\d{{3}}(?!\d))+ | \d+)(?:[.,]\d+)? | (?<![\w.])\.\d+)
    )
    (?:(?:e | [ ]*[×x·][ ]*10\^\(?)(?P<exponent>[-+]?\d{{1,3}})(?!\d)\)? | \^\(?(?P<power>[-+]?\d+)\)?)?
    (?:[ ]?/[ ]?(?P<divisor>-?(?:\d{{1,3}}(?:,\d{{3}})+(?!\d) | \d+)(?:\.\d+)?))?
    (?:[ ]?(?P<unit>%|(?:percent|per[ ]cent|thousand|million|billion|trillion|(?<=\d)(?-i:[kKMB]|bn))\b))?
    (?:[ ]?(?:±|\+/-)[ ]?\d+(?:\.\d+)?%?)?
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_FUNCTION = rf"\b(?:{'|'.join(FUNCTIONS)})"
_BOUND_OR_TERM = re.compile(
    rf"""
    (?: (?<![-=])[<>]=? | [≤≥≠√±]\(? | != | [π)+]/ | \b(?:less|fewer|more|greater)[ ]than | \bnot
      | {_FUNCTION}[ ]?(?:[_^]?\d+[ ]?)?\(? | \b[nxyz][ ]?[-+×] | \d[ ]?[+×] | \d\.\d*\(  # ln 2, x + 2, 0.(3)
      | (?<=[a-z])(?<!\bis)[ ]?\[  # After a word, [1] may be the answer or a citation
    ) [ ]?[€£¥₹]?\Z
    """,
    re.VERBOSE | re.IGNORECASE,
)
_GOES_ON = re.compile(
    rf" ?(?:[π√]|[xyz]\b|{_FUNCTION}\b)|[abn]\b|[+{OVERLINE}]|/[π√(]|\^(?!°)| or (?:more|less|fewer)\b"
)
# `!` is an exclamation only where a word leads to the number and the sentence ends with it.
_FACTORIAL = re.compile(r'(?<![^\W\d] )\d+!|\d+!(?!!*(?:\s*\Z| ?\n| [^a-z=×+/-]|"))')
# A number after one of these is a remark on the answer.
_ASIDE = re.compile(
    r'(?:\b(?:not|out of|confidence(?: level| score)?"?:) ?[€£¥₹]?|[\d%.\]] ?\[)\Z', re.IGNORECASE
)
_JOINED = re.compile(r"[:.']| ?[-–—~/] ?[€£¥₹]?| or | in (?:every )?")
_MEASURE = (
    r"[ ]?(?:(?:year|month|week|day|hour|hr|minute|min|second|sec|dollar|euro|cent|pound|lb|ounce)s?"
    r"|pence|feet|foot|ft|inch(?:es)?|oz|k?g|[kc]?m|h|s)\b"
)
# What stands between two numbers, with what must follow the second: `2 hours 30 minutes`, and `3, 4`.
_PAIRS = (
    (re.compile(rf"(?:{_MEASURE},?(?: and)?| and) "), re.compile(_MEASURE)),
    (re.compile(r"[,;] |,? and "), re.compile(r" ?(?:[.)\]\n]|\Z)")),
)
_RANGE = re.compile(r"(from|between) [€£¥₹]?\Z", re.IGNORECASE)
_CONTEXT_CHARACTERS = 20
# These two end where a stated answer starts. Only "the answer is" may lead to it through a sum, since
# "Answer:" often opens the whole working.
_ANNOUNCEMENT = re.compile(
    r"""
    (?<!wrong[ ])(?<!incorrect[ ])(?<!if[ ]the[ ])(?<!whether[ ]the[ ])(?<!suppose[ ]the[ ])
    (?: \banswer(?:[ ](?:to|for)[ ](?:the|this|your)[ ]\w+)?
        (?:"?[ ]?[:=] | [ ](?:is|would[ ]be|should[ ]be|must[ ]be):?(?:[-+×x/^()\d., ]{1,40}=)? | (?=\n))
      | \#\#\#\#(?=[ ]\S+\s*\Z) | 答案[是为:]{1,2})
    [\s"]{0,8} (?:(?:therefore|thus|then|about|approximately|exactly|[a-z][ ]?=|[≈~]),?[ ]?){0,2} [€£¥₹]?
    """,
    re.VERBOSE | re.IGNORECASE,
)
_OPENING = re.compile(r"\s*[€£¥₹]?")
# What follows a whole answer: perhaps a unit, and then an end, a remark in brackets or a reason.
_REMARK = r"\((?![^)]{0,80}\)[ ]?[-+×x/=][ ]?\d)"  # Not a bracket within a sum
_AFTER_ANSWER = re.compile(
    rf"""
    (?:[ ]?(?!(?:x|and|or|plus|minus|times)\b)(?>[^\W\d]|[°€£/])++){{0,2}}? "?[ ]?
    (?: \Z | [.!;,](?:\s*+\Z | \s++[^\W\d] | \s*+") | 。 | \n\s*+[^\W\d] | {_REMARK} | — | [-–][ ][^\W\d]{{2}}
      | \b(?:after|because|since|using)\b)
    """,
    re.VERBOSE | re.IGNORECASE,
)
# An output that opens with a number is as often a list or a sum, so only these signs make it an answer.
_AFTER_OPENING_ANSWER = re.compile(
    rf"""
    (?:[ ]?[^\W\d]++)??
    (?: (?:,[ ] | [ ]?{_REMARK} | [ ]?— | [ ][-–][ ])(?:in|after|as|see|using)\b
      | [,.]?\s++\(?(?:because|since)\b
      | \.?\s++(?:explanation|reasoning|steps|here['’]s[ ](?:how|why))\b)
    """,
    re.VERBOSE | re.IGNORECASE,
)
_CORRECTION = re.compile(
    r"\b(?:wait|actually|correction|oops|I meant?|(?:or )?rather(?! than)|no,"
    r"|that(?:['’]s| is) (?:wrong|incorrect|not right))(?!\w)",
    re.IGNORECASE,
)
_LIST_ITEM = re.compile(r"(?<![^\n])1[.)] \S")


@dataclass(frozen=True, slots=True)
class Quantity:
    """`value` is None for a bound, range, formula or denial. `unit` is what `%` or `million` means."""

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
    text = _LIGATURES.sub("…", text)
    text = unicodedata.normalize("NFKC", text).replace("−", "-").replace("⁄", "/")
    return re.sub(" +", " ", re.sub(r"(?![0-9])\d", lambda digit: str(int(digit[0])), text))


class Numbers:
    """Those of a text that has been through `markup.plain`, in order. Only one that is read is computed.

    With `one_answer`, all the text is the answer, so several numbers in it are parts of one.
    """

    def __init__(self, text: str, *, one_answer: bool = False) -> None:
        self._text = _in_ascii(text)
        # The matches that make up each: several for a range, a time or a date.
        self._parts: list[list[re.Match[str]]] = []
        for match in _NUMBER.finditer(self._text):
            if not (match["grouped"] or match["points"] or match["plain"]):
                continue
            if self._parts and (one_answer or self._continues(self._parts[-1], match)):
                self._parts[-1].append(match)
            else:
                self._parts.append([match])

    def __len__(self) -> int:
        return len(self._parts)

    def __getitem__(self, place: int) -> Quantity:
        text, (match, *others) = self._text, self._parts[place]
        if others:
            return Quantity(text[match.start() : others[-1].end()][:80], None)
        prefix = self._before(match, _BOUND_OR_TERM)
        goes_on = _GOES_ON.match(text, match.end()) or _FACTORIAL.match(text, match.start())
        value = None if prefix or goes_on else _value(match)
        unit = _UNITS.get((match["unit"] or "").lower())
        return Quantity(text[(prefix or match).start() : match.end()][:80], value, unit)

    def answer(self) -> Quantity:
        """The last that is stated as the answer and not taken back. Failing that, the last but for asides."""
        text = self._text
        opening = _OPENING.match(text)
        followers = {opening.end(): _AFTER_OPENING_ANSWER} if opening else {}
        followers |= {match.end(): _AFTER_ANSWER for match in _ANNOUNCEMENT.finditer(text)}
        places = range(len(self))[::-1]
        last = next((place for place in places if not self._before(self._parts[place][0], _ASIDE)), -1)
        stated = []
        for place in places:
            start, end = self._parts[place][0].start(), self._parts[place][-1].end()
            if start in followers and followers[start].match(text, end) and not _LIST_ITEM.match(text, start):
                stated.append((place, start, end))
        if not stated:
            return self[last]
        place, _, end = next((one for one in stated if not is_supposed(text, one[1])), stated[0])
        return self[last if _CORRECTION.search(text, end) else place]

    def _before(self, match: re.Match[str], pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.search(self._text, max(0, match.start() - _CONTEXT_CHARACTERS), match.start())

    def _continues(self, parts: list[re.Match[str]], match: re.Match[str]) -> bool:
        """`3 to 5` and `between 3 and 5` are ranges, but what goes `from 3 to 5` ends at 5."""
        gap = self._text[parts[-1].end() : match.start()]
        if any(link.fullmatch(gap) and end.match(self._text, match.end()) for link, end in _PAIRS):
            return True
        if (link := gap.rstrip("€£¥₹")) not in (" to ", " and "):
            return _JOINED.fullmatch(gap) is not None
        opening = self._before(parts[0], _RANGE)
        word = opening[1].lower() if opening else ""
        return word != "from" if link == " to " else word == "between"
