import os
import shutil

import pytest

import proofboard
from tests.conftest import ADMIN_KEY
from tests.support.board_files import PRICES
from tests.support.fake_provider import FakeProvider, echo
from tests.support.processes import serve


@pytest.fixture
def local(environment, monkeypatch, tmp_path):
    """`proofboard.run` in this process uses the test's store, and no setting of the machine's."""
    for name in [name for name in os.environ if name.startswith("PROOFBOARD_") or name.endswith("_API_KEY")]:
        monkeypatch.delenv(name)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    monkeypatch.chdir(tmp_path)


class Team:
    """A server with the provider `lab`. `ci_key` has the permissions that the guide to gating names."""

    def __init__(self, url, fake):
        self.url, self.fake, self.admin = url, fake, proofboard.Client(url, ADMIN_KEY)
        lab = {"kind": "openai", "baseUrl": fake.url, "defaultModel": "small", "prices": PRICES}
        self.provider_id = self.create("Provider", "provider { id }", name="lab", **lab)["provider"]["id"]
        permissions = ["playground.get", "playground.create", "playground.update", "dataset.read_body"]
        self.ci_key = self.key("ci", permissions)
        self.code_key = self.key("ci-with-code", [*permissions, "function.connect"])

    def create(self, kind, fields="", /, **given):
        payload = f"made: create{kind}(input: $input) {{ {fields} userErrors {{ message }} }}"
        made = self.admin.graphql(f"mutation($input: Create{kind}Input!) {{ {payload} }}", input=given)[
            "made"
        ]
        assert made["userErrors"] == []
        return made

    def key(self, role, permissions):
        self.create("Role", name=role, permissions=permissions)
        return self.create("ApiKey", "secret", name=role, role=role)["secret"]


@pytest.fixture(scope="session")
def shared_team(tmp_path_factory, migrated_database):
    shutil.copy(migrated_database, folder := tmp_path_factory.mktemp("team"))
    settings = {"PROOFBOARD_DATA_DIR": str(folder), "PROOFBOARD_ADMIN_KEY": ADMIN_KEY}
    with FakeProvider() as fake, serve(settings) as server:
        yield Team(server.url, fake)


@pytest.fixture
def team(shared_team):
    shared_team.fake.respond = echo
    shared_team.fake.calls.clear()
    return shared_team
