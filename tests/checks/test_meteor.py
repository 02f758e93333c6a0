import pytest

from app.core.errors import Invalid
from tests.support.checks import check, grade


@pytest.mark.parametrize(
    ("output", "config", "score"),
    [
        ("The cats walked home.", {}, 1 - 0.5 / 4**3),
        ("home walks cat the", {}, 0.5),
        ("home walks cat the", {"gamma": 0}, 1),
        ("the cat", {"alpha": 1, "beta": 1}, 0.5 * 0.75),
        ("the cat", {"alpha": 0, "beta": 1}, 0.75),
        ("house", {}, 0),
        ("", {}, 0),
    ],
)
def test_stems_match_and_order_counts(output, config, score):
    assert grade("meteor", output, "the cat walks home", **config).value == pytest.approx(score)


def test_without_its_library_it_names_the_extra(monkeypatch):
    monkeypatch.setattr("app.scorers.kinds.meteor.find_spec", lambda name: None)

    with pytest.raises(Invalid, match=r"proofboard\[meteor\]"):
        check("meteor")
