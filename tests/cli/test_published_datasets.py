"""Board files over rows in the shapes of published datasets, with a provider that echoes."""

import json

import pytest

from tests.support.board_files import Command, write_board
from tests.support.fake_provider import Answer

SYSTEM, USER = {"role": "system", "content": "Be brief."}, {"role": "user", "content": "Hello {{name}}"}
ANSWER = {"role": "assistant", "content": "Hi"}
TOOL = {"type": "function", "function": {"name": "find", "parameters": {"type": "object"}}}


@pytest.fixture
def run(environment, capsys, tmp_path, fake):
    def run(records, mapping=None, **keys):
        (path := tmp_path / "rows.jsonl").write_text("\n".join(map(json.dumps, records)))
        board = write_board(tmp_path, fake, rows=mapping or {}, **keys)
        return Command(environment, capsys).run(board, "--rows", path, "--json")

    return run


def passed(done):
    assert done.status == 0, done.stderr
    return [cell["scores"][0]["passed"] for cell in done.json["cells"]]


def test_a_sample_of_worked_solutions_is_scored_by_their_last_line(run):
    records = [{"question": f"{n}", "answer": f"It is {n} + 0.\n#### {n}"} for n in range(20)]
    mapping = {"expected_output": "answer", "extract": {"regex": "#### (.+)"}, "sample": 3, "seed": 1}
    assert passed(run(records, mapping, columns=[{"prompt": "{{question}}"}])) == [True] * 3


def test_chat_records_are_sent_as_conversations_with_their_tools(run, fake):
    fake.respond = lambda call: Answer("Hi")
    history = [SYSTEM, USER, ANSWER, USER]
    records = [{"messages": [*history, ANSWER], "tools": [TOOL]}, {"messages": [*history, ANSWER]}]
    columns = [{"model": "small"}, {"system": "Be kind.", "prompt": "{{input}}"}]
    assert passed(run(records, columns=columns)) == [True] * 4
    sent = [(call.body["messages"], call.body.get("tools")) for call in fake.calls]
    kind = [{"role": "system", "content": "Be kind."}, *history]
    assert all((one, tools) in sent for one in (history, kind) for tools in ([TOOL], None))


def test_any_ideal_answer_passes_and_other_rows_still_need_a_prompt(run, fake):
    fake.respond = lambda call: Answer("Hi")
    records = [{"input": [SYSTEM, USER], "ideal": ideal} for ideal in (["Hello", "Hi"], "Bye")]
    assert passed(run(records, columns=[{"model": "small"}])) == [True, False]
    assert fake.calls[0].body["messages"] == [SYSTEM, USER]
    assert "A column needs one of `prompt`" in run([{"input": "Hi"}], columns=[{"model": "small"}]).stderr


def test_a_board_that_goes_on_from_the_messages_keeps_their_last_turn(run, fake):
    follow_up = {"role": "user", "content": "Sum it up."}
    run([{"messages": [USER, ANSWER]}], columns=[{"messages": [{"from": "messages"}, follow_up]}], scorers=[])
    assert fake.calls[0].body["messages"] == [USER, ANSWER, follow_up]


def test_a_board_that_grades_a_transcript_sees_its_last_turn(run, fake):
    run([{"messages": [USER, ANSWER]}], columns=[{"prompt": "Grade: {{input}}"}], scorers=[])
    assert "assistant" in fake.calls[0].body["messages"][0]["content"]
