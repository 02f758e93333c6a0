"""A key with a narrow role, and which of a board file's providers get a vendor's key."""

import pytest

from app.cli.shared_keys import shared_keys
from app.files.boards.contents import FileProvider

GATEWAY = "http://127.0.0.1:9/v1"


def test_a_key_is_made_with_its_custom_role(command):
    def create(permissions, name="ci"):
        return command("keys", "create", name, "--role", "gate", "--permissions", permissions)

    assert "Did you mean `playground.get`" in create("playground.gett").stderr
    assert create("key.manage", name=" ").status == 2, "and leaves no role behind"
    assert create("playground.get,dataset.read_body").status == 0
    assert create("dataset.read_body, playground.get").status == 0
    assert "There is already a role `gate`" in create("playground.get").stderr
    assert command("keys", "list").stdout.count(" gate ") == 2
    assert "dataset.read_body" in command("audit", "--action", "role").stdout


@pytest.mark.parametrize(
    ("providers", "variables", "is_shared"),
    [
        ([("a-b", "responses")], {}, True),
        ([("a-b", "responses", GATEWAY)], {"OPENAI_BASE_URL": f"{GATEWAY}/"}, True),
        ([("a-b", "responses", GATEWAY)], {}, False),
        ([("a-b", "responses")], {"OPENAI_BASE_URL": GATEWAY}, False),
        ([("a-b", "responses")], {"PROOFBOARD_KEY_A_B": "its own"}, False),
        ([("a-b", "anthropic")], {}, False),
        ([("a b", "responses", GATEWAY), ("a-b", "responses")], {}, False),
    ],
)
def test_openais_key_goes_to_its_own_address_alone(providers, variables, is_shared):
    keys = shared_keys([FileProvider(*one) for one in providers], {"OPENAI_API_KEY": "k", **variables})
    assert keys == ({"PROOFBOARD_KEY_A_B": "k"} if is_shared else {})
