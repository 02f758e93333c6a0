"""The `sql` kind."""

import logging
import re
from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from typing import TYPE_CHECKING

from pydantic import Field

from app.core.errors import Invalid, within
from app.core.jsontext import storable
from app.core.limits import Limits
from app.scorers.checks.base import FreeCheck
from app.scorers.checks.bounds import LISTED_VALUES, SQL_CHARACTERS, check_size
from app.scorers.checks.grades import PASS, Grade, Subject, verdict
from app.scorers.checks.patterns import Pattern

if TYPE_CHECKING:
    from sqlglot import exp

_FENCE = re.compile(r"[ \t]{0,3}(`{3,}|~{3,})(.*)")
_STATEMENT = re.compile(
    r"(select|with|insert|replace|update|delete|merge|create|alter|drop|truncate|rename|show|describe|desc"
    r"|explain|use|set|call|grant|revoke|begin|start|commit|rollback|lock|unlock|declare|values)\b",
    re.IGNORECASE,
)
_UNPARSED = re.compile(
    r"(show|unlock) \w+|call [\w.]+ ?\(.*"
    r"|(replace into|rename table|lock tables?|explain (analyze )?select) .*",
    re.IGNORECASE | re.DOTALL,
)
_LOST_COMMA = re.compile(
    r"\bselect\s++(?>(?:all|distinct)\s++)*+[a-z_]\w*+\s++[a-z_]\w*+\s++from\b", re.IGNORECASE
)
_QUOTED = re.compile(r"'[^']*+'|\"[^\"]*+\"|--.*+")
# The parser warns of each statement that it keeps as plain text, and would put outputs in the log.
logging.getLogger("sqlglot").setLevel(logging.CRITICAL)


def _fenced(text: str) -> Iterator[str]:
    """The code blocks that are marked as SQL, or as nothing."""
    opening, lines = None, list[str]()
    for line in text.splitlines():
        fence = _FENCE.match(line)
        if opening is None:
            opening, lines = fence, []
        elif fence and fence[1].startswith(opening[1]) and not fence[2].strip():
            if opening[2].strip().lower() in ("", "sql"):
                yield "\n".join(lines)
            opening = None
        else:
            lines.append(line)


def _uses(statement: "exp.Expr") -> tuple[set[str], set[str]]:
    """Its tables as `action::database::table`, and its columns as `action::table::column`."""
    from sqlglot import exp

    def action(node: exp.Expr) -> str:
        acting = node.find_ancestor(exp.Select, exp.Insert, exp.Update, exp.Delete) or statement
        return "select" if node.find_ancestor(exp.Where) else acting.key

    names = {table.alias: table.name for table in statement.find_all(exp.Table) if table.alias}
    tables = {f"{action(one)}::{one.db or 'null'}::{one.name}" for one in statement.find_all(exp.Table)}
    columns = {
        f"{action(one)}::{names.get(one.table, one.table) or 'null'}::{'(.*)' if one.is_star else one.name}"
        for one in statement.find_all(exp.Column)
    }
    if any(isinstance(star.parent, exp.Select) for star in statement.find_all(exp.Star)):
        columns.add("select::null::(.*)")
    if isinstance(statement, exp.Insert) and isinstance(listed := statement.this, exp.Schema):
        columns |= {f"insert::{listed.this.name}::{one.name}" for one in listed.expressions}
    return tables, columns


class Sql(FreeCheck):
    """The output is SQL, or holds some in a code fence, optionally with only certain tables and columns."""

    kind = "sql"
    title = "SQL"

    dialect: str = Field("mysql", title="Dialect", description="As SQLGlot names it, such as `postgres`.")
    anywhere: bool = Field(False, title="In a code fence", description="Also pass if a fenced block is SQL.")
    tables: list[str] | None = Field(
        None,
        max_length=LISTED_VALUES,
        title="Allowed tables",
        description="Patterns for `action::database::table`, such as `(select|update)::null::users`.",
    )
    columns: list[str] | None = Field(
        None,
        max_length=LISTED_VALUES,
        title="Allowed columns",
        description="Patterns for `action::table::column`, such as `select::null::name`.",
    )

    @property
    def heavy(self) -> bool:
        return True

    def prepare(self, limits: Limits) -> None:
        super().prepare(limits)
        if find_spec("sqlglot") is None:
            raise Invalid("`sql` needs a parser: pip install 'proofboard[sql]'.")
        from sqlglot import Dialects

        if self.dialect not in (known := [one.value for one in Dialects if one.value]):
            raise Invalid(f"`dialect` is one of: {', '.join(known)}.", field=["dialect"])
        for key, allowed in (("tables", self.tables), ("columns", self.columns)):
            with within(key):
                _unlisted(set(), allowed)

    def measure(self, subject: Subject) -> Grade:
        check_size(len(subject.output), SQL_CHARACTERS, "characters of output")
        blocks = list(_fenced(subject.output)) if self.anywhere else []
        faults = list(map(self._fault, blocks or [subject.output]))
        return PASS if None in faults else verdict(False, storable(faults[-1] or ""))

    def _fault(self, text: str) -> str | None:
        import sqlglot
        from sqlglot import exp

        try:
            statements = list(filter(None, sqlglot.parse(text, self.dialect)))
        except sqlglot.ParseError as error:
            return f"It is not SQL: {(error.errors[0]['description'] if error.errors else str(error))[:120]}."
        except Exception:
            # The parser also gives up with Python's own errors on some texts.
            return "It is not SQL."
        if _LOST_COMMA.search(_QUOTED.sub("?", text)):
            return "Two words after SELECT lack a comma, or an AS."
        statements = [one for one in statements if not isinstance(one, exp.Semicolon)]
        for statement in statements:
            # The parser takes any expression, such as two words of prose, and a SELECT of nothing.
            if not _STATEMENT.match(statement.sql(self.dialect, comments=False).lstrip("(")):
                return "It is not an SQL statement."
            if any(not one.expressions for one in statement.find_all(exp.Select)):
                return "A SELECT has no columns."
            # It keeps as plain text what follows a keyword and cannot be parsed, as in "Show me the way".
            if isinstance(statement, exp.Command) and not _UNPARSED.fullmatch(statement.sql(comments=False)):
                return f"It is not a {str(statement.this).upper()} statement of this dialect."
            for used, allowed in zip(_uses(statement), (self.tables, self.columns), strict=True):
                if unlisted := _unlisted(used, allowed):
                    return f"Not allowed: {', '.join(f'`{one[:80]}`' for one in unlisted[:10])}."
        return None if statements else "It is empty."


def _unlisted(used: set[str], allowed: Sequence[str] | None) -> list[str]:
    if allowed is None:
        return []
    patterns = [Pattern(f"^(?:{one})$", ignore_case=True) for one in allowed]
    return sorted(one for one in used if not any(pattern.matches(one) for pattern in patterns))
