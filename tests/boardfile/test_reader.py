import json
from decimal import Decimal
from pathlib import Path

import pytest

from app.core.cases import Case
from app.core.errors import Invalid, LimitExceeded
from app.core.limits import Limits
from app.files.boards.contents import FileBudget, FileColumn, FileProvider, FileScorer
from app.files.boards.reader import read_board_file

FULL = """\
name: 2024
providers:
  lab:
    kind: openai
    base_url: http://127.0.0.1:8080/v1
    prices: {small: {input: 0.10, output: 4e-1}}
columns:
  - name: guided
    provider: lab
    model: 1.10
    system: {file: prompts/system.txt}
    prompt: "Ticket: {{Body}}"
    params:
      temperature: 0.70
      stop: [no]
    response_format: {type: json_schema, json_schema: {name: r, schema: {file: schema.json}}}
    extract: {json: category}
  - system: Be brief.
    messages:
      - {from: history}
      - {role: user, content: 42}
  - output: "{{answer}}"
  - target: shop
rows: {file: tickets.csv, input: [Body], expected_output: Category}
scorers:
  - exact
  - {kind: exact, value: 007, ignore_case: true}
  - {kind: contains, values: [yes, true, 1.10], threshold: 0.50}
  - kind: judge
    rubric: {file: prompts/system.txt}
  - {kind: json_schema, name: shape, schema: {file: schema.json}}
repeats: 2
budget: {usd: 0.50}
stop_when_decided: yes
margin: 0.02
"""
COLUMN = "columns: [{prompt: hi}]\n"
ROWS = "rows: [a]\n"


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "board"
    (folder / "prompts").mkdir(parents=True)
    (folder / "prompts/system.txt").write_bytes(b"One word.\r\nCaf\xe9.\r\n")
    (folder / "schema.json").write_text('{"minimum": 1.50, "properties": {"file": {}}}')
    (folder / "tickets.csv").write_text("Export\nBody;Category\nHelp;billing\n\nWhere;shipping\n")
    return folder


@pytest.fixture
def read(folder):
    def read(text, name="board.yaml", rows=None):
        (folder / name).write_text(text, encoding="utf-8")
        return read_board_file(folder / name, Limits(), rows)

    return read


def test_every_part_of_a_board_file_is_read(read):
    board = read(FULL)
    schema = {"minimum": 1.5, "properties": {"file": {}}}
    assert board.name == "2024"
    prices = {"small": {"input": 0.1, "output": 0.4}}
    assert board.providers == [FileProvider("lab", "openai", "http://127.0.0.1:8080/v1", prices=prices)]
    assert board.columns == [
        FileColumn(
            "guided",
            "lab",
            "1.10",
            [
                {"role": "system", "content": "One word.\nCafé."},
                {"role": "user", "content": "Ticket: {{Body}}"},
            ],
            {"temperature": 0.7, "stop": ["no"]},
            response_format={"type": "json_schema", "json_schema": {"name": "r", "schema": schema}},
            extract={"json": "category"},
        ),
        FileColumn(
            messages=[
                {"role": "system", "content": "Be brief."},
                {"role": "placeholder", "content": "history"},
                {"role": "user", "content": "42"},
            ]
        ),
        FileColumn(output="{{answer}}"),
        FileColumn(target="shop"),
    ]
    assert board.cases == [Case({"Body": "Help"}, "billing"), Case({"Body": "Where"}, "shipping")]
    assert board.headers == ["Body", "Category"]
    assert board.scorers == [
        FileScorer("exact", "exact"),
        FileScorer("exact_2", "exact", {"value": "007", "ignore_case": True}),
        FileScorer("contains", "contains", {"values": ["yes", "true", "1.10"], "threshold": 0.5}),
        FileScorer("judge", "judge", {"rubric": "One word.\nCafé."}),
        FileScorer("shape", "json_schema", {"schema": schema}),
    ]
    assert (board.repeats, board.stop_when_decided, board.margin) == (2, True, 0.02)
    assert board.budget == FileBudget(usd=Decimal("0.50"))


@pytest.mark.parametrize(
    ("path", "place"),
    [
        ("columns.0.params.temperature", "board.yaml, line 14"),
        ("columns.0.params.top_p", "board.yaml, line 13"),
        ("columns.0.providerId", "board.yaml, line 9"),
        ("columns.0.responseFormat", "board.yaml, line 16"),
        ("columns.0.messages.1.content", "board.yaml, line 12"),
        ("columns.1.messages.1.content", "board.yaml, line 20"),
        ("providers.0.base_url", "board.yaml, line 5"),
        ("providers.lab.prices", "board.yaml, line 6"),
        ("scorers.3.config.rubric", "board.yaml, line 30"),
        ("rows.1.input", "tickets.csv, line 5"),
        ("elsewhere", "board.yaml, line 1"),
    ],
)
def test_a_field_path_leads_to_its_line(read, path, place):
    assert read(FULL).place(path.split(".")) == place


def test_row_values_render_as_they_were_typed(read):
    board = read(
        COLUMN
        + "rows:\n- {input: [yes, no, 007, 1.10, 1e3, 12:30, 2024-01-02, True, NULL], expected: no}\n- 42"
    )
    typed = ["yes", "no", "007", "1.10", "1e3", "12:30", "2024-01-02", "True", "NULL"]
    assert board.cases == [Case(typed, "no"), Case(42)]
    assert board.name == "board"


def test_a_value_that_is_compared_with_json_keeps_its_types(read):
    board = read(COLUMN + ROWS + "scorers: [{kind: json_match, value: [1, true, 007]}]")
    assert board.scorers[0].config == {"value": [1, True, "007"]}


def test_json_reads_like_yaml(read):
    text = "😀 \\ud83d\\ude00 \u2028 \x7f"
    for ascii_only in (True, False):
        given = {"columns": [{"prompt": text}], "rows": [{"input": {"n": 1.5, "ok": True}}]}
        board = read(json.dumps(given, indent="\t", ensure_ascii=ascii_only), "board.json")
        assert board.columns[0].messages == [{"role": "user", "content": text}]
        assert board.cases == [Case({"n": 1.5, "ok": True})]


def test_columns_can_share_keys_through_anchors(read):
    board = read("columns:\n- &a {name: a, model: m, prompt: hi}\n- {<<: *a, name: b}\n" + ROWS)
    assert [(column.name, column.model) for column in board.columns] == [("a", "m"), ("b", "m")]


def test_other_rows_may_be_anywhere_and_keep_the_mapping(read, tmp_path):
    (tmp_path / "other.csv").write_text("Body,Category\nx,y\n")
    board = read(
        COLUMN + "rows: {file: gone.csv, input: Body, expected_output: Category}", rows=tmp_path / "other.csv"
    )
    assert board.cases == [Case("x", "y")]


@pytest.mark.parametrize("name", ["../secret.txt", "link.txt", "{outside}"])
@pytest.mark.parametrize("text", ["columns: [{prompt: {file: '%s'}}]\n" + ROWS, COLUMN + "rows: '%s'"])
def test_no_file_outside_the_folder_is_read(read, folder, name, text):
    outside = folder.parent / "secret.txt"
    outside.write_text("input\nsecret")
    (folder / "link.txt").symlink_to(outside)
    with pytest.raises(Invalid, match=r"board\.yaml, line .*outside the board file's folder"):
        read(text % name.format(outside=outside))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (ROWS + "colums: []", "line 2: There is no key `colums` here. Did you mean `columns`?"),
        (
            ROWS + "columns:\n- name: a\n  promt: hi",
            "line 4: There is no key `promt` here. Did you mean `prompt`?",
        ),
        (ROWS + "columns:\n- prompt: hi\n  temperature: 0", "It goes under `params`."),
        (
            ROWS + "columns:\n- prompt: {{input}}",
            "line 3: A key must be text. Put a text that starts with {{",
        ),
        (ROWS + "columns:\n- prompt: Ticket: x", "line 3: This is not valid YAML"),
        (ROWS + "columns:\n\t- prompt: x", "not tabs"),
        (ROWS + "columns:\n- name: a", "line 3: A column needs one of"),
        (ROWS + "columns:\n- prompt: a\n  output: b", "line 4: A column cannot have both"),
        (ROWS + "columns:\n- output: a\n  model: b", "line 4: A column with `output` calls no model"),
        (ROWS + "columns:\n- {name: a, prompt: x}\n- {name: a, prompt: y}", "line 4: Two columns"),
        (ROWS + "columns:\n- messages:\n  - role: user", "line 4: A message needs"),
        (ROWS + "columns:\n- prompt: {file: prompts/sistem.txt}", "Did you mean `system.txt`?"),
        (ROWS + "columns: [hi]", "line 2: Each entry of `columns` must be keys and values."),
        (ROWS, "line 1: `columns` is missing."),
        (COLUMN, "The board has no rows."),
        (COLUMN + ROWS + "rows: [b]", "line 3: The key `rows` is there twice; the first is on line 2."),
        (COLUMN + ROWS + "repeats: many", "line 3: `repeats` must be a whole number."),
        (COLUMN + ROWS + "repeats: 0", "line 3: `repeats` must be greater than or equal to 1."),
        (COLUMN + ROWS + "margin: 2", "line 3: `margin` is a share"),
        (COLUMN + ROWS + "providers: {a: {kind: openai, api_key: x}}", "PROOFBOARD_KEY_<NAME>"),
        (COLUMN + ROWS + "name: !!python/object:os.system x", "line 3: The tag"),
        (COLUMN + ROWS + "name: \x01", "line 3: The control character U+0001"),
        (COLUMN + ROWS + "---\nname: b", "line 3: A second document"),
        (COLUMN + "rows: &a [*a]", "line 2: No finished `&a`"),
        (COLUMN + "rows:\n- a\n- {input: b, expectd: c}", "line 4: There is no key `expectd`"),
        (
            COLUMN + "rows:\n  file: tickets.csv\n  input: [Bdy]",
            "line 4: tickets.csv: There is no header `Bdy`",
        ),
        ("# nothing", "The file is empty."),
    ],
)
def test_a_fault_is_refused_with_its_file_and_line(read, text, message):
    with pytest.raises(Invalid) as caught:
        read(text)
    assert caught.value.message.startswith("board.yaml, line ")
    assert message in caught.value.message


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12)), "Aliases"),
        ("a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(100)), "nesting"),
        ("[" * 100_000, "nesting"),
        (ROWS + f"columns: [{'{prompt: a},' * 27}]", "27 columns"),
        (COLUMN + ROWS + "repeats: 21", "21 repeats"),
    ],
    ids=["alias bomb", "deep through aliases", "deep", "columns", "repeats"],
)
def test_limits_hold(read, text, message):
    with pytest.raises(LimitExceeded, match=message):
        read(text)


def test_a_missing_board_file_is_refused(tmp_path):
    with pytest.raises(Invalid, match="cannot be read"):
        read_board_file(tmp_path / "none.yaml", Limits())


def test_the_manuals_example_is_a_board_file(read):
    manual = (Path(__file__).parents[2] / "docs/board-files.md").read_text(encoding="utf-8")
    board = read(manual.split("```yaml\n")[1].split("```")[0])
    assert [column.name for column in board.columns] == ["plain", "strict"]
    assert board.cases[0] == Case("I was charged twice.", "billing")
