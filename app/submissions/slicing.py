"""Checking a submitted file's slices against its rows, before anything is paid for."""

from app.core import jsontext
from app.core.errors import Invalid, did_you_mean
from app.files.rows.mapping import listed
from app.runs.results.slicing import EXPECTED_OUTPUT, ExpectedOutputs, fields_in, values_in
from app.submissions.submission import Submission
from proofboard.conditions import NO_SLICES, parse_condition


def slice_fields(submission: Submission) -> list[str]:
    """The file's `slice_by`. Without one, a gate on slices asks for the classes: a stop then waits."""
    file = submission.file
    for place, field in enumerate(name.strip() for name in file.slice_by):
        if field == EXPECTED_OUTPUT:
            if all(case.expected_output is None for case in file.cases):
                raise Invalid("No row has an expected output to slice by.", field=["slice_by", place])
        elif not any(values_in(case, field) for case in file.cases):
            known = [*fields_in(file.cases), EXPECTED_OUTPUT]
            raise Invalid(
                f"No row has a value for `{field}` to slice by.{did_you_mean(field, known)} "
                f"The rows' fields are {listed(known)}.",
                field=["slice_by", place],
            )
    gate = next((text for text in submission.conditions if parse_condition(text).on_slices), None)
    if file.slice_by or gate is None:
        return file.slice_by
    expected = ExpectedOutputs()
    expected.add(enumerate(jsontext.dump_optional(case.expected_output) for case in file.cases))
    if not expected.slices(asked_for=False):
        raise Invalid(f"--require `{gate}`: {NO_SLICES}")
    return [EXPECTED_OUTPUT]
