"""Seeded checks of what must hold in any order of events."""

import random

import pytest

from app.core.cache import Cache
from app.runs.live.transcript import Transcript
from tests.support.editing import prompt, read_board
from tests.support.fake_provider import Answer
from tests.support.running import SUMMARY, ended, runnable_board, start


@pytest.mark.parametrize("seed", range(30))
def test_deltas_fold_into_the_text_despite_lost_pieces_and_retries(seed):
    chance, transcript = random.Random(seed), Transcript()
    attempt, written, folded = 0, "", ""
    for step in range(200):
        if chance.random() < 0.03:
            attempt, written = attempt + 1, ""
        piece = f"{step}é "
        if chance.random() > 0.1:
            transcript.hear("cell", "OUTPUT", str(attempt), len(written), piece)
        written += piece
        if recapped := transcript.has_gap or step == 199:
            transcript.has_gap = False
            transcript.hear("cell", "OUTPUT", str(attempt), 0, written)
        if recapped or chance.random() < 0.5:
            for delta in transcript.take(["cell"]):
                folded = delta.text if delta.replace else folded + delta.text
        if recapped:
            assert folded == written == transcript.so_far(["cell"])[0].text


@pytest.mark.parametrize("seed", range(2))
async def test_summaries_that_followed_a_board_equal_those_read_afresh(api, fake, runtime, seed):
    chance = random.Random(seed)
    answers = [Answer("yes", first_delay=0.02), Answer("no", first_delay=0.05), Answer(status=400)]
    fake.respond = lambda call: chance.choice(answers)
    rows = [(str(row), "yes") for row in range(12)]
    board = await runnable_board(api, fake, ["{{input}}", "B {{input}}", "C {{input}}"], rows, ["exact"])
    summaries = f"summaries {{ {SUMMARY} }}"
    for step in range(5):
        await api.mutate("updateColumn", id=chance.choice(board["columns"])["id"], column=prompt(f"{step}"))
        row_ids = [row["id"] for row in chance.sample(board["rows"]["nodes"], 8)]
        run_id = await start(api, board, rowIds=row_ids, repeats=chance.choice([1, 2]))
        for _ in range(3):
            await read_board(api, board, summaries)
        if chance.random() < 0.3:
            await api.mutate("cancelRun", runId=run_id)
        await ended(api, run_id)

        followed = await read_board(api, board, summaries)
        runtime.tallies = Cache()
        assert followed == await read_board(api, board, summaries)
