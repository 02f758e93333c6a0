import re

import pytest

from app.cli.entry import main


@pytest.fixture
def keys(environment, monkeypatch, capsys):
    def keys(*arguments, status=0):
        monkeypatch.setattr("os.environ", environment)
        try:
            assert main(["keys", *arguments]) == status
        finally:
            monkeypatch.undo()
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return keys


def test_keys_are_made_listed_and_revoked_by_name_or_id(keys):
    secret = keys("create", "ci", "--role", "editor")
    assert re.fullmatch(r"pb_\w{64}\n", secret)
    keys("create", "ci", "--role", "viewer")
    [(viewer_id, *_), _] = lines = [line.split() for line in keys("list").splitlines()[1:]]
    assert [(line[1], line[-1]) for line in lines] == [("viewer", "ci"), ("editor", "ci")]

    assert viewer_id in keys("revoke", "ci", status=2)
    keys("revoke", viewer_id)
    keys("revoke", "ci")
    assert len(keys("list").splitlines()) == 1
    assert len(keys("list", "--all").splitlines()) == 3


def test_organization_option_keeps_keys_apart(keys):
    keys("create-organization", "lab")
    keys("create", "wall", "--role", "dashboard", "--organization", "lab")
    assert "wall" in keys("list", "--organization", "lab")
    assert "wall" not in keys("list")
    assert (
        keys("list", "--organization", "nobody", status=2)
        == "proofboard: There is no organization `nobody`.\n"
    )


def test_link_is_for_a_new_server_admins_key(keys):
    assert re.fullmatch(
        r"https://board.example/#key=pb_\w+\n", keys("link", "--url", "https://board.example/")
    )
    assert "server admin" in keys("list")


def test_page_size_of_zero_is_refused_since_paging_would_never_end(keys, environment):
    keys("create", "ci", "--role", "editor")
    environment["PROOFBOARD_LIMIT_PAGE_SIZE"] = "0"
    assert "PROOFBOARD_LIMIT_PAGE_SIZE must be above 0" in keys("list", status=2)
