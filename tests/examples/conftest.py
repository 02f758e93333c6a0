import pytest

from tests.support.board_files import Command


@pytest.fixture
def command(environment, capsys):
    return Command(environment, capsys)
