"""The `choice` kind: the option that an answer settles on."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Annotated

from pydantic import Field

from app.core.errors import Invalid, within
from app.core.limits import Limits
from app.scorers.checks.base import FreeCheck
from app.scorers.checks.bounds import COMPARED_CHARACTERS, check_size
from app.scorers.checks.grades import EMPTY_REFERENCE, Grade, Subject, unreadable, verdict
from app.scorers.checks.markup import BOX_END, BOX_START, is_supposed, plain
from app.scorers.checks.variables import EXPECTED_OUTPUT, named, render

_OPENING = r"""[\s"'“(\[]{0,8}(?:(?:the )?(?:option|choice|letter|answer) [(\[]?)?"""
_CLOSING = r"""["'”)\]]{0,2}"""
_SENTENCE_END = r"(?= ?(?:[.!\n]|\Z))"
_HEDGE = (
    r"(?:(?:therefore|thus|then|clearly|definitely|actually|probably|(?:most )?likely|I think|I believe),? )?"
)
_NOT_MEANT = r"(?<!wrong )(?<!incorrect )(?<!if the )(?<!whether the )(?<!suppose the )"
_ANNOUNCEMENT = rf"""(?x:
    {BOX_START} | \#\#\#\#(?=[ ]\S+\s*\Z) | 答案[是为:：]{{1,2}}
    | (?:\banswer | \b(?:correct|right|best|final|my)[ ](?:option|choice|one) | (?<=")choice(?="))
      (?:[ ](?:to|for)[ ](?:the|this|your)[ ]\w+ | [ ]here)?
      (?:"?[ ]?[:：=–—-] | [ ](?:is|would[ ]be|should[ ]be|must[ ]be|to):? | (?=\n))
    | \bI(?:['’]ll|['’]d|[ ]will|[ ]would)?[ ](?:choose|pick|select|go[ ]with)
)"""
_CONCLUSION = (
    r"\b(?:actually|wait|correction|I meant?|so|therefore|thus|hence"
    r"|it is|it['’]s|it (?:should|must) be)[,:]? "
)
_APPROVAL = r" is (?:the )?(?:correct|right|best|answer|better(?= \w))(?: (?:answer|option|choice|one))?"
_DENIAL = re.compile(
    r"\b(?:not|never|neither|nor|cannot|incorrect|wrong|hardly|scarcely|barely|far from|anything but"
    r"|nowhere near|by no means|no longer|opposite of|(?:less|other|rather) than|instead of)\b|n['’]t\b",
    re.IGNORECASE,
)
_DOUBT = re.compile(
    r"(?:\bnot|n['’]t) (?:think|believe|sure|say)\b(?:(?! but | so )[^.,;:!?\n]){0,80}", re.IGNORECASE
)
_LETTERS = list("ABCDEFGHIJ")


def _spelling(choice: str) -> str:
    """A pattern for the choice, which leaves out the words `a`, `I` and `no` at the start of a phrase."""
    if choice == "no":
        return r"no(?! (?:idea|way|clue|one|doubt|longer|information|context|evidence|answer)\b)"
    if len(choice) > 1 or not (choice.isascii() and choice.isalpha()):
        return re.escape(choice)
    if choice.upper() in "AI":
        return (
            rf"(?:(?-i:{choice.upper()})(?= (?:is|because|since|as|and|or|but)\b)|{choice}(?! (?-i:[a-z])))"
        )
    return choice


class ChoiceReader:
    def __init__(self, choices: Sequence[str]) -> None:
        self._choices = {plain(choice).strip().casefold(): choice for choice in choices}
        spellings = "|".join(map(_spelling, sorted(self._choices, key=len, reverse=True)))
        one = rf"(?<![a-z0-9])(?<!non-)(?:{spellings})(?![\w+#]|[-.'’]\w)"
        # Naming a second option right after the first is no choice.
        second = rf"(?:,? (?:or|and|&) | ?/ ?){_OPENING}{one}(?! is\b)|, ?{_OPENING}{one}(?! \w)"
        chosen = rf"{_OPENING}(?P<choice>{one}){_CLOSING}(?P<second>{second})?"
        listing = rf"\n+\(?{one}[.)][^\n]{{1,300}}\n\(?{one}[.)]"
        self._statements = [
            re.compile(pattern, re.IGNORECASE)
            for pattern in (
                rf"{_NOT_MEANT}{_ANNOUNCEMENT}(?!{listing})\s{{0,8}}{_HEDGE}{chosen}",
                rf"{_CONCLUSION}{chosen}{_SENTENCE_END}",
                rf"(?<!if )(?<!or ){chosen}{_APPROVAL}(?:{_SENTENCE_END}|(?=,? (?:because|since|as)\b))",
            )
        ]
        self._heading = re.compile(
            rf"^[#> -]{{0,8}}{chosen}(?:(?<=[)\]])|(?=[.,:!]| [-–—(]|\s*$))", re.IGNORECASE | re.MULTILINE
        )
        # A lone letter in a sentence, as in "vitamin C", is an option only where it is marked as one.
        marked = r"(?:\(|\b(?:option|choice) )" if all(len(one) == 1 for one in self._choices) else ""
        self._mention = re.compile(rf"{marked}(?P<choice>{one})", re.IGNORECASE)
        self._label = re.compile(rf"[\w ]{{1,40}}(?::| is) {one}{_SENTENCE_END}", re.IGNORECASE)

    def read(self, text: str) -> str | None:
        """The last choice that the text states. Failing that, the only option that it names."""
        text = re.sub(r"[ \t\r]+", " ", plain(text)).replace(" \n", "\n").strip()
        # What "I don't think it is B" names is not chosen.
        text = _DOUBT.sub(" not", text)
        stated = [match for pattern in self._statements for match in pattern.finditer(text)]
        if stated:
            meant = [match for match in stated if not is_supposed(text, match.start("choice"))]
            last = max(meant or stated, key=lambda match: match.start("choice"))
            return None if last["second"] else self._named([last])
        headings = list(self._heading.finditer(text))
        if any(match["second"] for match in headings):
            return None
        if headings:
            ends_alone = not text[headings[-1].end() :].strip(f".!{BOX_END}")
            return self._named(headings[-1:] if ends_alone else headings)
        if (label := self._label.match(text)) and not _DENIAL.search(label[0]):
            # After "Sentiment: negative", a sentence such as "They did not like it" is only the reason.
            text = ".".join(part for part in re.split(r"[.!\n]", text) if not _DENIAL.search(part))
        return None if _DENIAL.search(text) else self._named(list(self._mention.finditer(text)))

    def _named(self, matches: Sequence[re.Match[str]]) -> str | None:
        named = {match["choice"].casefold() for match in matches}
        return self._choices.get(named.pop()) if len(named) == 1 else None


class Choice(FreeCheck):
    """The option that the output finally chooses, such as B in "Answer: B", is the expected one."""

    kind = "choice"
    title = "Multiple choice"

    value: str = Field(
        EXPECTED_OUTPUT, title="Value", description="A choice or a template. By default the expected output."
    )
    choices: list[Annotated[str, Field(max_length=200)]] | None = Field(
        None,
        max_length=100,
        title="Choices",
        description="The options' letters or names, such as yes and no. Empty: the letters A to J.",
    )

    @property
    def templates(self) -> Sequence[str]:
        return (self.value,)

    @cached_property
    def _reader(self) -> ChoiceReader:
        return ChoiceReader(self.choices or _LETTERS)

    def prepare(self, limits: Limits) -> None:
        super().prepare(limits)
        distinct = {plain(choice).strip().casefold() for choice in self.choices or ()} - {""}
        if self.choices and len(distinct) < max(2, len(self.choices)):
            raise Invalid("`choices` needs two or more, none empty and no two alike.", field=["choices"])
        if not named(self.templates):
            with within("value"):
                self._reference(self.value)

    def _read(self, text: str) -> str | None:
        check_size(len(text), COMPARED_CHARACTERS, "characters")
        return self._reader.read(text)

    def _reference(self, text: str) -> str:
        if (choice := self._read(text)) is None:
            listed = ", ".join(self.choices or _LETTERS)[:200]
            raise Invalid(
                f"The value to compare with must be one of `choices` ({listed}), not `{text[:80]}`."
            )
        return choice

    def measure(self, subject: Subject) -> Grade:
        if not (reference := render(self.value, subject)).strip():
            return EMPTY_REFERENCE
        expected, chosen = self._reference(reference), self._read(subject.output)
        if chosen is None:
            return unreadable("The output settles on no one choice.")
        return verdict(chosen == expected, f"Read {chosen}.")
