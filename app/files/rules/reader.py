"""Reads a rule file and checks its shape. Its values are the services' to check."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import Field

from app.core.errors import Invalid
from app.core.jsontext import Json, as_text
from app.core.limits import Limits
from app.files.boards.document import Document, Shape, load_document
from app.files.boards.folder import Folder, names_file
from app.files.boards.shapes import BudgetShape, ProviderShape
from app.files.yamltext.unquoted import as_typed


class CaseShape(Shape):
    name: str | None = None
    sample_input: Json
    input_type: str | None = None
    expected_verdict: str
    generated: bool = False
    reviewed: bool | None = None


class JudgeShape(Shape):
    provider: str | None = None
    model: str | None = None


class RuleShape(Shape):
    name: str | None = None
    statement: str
    modality: str = "MUST"
    severity: str = "MEDIUM"
    provider: str | None = None
    model: str | None = None
    test_cases: list[CaseShape] = Field(default_factory=list)


class RulesShape(Shape):
    providers: dict[str, ProviderShape] = Field(default_factory=dict)
    rules: list[RuleShape] = Field(min_length=1)
    judges: list[JudgeShape] = Field(default_factory=list)
    repeats: int = Field(1, ge=1)
    budget: BudgetShape | None = None
    encoding: str | None = None


@dataclass(frozen=True, slots=True)
class RuleFile:
    """In `content` each case has its sample as text, and its `input_type`.

    `guessed` names the files whose encoding was a guess.
    """

    path: Path
    document: Document
    content: RulesShape
    guessed: list[str]


def _complete(case: CaseShape, folder: Folder) -> None:
    sample = case.sample_input
    if isinstance(sample, list):
        raise Invalid("`sample_input` must be text, or keys and values.")
    is_facts = isinstance(sample, dict) and not names_file(sample)
    case.input_type = case.input_type or ("facts" if is_facts else "code")
    if names_file(sample):
        case.sample_input = folder.text(sample)
    else:
        case.sample_input = as_text(as_typed(sample)) if is_facts else str(sample)


def read_rule_file(path: Path, limits: Limits, encoding: str | None = None) -> RuleFile:
    """The message of a refusal already starts with its place."""
    document = load_document(path, limits, encoding, "--encoding")
    content = document.validate(RulesShape)
    with document.at():
        folder = Folder(path.parent, limits, content.encoding or encoding)
    folder.note_guess(path.name, document.guessed_encoding)
    for index, rule in enumerate(content.rules):
        for number, case in enumerate(rule.test_cases):
            with document.at("rules", index, "test_cases", number, "sample_input"):
                _complete(case, folder)
    return RuleFile(path, document, content, folder.guessed)
