import random
from dataclasses import asdict
from decimal import Decimal

from app.core.cases import Case
from app.core.limits import Limits
from app.files.boards.contents import BoardFile, FileBudget, FileColumn, FileProvider, FileScorer
from app.files.boards.reader import read_board_file
from app.files.boards.writer import board_file_text

PIECES = [
    *(
        "yes",
        "007",
        "1.10",
        "1e3",
        "1",
        "true",
        "null",
        "~",
        "<<",
        "{{input}}",
        "---",
        ": ",
        " #",
        "- ",
        "é😀",
    ),
    *" \n\t\r'\"\\*&!|>%@=\x00\x85\u2028\ufeffa",
]


def text(rng):
    return "".join(rng.choices(PIECES, k=rng.choice([0, 1, 1, 2, 5])))


def value(rng, depth=2):
    choice = rng.randrange(4 if depth else 2)
    if choice == 0:
        return text(rng)
    if choice == 1:
        return rng.choice([True, False, 0, -7, 10**30, 1.0, 1e-7, 1e22, rng.random()])
    items = [
        rng.choice([None, value(rng, depth - 1), value(rng, depth - 1)]) for _ in range(rng.randrange(3))
    ]
    return items if choice == 2 else {text(rng): item for item in items}


def column(rng, name):
    roles = rng.choices(["system", "user", "user", "placeholder"], k=rng.randint(1, 3))
    prompted = FileColumn(
        name,
        provider=text(rng),
        model=text(rng),
        messages=[{"role": role, "content": text(rng)} for role in roles],
        params={text(rng): value(rng)},
        tools=[value(rng)],
        response_format=value(rng),
        extract={"regex": text(rng)},
    )
    return rng.choice([prompted, prompted, FileColumn(name, output=text(rng)), FileColumn(target=text(rng))])


def reread(board, tmp_path):
    path = tmp_path / "board.yaml"
    path.write_text(board_file_text(board), encoding="utf-8")
    return read_board_file(path, Limits())


def test_any_board_reads_back_the_same(tmp_path):
    rng = random.Random(1)
    for _ in range(200):
        board = BoardFile(
            name=text(rng) or "b",
            columns=[column(rng, name) for name in ("no", "1")],
            cases=[Case(value(rng), rng.choice([None, value(rng)]), value(rng)) for _ in range(3)],
            providers=[FileProvider(text(rng), "openai", text(rng), None, 4, {"m": {"input": 1e-7}})],
            scorers=[
                FileScorer("exact_2", "exact", {"value": text(rng), "schema": value(rng)}),
                FileScorer("exact", "exact"),
            ],
            repeats=rng.randint(1, 3),
            budget=rng.choice(
                [None, FileBudget(5), FileBudget(usd=Decimal("1E-9")), FileBudget(0, Decimal(5))]
            ),
            stop_when_decided=rng.random() < 0.5,
            margin=rng.choice([0, 0.02]),
        )
        again = reread(board, tmp_path)
        assert again == board
        # Python counts 1, 1.0 and True as equal, and ignores the order of keys; a prompt does not.
        assert repr([asdict(case) for case in again.cases]) == repr([asdict(case) for case in board.cases])


def test_a_simple_board_is_written_as_a_person_would():
    messages = [{"role": "system", "content": "One.\nTwo."}, {"role": "user", "content": "{{input}}"}]
    board = BoardFile("demo", [FileColumn("a", messages=messages)], [Case("hi", "007")])
    assert board_file_text(board) == (
        "name: demo\ncolumns:\n- name: a\n  system: |-\n    One.\n    Two.\n  prompt: '{{input}}'\n"
        "rows:\n- input: hi\n  expected_output: '007'\n"
    )


def test_columns_of_one_name_are_numbered(tmp_path):
    board = BoardFile("demo", [FileColumn("a", output="x")] * 2, [Case("hi")])
    assert [column.name for column in reread(board, tmp_path).columns] == ["a", "a_2"]
