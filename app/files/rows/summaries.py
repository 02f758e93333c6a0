"""Summary rows: the totals, units and footnotes that a sheet holds beside its cases.

A row is suspected only where its neighbours bear that out, so "Total cost of 3 apples?" stays a case.
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise

from app.core.errors import Invalid
from app.files.rows.delimited import Line

_ROWS_NAMED = 5
_AGGREGATE = (
    r"(?:(?:grand|sub|sous|overall|running)[ -]?)?(?:totals?|sum|average|avg\.?|mean|median|overall|count)"
    r"|(?:gesamt|zwischen)?summe|gesamt(?:ergebnis)?|insgesamt|mittelwert|durchschnitt|total g[eé]n[eé]ral"
    r"|somme|moyenne|suma|promedio|totale|totaal|итого|всего|合计|总计|小计|合計|総計|小計|平均"
)
_CURRENCY = "[$€£¥]|usd|eur|gbp|chf|jpy|cny|inr"
_NUMBER = re.compile(
    rf"[-+(]?(?:{_CURRENCY})? ?[-+]?\d[\d.,':\s]*+(?:%|{_CURRENCY}|[^\W\d]{{1,10}})?\)?|=\w+\(.*\)",
    re.IGNORECASE,
)
# What a total has in a column that cannot be added up.
_FILLER = re.compile(r"n/?a|all|#[A-Z/0]+[!?]?", re.IGNORECASE)
_MOST_FILLERS = 3
_TOTAL_LABEL = re.compile(rf"\W*(?:{_AGGREGATE})(?: ?\(.*\)|:? [\d.,]+(?: \w+)?)?[\s:*=]*", re.IGNORECASE)
# For lower case: ignoring case would make the search several times slower.
_TOTAL_WORD = re.compile(rf"\b(?:{_AGGREGATE})\b")
_BRACKETED_UNIT = re.compile(r"[(\[][^\d()\[\],\"]{1,20}(?:[23]|0{3}s?)?[)\]]")
_UNIT = re.compile(
    rf"(?:in )?(?:{_CURRENCY}|[%#]|°[cf]|[kmc]?[gm][23²³]?|m?[ls]|[kmg]b|kwh?|mph|lbs?|oz|ft|h|min|sec"
    r"|[a-zµ]{1,4}/[a-z]{1,3}[23²³]?|[kmh]?pa|mmhg|[kmg]?hz|kcal|kj|rpm|ppm"
    r"|(?:second|minute|hour|day|month|year|token|word|point|unit|dollar|euro)s|percent|pcs|unit|count"
    r"|text|string|number|integer|date|[ymd]{2,4}[-/.][ymd]{2}[-/.][ymd]{2,4})",
    re.IGNORECASE,
)
_NOTE = re.compile(
    r"[*†‡¹²³©]|(?:notes?|sources?|n\.?b\.?|quelle|fuente) ?:|(?:generated|exported|printed|last updated)\b"
    r"|\(?\d+ (?:rows?|records?)\b|page \d+ of|end of (?:report|data|file)",
    re.IGNORECASE,
)
# Labels, numbers and units are all shorter.
_SHORT = 60


def _filled(line: Line) -> dict[int, str]:
    """The cells by column, without blanks and the dashes that stand for them."""
    return {place: text for place, cell in enumerate(line.cells) if (text := cell.strip()).strip("-–—")}


def _is(pattern: re.Pattern[str], cell: str) -> bool:
    return len(cell) < _SHORT and pattern.fullmatch(cell) is not None


def _amounts(cells: dict[int, str]) -> dict[int, float]:
    """The cells that are numbers, with a decimal point or a decimal comma. A formula is NaN."""
    amounts = {}
    for place, cell in cells.items():
        if cell.replace(".", "", 1).isdecimal():  # Most numbers are this plain, and need no pattern.
            amounts[place] = float(cell)
        elif _is(_NUMBER, cell):
            digits = re.sub(r"[^\d.-]", "", re.sub(r",(?=\d\d?\D*$)", ".", cell))
            amounts[place] = float(digits) if re.fullmatch(r"-?\d+\.?\d*", digits) else math.nan
    return amounts


def _is_units(cells: dict[int, str], below: dict[int, str]) -> bool:
    def all_units(row: dict[int, str]) -> bool:
        return bool(row) and all(_is(_BRACKETED_UNIT, cell) or _is(_UNIT, cell) for cell in row.values())

    if not below or not all_units(cells) or all_units(below):
        return False
    bracketed = len(below) > 1 and all(_is(_BRACKETED_UNIT, cell) for cell in cells.values())
    return bracketed or not cells.keys().isdisjoint(_amounts(below))


def _adds_up(amounts: dict[int, float], sums: dict[int, float]) -> bool:
    return any(
        amount and math.isclose(amount, sums[place], abs_tol=0.005) for place, amount in amounts.items()
    )


def _may_be_total(cells: dict[int, str], words: list[str]) -> bool:
    """Beside its numbers, a total has either one label, or a blank first cell."""
    if not words:
        return 0 not in cells
    label = words[0]
    return len(words) == 1 and len(label) < _SHORT and _TOTAL_WORD.search(label.lower()) is not None


def _is_total(words: list[str], has_amounts: bool, *, adds_up: bool, last: bool) -> bool:
    if not words:
        return adds_up and last
    if _is(_TOTAL_LABEL, words[0]):
        # In a list of words, "mean" is a case like any other.
        return adds_up or last or (has_amounts and "total" in words[0].lower())
    return adds_up and len(words[0].split()) <= 3


def summary_rows(lines: Iterable[Line]) -> Iterator[Line]:
    """Those among the lines below a header, not always in order."""
    # Each column's sum over all the cases, and over those since the last subtotal.
    sums, subtotals = defaultdict[int, float](float), defaultdict[int, float](float)
    cases, all_wide, all_adjacent = 0, True, True
    # Rows that are summary rows unless a case follows them.
    trailing: list[tuple[Line, dict[int, float]]] = []
    rows = chain(((line, _filled(line)) for line in lines), [(Line(0, []), {})])
    for (line, cells), (_, below) in pairwise(rows):
        if not cases and _is_units(cells, below):
            yield line
            continue
        amounts = _amounts(cells)
        if cases and len(cells) <= len(amounts) + 1 + _MOST_FILLERS:
            words = [cell for place, cell in cells.items() if place not in amounts and not _is(_FILLER, cell)]
            if _may_be_total(cells, words):
                adds_up = cases > 1 and (_adds_up(amounts, sums) or _adds_up(amounts, subtotals))
                if _is_total(words, bool(amounts), adds_up=adds_up, last=False):
                    subtotals.clear()
                    yield line
                    continue
                if _is_total(words, bool(amounts), adds_up=adds_up, last=True):
                    trailing.append((line, amounts))
                    continue
            if len(cells) == 1:
                apart = all_adjacent and (line.after_blank or bool(trailing))
                marked = _NOTE.match(next(iter(cells.values()))) is not None
                if apart + marked + all_wide >= 2:
                    trailing.append((line, amounts))
                    continue
        for _, of_case in (*trailing, (line, amounts)):
            for place, amount in of_case.items():
                sums[place] += amount
                subtotals[place] += amount
        all_wide = all_wide and len(cells) > 1
        all_adjacent = all_adjacent and not line.after_blank
        cases += 1
        trailing.clear()
    yield from (line for line, _ in trailing)


def refuse_summary_rows(found: Sequence[Line]) -> None:
    if not found:
        return
    first, *others = sorted(found)
    shown = " ".join(" ".join(first.cells).split())[:_SHORT]
    numbers = ", ".join(str(line.number) for line in others[:_ROWS_NAMED])
    also = f" So do lines {numbers}" if others[1:] else f" So does line {numbers}"
    also += " and more." if others[_ROWS_NAMED:] else "."
    raise Invalid(
        f"Line {first.number}: `{shown}` looks like a total, units or a footnote, not a case."
        f"{also if others else ''} Set `summary_rows` to `skip` to leave such rows out, or to `keep` if "
        "they are cases.",
        code="SUMMARY_ROW",
    )
