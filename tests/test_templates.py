import json
import random

import pytest

from proofboard.rendering.templates import Bindings, MissingVariable, find, literal, parse


def render(source, row_input, **extra):
    return parse(source).render(Bindings(row_input, extra))


@pytest.mark.parametrize(
    ("source", "row_input", "rendered"),
    [
        ("{{a}} / {{b}}", {"a": "see {{b}}", "b": "X"}, "see {{b}} / X"),
        ("{{input}}", 'a < b & "c" \\1', 'a < b & "c" \\1'),
        ("{{input}}", {"city": "Tromsø", "ok": True}, '{"city": "Tromsø", "ok": true}'),
        ("Mentions {{order.id}}", {"order": {"id": "A7"}}, "Mentions A7"),
        ("{{input}} {{input.tone}}", {"input": "hi", "tone": "dry"}, "hi dry"),
        ("{{ Ticket ID }} {{質問}}", {"Ticket ID": 7, "質問": None}, "7 null"),
        ("{{docs.1.title}}", {"docs": [{}, {"title": "T"}]}, "T"),
        ("{{question}} {{input.order_info.id}}", {"Question": "q", "Order Info": {"ID": 7}}, "q 7"),
        ("{{a}} {{A}}", {"A": 1, "a": 2}, "2 1"),
        ("{{a.b.c}}", {"a.b": {"c": 1}, "a": {"b": {"c": 2}}}, "1"),
        ("\\{{input}} {{}} {{ }}", "x", "{{input}} {{}} {{ }}"),
        ('{"a": {"b": {{input}}}} {{"c": 1}}', 5, '{"a": {"b": 5}} {{"c": 1}}'),
    ],
)
def test_rendering(source, row_input, rendered):
    assert render(source, row_input) == rendered


def test_extra_variables_win_over_fields_which_stay_reachable():
    assert render("{{output}} {{input.output}}", {"output": "field"}, output="answer") == "answer field"


@pytest.mark.parametrize(
    "name", ["expected_output", "docs.2", "docs.-1", "question.upper", "input.__class__"]
)
def test_a_variable_that_the_row_lacks_is_refused(name):
    with pytest.raises(MissingVariable) as caught:
        render("{{" + name + "}}", {"question": "q", "docs": ["a"]})
    assert caught.value.name == name


def test_no_other_spelling_reads_an_extra_or_hidden_name():
    for bindings in (
        Bindings({"output": "field"}, {"output": "answer"}),
        Bindings({"Output": "hidden", "output": "other"}, hidden=["Output"]),
        Bindings("hidden", metadata={"input_header": "Output"}, hidden=["output"]),
    ):
        with pytest.raises(MissingVariable):
            bindings["Output"]
        assert "hidden" not in str(bindings["input"])


def test_a_misspelt_variable_gets_the_nearest_name():
    with pytest.raises(MissingVariable, match="Did you mean `Question`"):
        render("{{qestion}}", {"Question": "q"})


def test_find_tells_null_from_absent():
    assert find({"choices": [{"text": None}]}, "choices.0.text") is None
    for path in ("choices.1.text", "choices." + "9" * 5_000):
        with pytest.raises(KeyError):
            find({"choices": [{"text": None}]}, path)


def random_text(rng):
    return "".join(
        rng.choices(["{", "}", "{{", "}}", "\\", "a", "input", " ", '"', "\n"], k=rng.randrange(12))
    )


def test_any_text_survives_as_a_literal_and_as_a_value():
    rng = random.Random(1)
    for _ in range(2_000):
        text = random_text(rng)
        assert render(literal(text), "x") == text
        assert render("<{{a}}>", {"a": text}) == f"<{text}>"


def test_any_json_in_a_prompt_needs_no_escaping():
    rng = random.Random(2)

    def value(depth):
        if not depth:
            return rng.choice([1, "a", {}, [], None])
        return rng.choice([{"k": value(depth - 1)}, [value(depth - 1), value(depth - 1)]])

    for _ in range(300):
        text = json.dumps(value(rng.randrange(4)), separators=(",", ":"))
        assert render(text, "x") == text
