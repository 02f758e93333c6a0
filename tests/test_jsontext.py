import hashlib
import random

import pytest

from app.core import jsontext
from app.core.errors import Invalid, LimitExceeded
from app.core.limits import Limits


@pytest.mark.parametrize("value", ["123", "", 10**40, {"b": 1, "a": [True, 1.0]}, "é😀", "\\u0000"])
def test_a_value_comes_back_with_its_type_and_key_order(value):
    assert repr(jsontext.load(jsontext.dump(value))) == repr(value)


def test_what_databases_refuse_becomes_the_replacement_character():
    assert jsontext.storable("a\x00b\ud800") == "a\ufffdb\ufffd"
    assert jsontext.load(jsontext.dump({"k\x00": ["a\x00b", "\udfff"]})) == {
        "k\ufffd": ["a\ufffdb", "\ufffd"]
    }


def test_any_text_is_stored_under_that_one_rule():
    rng = random.Random(1)
    for _ in range(1_000):
        text = "".join(rng.choices(["\x00", "\ud83d", "\ude00", "\\", "u0000", '"', "é"], k=rng.randrange(6)))
        stored = jsontext.dump([text]).encode().decode()
        assert jsontext.load(stored) == [jsontext.storable(text)]


@pytest.mark.parametrize("number", [float("nan"), float("inf")])
def test_numbers_that_json_lacks_are_refused(number):
    with pytest.raises(Invalid, match="NaN"):
        jsontext.dump({"a": number})


def test_an_absent_value_stays_absent():
    assert jsontext.dump_optional(None) is None
    assert jsontext.load(None) is None
    assert jsontext.dump_optional(0) == "0"


def test_digests_never_change_and_tell_parts_apart():
    assert jsontext.digest("a", None) == hashlib.sha256(b"a\x00\x01").hexdigest()[:32]
    splits = [("ab", ""), ("a", "b"), ("ab", None), ("ab",)]
    assert len({jsontext.digest(*parts) for parts in splits}) == len(splits)


def test_nesting_is_allowed_up_to_the_limit():
    jsontext.check_nesting({"a": [[1]]}, Limits(nesting=3))
    with pytest.raises(LimitExceeded):
        jsontext.check_nesting({"a": [1, [{}]]}, Limits(nesting=3))
