from enum import StrEnum

from tortoise import fields

from app.core.store.fields import Owned, Record, child_of, id_field
from app.scorers.checks.rules.terms import Modality, RuleText, Severity


class Origin(StrEnum):
    WRITTEN = "WRITTEN"
    GENERATED = "GENERATED"
    CELL = "CELL"


class Rule(Owned):
    """`provider_id` and `model` name its judge, and None is the default. A rule file's has `file_path`."""

    name = fields.TextField()
    statement = fields.TextField()
    modality: str = id_field()
    severity: str = id_field()
    provider_id: str | None = id_field(null=True)
    model: str | None = fields.TextField(null=True)
    file_path: str | None = fields.TextField(null=True)

    @property
    def text(self) -> RuleText:
        return RuleText(self.statement, Modality(self.modality), Severity(self.severity))

    class Meta:
        table = "rule"


class RuleTestCase(Owned):
    """`last_basis` stands for the rule, judge and case that the last result is about.

    A test that gives no verdict sets the last error alone, and the next verdict clears that.

    Positions rise within a rule, with gaps. `source_id` is the run or cell that the case came from.
    """

    rule = child_of("Rule", db_index=True)
    rule_id: str
    position = fields.IntField()
    name = fields.TextField()
    input_type: str = id_field()
    expected_verdict: str = id_field()
    digest: str = id_field()
    origin: str = id_field()
    source_id: str | None = id_field(null=True, db_index=True)
    reviewed = fields.BooleanField()
    in_file = fields.BooleanField(default=False)
    last_result: str | None = id_field(null=True)
    last_basis: str | None = id_field(null=True)
    last_run_at = fields.DatetimeField(null=True)
    last_error_code: str | None = id_field(null=True)
    last_error_message: str | None = fields.TextField(null=True)
    # The judge's reasoning. Beside an error, version 0.1.0 kept the error's message here.
    last_words: str | None = fields.TextField(null=True)
    sample_input = fields.TextField()

    @property
    def passing(self) -> bool | None:
        return None if self.last_result is None else self.last_result == self.expected_verdict

    @property
    def last_error(self) -> tuple[str | None, str | None]:
        """Its code and message."""
        return self.last_error_code, self.last_error_message or self.last_words

    class Meta:
        table = "rule_test_case"


class RuleRun(Record):
    """A run that tests a rule, or writes cases for it."""

    rule = child_of("Rule", db_index=True)
    rule_id: str
    run = child_of("Run", db_index=True)
    run_id: str

    class Meta:
        table = "rule_run"
