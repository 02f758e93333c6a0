import asyncio

import pytest

import proofboard


async def test_a_result_and_the_client_give_slices_and_classes(api):
    rows = [{"a": "x", "b": "y", "plan": "paid", "expected_output": "x"}] * 8
    rows += [{"a": "y", "b": "y", "plan": "free", "expected_output": "y"}] * 2
    columns = {"old": {"output": "{{a}}"}, "new": {"output": "{{b}}"}}

    def journey():
        result = proofboard.run(
            "plans", columns, rows, ["exact"], slice_by=["plan"], server=api.url, key=api.key
        )
        assert [one["value"] for one in result.slices] == ["paid", "free", "x", "y"]
        assert result.classes["columns"][1]["matrix"] == [[0, 8, 0], [0, 2, 0]]
        assert "exact by plan" in str(result) and "exact by plan" in result._repr_html_()
        with pytest.raises(AssertionError, match="Worse: plan “paid”"):
            result.require("new worse in no slice")

        client = proofboard.Client(api.url, api.key)
        assert client.runs.slices(result.id)[0].results[1].comparison.decision == "WORSE"
        assert client.runs.classes(result.id).columns[1].macro_f1 == pytest.approx(1 / 6)
        board = client.boards.set_slices(client.boards.find("plans").id, [])
        assert [one.value for one in client.boards.slices(board.id)] == ["x", "y"]

    await asyncio.to_thread(journey)
