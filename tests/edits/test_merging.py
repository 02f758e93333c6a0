import json
import random

import pytest

from app.edits.merging import merge_fields

BIG, ROUNDED = 1234567890123456789, 1234567890123456800


def merge(seen, yours, theirs, name="field"):
    merged, conflicts = merge_fields({name: seen}, {name: yours}, {name: theirs}, sets=["roles"])
    return [one.path[1:] for one in conflicts] or json.dumps(merged[name])


@pytest.mark.parametrize(
    ("seen", "yours", "theirs", "merged"),
    [
        ({"a": 1, "b": 1}, {"a": 2, "b": 1}, {"a": 1, "b": 3}, {"a": 2, "b": 3}),
        ({"a": 1, "b": 1}, {"b": 1}, {"a": 1, "b": 1, "c": 1}, {"b": 1, "c": 1}),
        (None, {"a": 1}, {"b": 2}, {"b": 2, "a": 1}),
        ("a", "b", "b", "b"),
        ("a ", "a b", "a", "a b"),
        (1, True, 1, True),
        # What JavaScript rounds and reorders stays as it is stored.
        (
            {"1": 1, "z": ROUNDED, "q": "a"},
            {"1": 1, "z": ROUNDED, "q": "b"},
            {"z": BIG, "1": 1.0, "q": "a"},
            {"z": BIG, "1": 1.0, "q": "b"},
        ),
        ([ROUNDED, 1], ["new", 1, ROUNDED], [BIG, 1.0], ["new", 1.0, BIG]),
        ([{"n": ROUNDED, "q": 1}], [{"n": ROUNDED, "q": 2}], [{"n": BIG, "q": 1}], [{"n": BIG, "q": 2}]),
        ({"answer": 1}, {"reasoning": 1, "answer": 1}, {"answer": 2}, {"reasoning": 1, "answer": 2}),
        ({"a": 1, "b": 1}, {"b": 1, "a": 1}, {"a": 2, "b": 1}, {"b": 1, "a": 2}),
        (["a", "b"], ["A", "b"], ["a", "B"], ["A", "B"]),
    ],
)
def test_both_sides_changes_are_kept(seen, yours, theirs, merged):
    assert merge(seen, yours, theirs) == json.dumps(merged)


@pytest.mark.parametrize(
    ("seen", "yours", "theirs", "path"),
    [
        ("a", "b", "c", ()),
        ({"a": {"b": 1}}, {"a": {"b": 2}}, {"a": {"b": 3}}, ("a", "b")),
        ({"a": 1}, {"a": 2}, {}, ("a",)),
        ({"a": 1}, {}, {"a": 2}, ("a",)),
        ({"a": 1}, {"a": 2}, "text", ()),
        (BIG, 1, BIG + 1, ()),
        (1, 2, True, ()),
        (["a", "b"], ["A", "b"], ["b", "a"], ()),
        (["a"], ["A"], ["new", "a"], ()),
    ],
)
def test_one_value_changed_by_both_is_disputed(seen, yours, theirs, path):
    assert merge(seen, yours, theirs) == [path]


def test_sets_merge_by_member_and_null_is_not_empty():
    assert merge(["a", "b"], ["b", "c"], ["a", "b", "d"], "roles") == '["b", "d", "c"]'
    assert merge(None, ["a"], [], "roles") == [()]


def leaves(value, path=()):
    if not isinstance(value, dict):
        return {path: value}
    return {at: leaf for key, item in value.items() for at, leaf in leaves(item, (*path, key)).items()}


def test_random_edits_of_leaves_are_all_stored_or_disputed():
    chance = random.Random(14)

    def tree(depth):
        return {key: tree(depth - 1) if depth and chance.random() < 0.5 else 0 for key in "cab"}

    def edited(value, mark):
        if isinstance(value, dict):
            return {key: edited(item, mark) for key, item in value.items()}
        return mark if chance.random() < 0.2 else value

    for _ in range(300):
        seen = tree(2)
        yours, theirs = edited(seen, 1), edited(seen, 2)
        sums = {path: leaf + leaves(theirs)[path] for path, leaf in leaves(yours).items()}
        result = merge(seen, yours, theirs)
        if both := [path for path, total in sums.items() if total == 3]:
            assert result == both
        else:
            assert list(leaves(json.loads(result)).items()) == list(sums.items())
