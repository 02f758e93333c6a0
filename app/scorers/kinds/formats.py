"""Checks that the output is, or holds, JSON, XML or HTML."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from pydantic import Field

from app.core import jsontext
from app.core.jsontext import Json
from app.core.limits import Limits
from app.scorers.checks import schemas
from app.scorers.checks.base import FreeCheck
from app.scorers.checks.bounds import LISTED_VALUES, REPLY_CHARACTERS, SEARCH_STEPS, check_size
from app.scorers.checks.finding import objects_in
from app.scorers.checks.grades import FAIL, PASS, Grade, Subject, unreadable, verdict
from app.scorers.kinds.structure import checked_schema

_XML_TAG = re.compile(
    r"""<!--.*?(?:-->|\Z) | <!\[CDATA\[.*?(?:\]\]>|\Z)
    | <(/?)([^\W\d][\w.:-]*+)(?>[^<>"'/]|"[^<"]*+"|'[^<']*+'|/(?!>))*+(/?)>""",
    re.VERBOSE | re.DOTALL,
)
# Each piece may end with the text, so none is read twice. Python's own parser takes quadratic time.
_HTML_PIECE = re.compile(
    r"""<!--.*?(?:-->|\Z) | <[!?][^>]*+>?
    | <(?P<raw>script|style|textarea|title)(?=[\s/>]).*?(?:</(?P=raw)[^>]*+>?|\Z)
    | <(?P<closes>/)?(?P<tag>[a-z][^\s/>]*+)(?>=\s*+"[^"]*+"?|=\s*+'[^']*+'?|[^>])*+(?P<end>>)?""",
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)
# Those of the HTML standard.
_ELEMENTS = frozenset(
    re.findall(
        r"\w+",
        """a abbr address area article aside audio b base bdi bdo blockquote body br button canvas caption
        cite code col colgroup data datalist dd del details dfn dialog div dl dt em embed fieldset figcaption
        figure footer form h1 h2 h3 h4 h5 h6 head header hr html i iframe img input ins kbd label legend li
        link main map mark math menu meta meter nav noscript object ol optgroup option output p param picture
        pre progress q rp rt ruby s samp script section select slot small source span strong style sub summary
        sup svg table tbody td template textarea tfoot th thead time title tr track u ul var video wbr""",
    )
)
_VOID = frozenset(re.findall(r"\w+", "area base br col embed hr img input link meta param source track wbr"))
_COMMON = (
    "a|body|[bh]r|button|div|form|h[1-6]|head|html|img|input|li|link|meta|[ou]l|p|"
    "script|span|style|table|t[dhr]"
)
_SURE_SIGN = re.compile(rf"<!doctype\s+html|<(?:{_COMMON})\b", re.IGNORECASE | re.ASCII)
_WEAK_SIGNS = [
    re.compile(sign, re.IGNORECASE | re.ASCII)
    for sign in (
        r"<[a-z][a-z\d-]*+(?:\s[^<>]*+)?>",
        r"</[a-z][a-z\d-]*+\s*+>",
        r"<[a-z][a-z\d-]*+(?:\s[^<>]*)?/>",
        r"&(?:[a-z]++|#\d++|#x[\da-f]++);",
        r"<!--(?>[^-]|-(?!-))*+-->",
        r"""\s[a-z-]++=\s*+["'][^"']*+["']""",
    )
]
_ANYWHERE = "Pass if it stands anywhere in the output, and not only if it is all of it."


class FormatCheck(FreeCheck):
    @property
    def heavy(self) -> bool:
        return True

    def text(self, subject: Subject) -> str:
        check_size(len(subject.output), REPLY_CHARACTERS, "characters of output")
        return subject.output


class ContainsJson(FormatCheck):
    """Somewhere in the output is a JSON object, optionally one that a JSON Schema accepts."""

    kind = "contains_json"
    title = "Contains JSON"

    definition: Json = Field(
        None,
        alias="schema",
        title="Schema",
        description="A JSON Schema, as an object or as JSON text. Empty: any object.",
        json_schema_extra={"format": "textarea"},
    )
    lenient: bool = Field(
        False, title="Lenient", description="Also take bare keys, single quotes and a missing last brace."
    )

    @cached_property
    def _schema(self) -> str | None:
        return None if self.definition is None else checked_schema(self.definition)

    def prepare(self, limits: Limits) -> None:
        super().prepare(limits)
        _ = self._schema

    def measure(self, subject: Subject) -> Grade:
        fault = None
        for found in islice(objects_in(self.text(subject), lenient=self.lenient), LISTED_VALUES):
            if self._schema is None:
                return PASS
            if (fault := schemas.fault(self._schema, jsontext.dump(found))) is None:
                return PASS
        return verdict(False, fault) if fault else unreadable("The output holds no JSON object.")


def _parse_xml(text: str, *, whole: bool) -> Element:
    """Raises `ExpatError`. A part of a text may use prefixes and entities that it does not declare."""

    def refuse_declarations(name: str, system: str | None, public: str | None, has_own: int) -> None:
        # Entities can make a short text stand for a huge one.
        if has_own:
            raise expat.ExpatError("its DOCTYPE has declarations, which are not read")

    data = text.encode(errors="replace")
    if whole:
        strict = expat.ParserCreate("utf-8", namespace_separator=" ")
        strict.StartDoctypeDeclHandler = refuse_declarations
        strict.Parse(data, True)
    parser, tree = expat.ParserCreate("utf-8"), TreeBuilder()
    parser.StartElementHandler, parser.EndElementHandler = tree.start, tree.end
    parser.Parse(data if whole else data.replace(b"&", b"&amp;"), True)
    return tree.close()


def _xml_parts(text: str) -> Iterator[str]:
    """The outermost elements whose tags are balanced."""
    spans: list[tuple[int, int]] = []
    opened: list[tuple[str, int]] = []
    for tag in _XML_TAG.finditer(text):
        closes, name, closes_itself = tag.groups()
        if name and not (closes or closes_itself):
            opened.append((name, tag.start()))
        elif name and closes and not (opened and opened[-1][0] == name):
            opened.clear()
        elif name:
            start = opened.pop()[1] if closes else tag.start()
            while spans and spans[-1][0] > start:
                spans.pop()
            spans.append((start, tag.end()))
    return (text[start:end] for start, end in spans)


def _has_path(root: Element, path: str) -> bool:
    """Where a name is repeated, the next step is a number that picks one."""
    parent, steps = Element(""), iter(path.split("."))
    parent.append(root)
    for step in steps:
        if step.startswith("@_"):
            return step[2:] in parent.attrib
        found = [child for child in parent if child.tag == step]
        place = next(steps, "0") if len(found) > 1 else "0"
        if not (place.isdecimal() and len(place) < 10 and int(place) < len(found)):
            return False
        parent = found[int(place)]
    return True


class Xml(FormatCheck):
    """The output is well-formed XML, or holds some, optionally with certain elements."""

    kind = "xml"
    title = "XML"

    elements: list[str] | None = Field(
        None,
        max_length=LISTED_VALUES,
        title="Required elements",
        description="Dotted paths from the root, such as `order.items.sku`.",
    )
    anywhere: bool = Field(False, title="Anywhere", description=_ANYWHERE)

    def measure(self, subject: Subject) -> Grade:
        text, grade = self.text(subject), unreadable("The output holds no XML.")
        check_size(len(text) * len(self.elements or ()), SEARCH_STEPS // 10, "steps (characters × elements)")
        for part in _xml_parts(text) if self.anywhere else [text]:
            try:
                root = _parse_xml(part, whole=not self.anywhere)
            except expat.ExpatError as error:
                grade = unreadable(f"It is not XML: {error}.")
                continue
            if not (missing := [path for path in self.elements or () if not _has_path(root, path)]):
                return PASS
            grade = verdict(False, f"Missing: {', '.join(f'`{path[:80]}`' for path in missing[:10])}.")
        return grade


def _outline(text: str) -> tuple[set[str], bool]:
    """Its tags, and whether any text stands outside all elements."""
    opened, counts = list[str](), Counter[str]()
    loose, done = False, 0
    for piece in _HTML_PIECE.finditer(text):
        loose |= not opened and bool(text[done : piece.start()].strip())
        done, tag = piece.end(), (piece["raw"] or piece["tag"] or "").lower()
        if piece["closes"]:
            while counts[tag] and opened:
                counts[closed := opened.pop()] -= 1
                if closed == tag:
                    break
        elif piece["raw"] or piece["end"]:
            # In HTML a final slash closes nothing, except in SVG and MathML.
            is_whole = piece["raw"] or (tag in ("svg", "math") and piece[0].endswith("/>"))
            opens = not (is_whole or tag in _VOID or tag in ("html", "head"))
            opened += [tag] * opens
            counts[tag] += opens
    return set(counts), loose or (not opened and bool(text[done:].strip()))


class Html(FormatCheck):
    """The output is HTML with no text outside its elements, or it holds some HTML."""

    kind = "html"
    title = "HTML"

    anywhere: bool = Field(False, title="Anywhere", description=_ANYWHERE)

    def measure(self, subject: Subject) -> Grade:
        text = self.text(subject).strip()
        if self.anywhere:
            found = _SURE_SIGN.search(text) or sum(bool(sign.search(text)) for sign in _WEAK_SIGNS) > 1
            return PASS if found else FAIL
        if text[:5].lower() == "<?xml":
            return verdict(False, "The output is XML.")
        tags, loose = _outline(text)
        if loose and "body" not in tags:
            return verdict(False, "The output has text outside its elements.")
        if not any(tag in _ELEMENTS or "-" in tag for tag in tags):
            return verdict(False, "The output has no HTML element.")
        return PASS
