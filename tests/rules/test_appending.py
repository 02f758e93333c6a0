import random

import pytest
import yaml

from app.core.errors import Invalid
from app.core.limits import Limits
from app.files.rules.appending import append_cases
from app.files.rules.reader import read_rule_file

OLD = "{sample_input: old, expected_verdict: DENY}"
LAYOUTS = [
    "rules:\n  - statement: Hé  # why",
    "# top\nrules:\n- statement: Hé\n\n# next\n- statement: Other\n",
    "rules:\n  - statement: Hé\n    name: >\n      folded\n\n  # next\n  - statement: Other\n",
    "rules:\n  - statement: Hé\n    test_cases:  # none yet\n    name: x\n",
    "rules:\n  - statement: Hé\n    test_cases: [] # none yet\n",
    "rules:\n  - statement: Hé\n    name:\nrepeats: 2\n",
    f"rules:\n  - statement: Hé\n    test_cases: [{OLD}, ] # flow\n",
    f"rules:\n  - test_cases:\n    -\n      # note\n      {OLD} # one\n    statement: Hé\n",
    "rules:\n  - statement: Hé\n    test_cases:\n      - expected_verdict: DENY\n        sample_input: |\n"
    "          old\n          # code\n\n# end\n",
    "rules: [{statement: Hé}]",
    '{\n\t"rules": [\n\t\t{"statement": "Hé", "test_cases": []}\n\t]\n}\n',
]
PIECES = [
    "a",
    " ",
    "\n",
    "\t",
    ": ",
    "#",
    "- ",
    "'",
    '"',
    "\\",
    "null",
    "007",
    "true",
    "{{",
    "é😀",
    "\x85",
    "\u2028",
    "\x7f",
    "\r",
]


def append(path, samples):
    cases = [{"sample_input": sample, "expected_verdict": "ALLOW", "reviewed": False} for sample in samples]
    append_cases(path, "Hé", 0, cases, Limits())
    return [case.sample_input for case in read_rule_file(path, Limits()).content.rules[0].test_cases]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_sample_is_added_to_any_layout_and_nothing_else_changes(tmp_path, layout):
    path, chance = tmp_path / "rules.yaml", random.Random(layout)
    for _ in range(15):
        path.write_text(layout, "utf-8")
        samples = ["".join(chance.choices(PIECES, k=chance.randint(1, 6))) for _ in range(3)]
        append(path, samples[:2])
        assert append(path, samples[2:])[-3:] == samples
        edited = iter(path.read_text("utf-8"))
        assert all(character in edited for character in layout.replace(" [] ", " "))


def test_line_endings_and_byte_order_mark_stay(tmp_path):
    path = tmp_path / "rules.yaml"
    path.write_bytes(before := "\ufeffrules:\r\n  - statement: Hé\r\n".encode())
    assert append(path, ["a\nb"]) == ["a\nb"]
    assert path.read_bytes().startswith(before)
    assert b"\n" not in path.read_bytes().replace(b"\r\n", b"")
    assert yaml.safe_load(path.read_bytes())["rules"][0]["test_cases"][0]["sample_input"] == "a\nb"


@pytest.mark.parametrize(
    "text",
    [
        f"rules:\n- statement: Hé\n  test_cases: &both\n  - {OLD}\n- statement: Other\n  test_cases: *both\n",
        "rules:\n- statement: Edited meanwhile\n",
    ],
)
def test_a_file_that_cannot_take_them_is_left_alone(tmp_path, text):
    (path := tmp_path / "rules.yaml").write_text(text, "utf-8")
    with pytest.raises(Invalid):
        append(path, ["new"])
    assert path.read_text("utf-8") == text
