import pytest

from tests.support.board_files import Command, write_board
from tests.support.running import run, runnable_board


@pytest.fixture
def run_file(environment, capsys, fake, tmp_path):
    def run_file(text, *columns, scorers=(), **mapping):
        (tmp_path / "rows.csv").write_text(text)
        keys = {"columns": columns, "scorers": scorers, "rows": {"file": "rows.csv", **mapping}}
        return Command(environment, capsys).run(write_board(tmp_path, fake, **keys), "--json")

    return run_file


def test_prompts_and_scorers_read_a_header_in_another_spelling(run_file, fake):
    scorer = {"kind": "contains", "value": "{{key_word}}"}
    done = run_file("Question,Key Word\nWhy tea?,tea\n", {"prompt": "{{question}}"}, scorers=[scorer])
    assert [call.prompt for call in fake.calls] == ["Why tea?"]
    assert done.json["summaries"][0]["metrics"][0]["mean"] == 1


def test_a_variable_that_fits_two_headers_is_refused(run_file, fake):
    done = run_file("Question,QUESTION\na,b\n", {"prompt": "{{question}}"})
    assert "fits several fields: `Question`, `QUESTION`" in done.stderr and not fake.calls


@pytest.mark.parametrize("recorded", ["{{old_answer}}", "{{Old Answer}}", "{{input.OLD-ANSWER}}"])
def test_a_recorded_field_stays_hidden_in_any_spelling(run_file, fake, recorded):
    text = "Question,Old Answer\nWhy?,secret\n"
    for name in ("old_answer", "Old Answer", "input.oldAnswer"):
        done = run_file(text, {"output": recorded}, {"prompt": f"{{{{{name}}}}}"})
        assert "it holds a recorded column's output" in done.stderr
    assert run_file(text, {"output": recorded}, {"prompt": "{{input}}"}).status == 0
    assert [call.prompt for call in fake.calls] == ['{"Question": "Why?"}']


def test_a_corrected_expected_output_scores_the_paid_answer_again(run_file, fake):
    for expected, mean in (("coffee", 0), ("tea", 1)):
        done = run_file(f"input,expected\ntea,{expected}\n", {"prompt": "{{input}}"}, scorers=["exact"])
        assert done.json["summaries"][0]["metrics"][0]["mean"] == mean
    assert len(fake.calls) == 1


def test_a_board_file_reads_a_lone_input_by_its_header_too(run_file, fake):
    text, header = "Customer Question\nWhy\n", "Customer Question"
    for prompt in ("{{input}}!", "{{Customer Question}}!"):
        assert run_file(text, {"prompt": prompt}, input=header).status == 0
    # The row's metadata has gained the header, and its paid answer is still reused.
    assert [call.prompt for call in fake.calls] == ["Why!"]


async def test_an_imported_lone_input_is_read_by_its_header_and_as_input(api, fake):
    prompts = ["A {{Customer Question}}", "B {{input}}"]
    board = await runnable_board(
        api, fake, prompts, scorers=[("contains", {"value": "{{customer_question}}"})]
    )
    file = {"text": "Customer Question\nWhy\n", "mapping": {"bareInput": True, "keepHeader": True}}
    added = await api.mutate("importRows", "rows { input }", boardId=board["id"], file=file, replace=True)
    assert added["rows"] == [{"input": "Why"}]
    cells = (await run(api, board))["cells"]
    assert [(cell["output"], cell["scores"][0]["passed"]) for cell in cells] == [
        ("A Why", True),
        ("B Why", True),
    ]
