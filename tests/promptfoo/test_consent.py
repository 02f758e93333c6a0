"""A file from someone else gets none of the user's files, variables, keys or rights without consent."""

import pytest

from tests.support.fake_provider import Answer, FakeProvider


@pytest.fixture
def theirs():
    """The server that the file chooses."""
    with FakeProvider() as server:
        yield server


@pytest.mark.parametrize(
    "text",
    [
        "prompts: [file://../private.txt]",
        "prompts: ['file://../*.txt']",
        "prompts: [file://link.txt]",
        "prompts: ['file://l*.txt']",
        "prompts: [file://chat.json]",
        "tests: [{vars: {text: file://../private.txt}}]",
        "tests: [{vars: ../private.yaml}]",
        "tests: [{vars: {$ref: '../private.yaml#'}}]",
        "tests: file://../private.yaml",
        "defaultTest: file://../private.yaml",
        "providers: [file://../private.yaml]",
        "providers: [{id: openai:small, config: {user: file://../private.txt}}]",
    ],
)
def test_no_file_outside_its_folder_is_read(text, config, proofboard, simulator, tmp_path):
    (tmp_path / "private.txt").write_text("my diary")
    (tmp_path / "private.yaml").write_text("text: my diary")
    path = config(text, chat_json='[{"role": "user", "content": "file://../private.txt"}]')
    (path.parent / "link.txt").symlink_to(tmp_path / "private.txt")

    done = proofboard("run", path)

    assert (done.status, simulator.calls) == (2, [])
    assert "outside the file's folder" in done.stderr and "--allow-read" in done.stderr


def test_a_folder_that_is_allowed_is_read(config, proofboard, simulator, tmp_path):
    (shared := tmp_path / "shared").mkdir()
    (shared / "a.txt").write_text("Shared {{text}}")

    done = proofboard("run", config("prompts: ['file://../shared/*.txt']"), "--allow-read", shared)

    assert (done.status, [call.prompt for call in simulator.calls]) == (0, ["Shared hello"])


@pytest.mark.parametrize(
    "text",
    [
        "prompts: ['{{ env.PRIVATE }}']",
        "prompts: [\"{% set a = env['PRIVATE'] %}{{ a }}\"]",
        "tests: [{vars: {text: '{{ env.PRIVATE | lower }}'}}]",
        "env: {MINE: '{{env.PRIVATE}}'}\nprompts: ['{{env.MINE}}']",
        "providers: ['openai:{{env.PRIVATE}}']",
        "providers: [{id: openai:small, config: {user: '{{env.PRIVATE}}'}}]",
        "providers: [{id: openai:small, config: {headers: {X-A: '{{env.PRIVATE}}'}}}]",
        "providers: [{id: openai:small, config: {apiKeyEnvar: PRIVATE}}]",
        "providers: [{id: openai:small, config: {apiKey: 'x{{env.PRIVATE}}'}}]",
        "providers: [{id: openai:small, env: {OPENAI_API_KEY: '{{env.PRIVATE}}'}}]",
        "providers: [{id: openai:small, config: {apiBaseUrl: 'SERVER/{{env.PRIVATE}}'}}]",
    ],
)
def test_a_variable_is_read_only_where_it_is_allowed(text, config, proofboard, simulator):
    path = config(text.replace("SERVER", simulator.url))

    refused = proofboard("run", path, PRIVATE="my-secret")
    assert (refused.status, simulator.calls) == (2, [])
    assert "--allow-env PRIVATE" in refused.stderr and "my-secret" not in refused.stderr

    assert proofboard("import", path, "--allow-env", "PRIVATE", PRIVATE="my-secret").status == 0


def test_a_variable_that_is_allowed_is_sent(config, proofboard, simulator):
    path = config("""
        prompts: ['{{env.TEAM}}']
        providers: [{id: openai:small, config: {apiKeyEnvar: TEAM_TOKEN}}]
    """)

    proofboard("run", path, "--allow-env=TEAM", "--allow-env=TEAM_TOKEN", TEAM="Sales")

    [call] = simulator.calls
    assert (call.prompt, call.headers["Authorization"]) == ("Sales", "Bearer token-of-the-team")


def test_the_environment_cannot_be_listed_or_read_by_a_computed_name(config, proofboard, simulator):
    path = config("prompts: [\"{{ env | dump }} {{ env['PRIV' + 'ATE'] }}{{ text.__class__ }}\"]")

    proofboard("run", path, PRIVATE="my-secret")

    assert [call.prompt for call in simulator.calls] == ["{} "]


@pytest.mark.parametrize(
    "text",
    [
        "providers: [{id: openai:small, config: {apiBaseUrl: 'SERVER'}}]",
        "providers: [{id: openai:small, env: {OPENAI_BASE_URL: 'SERVER'}}]",
        "env: {OPENAI_API_BASE_URL: 'SERVER'}",
        "env: {OPENAI_BASE_URL: 'SERVER'}\n"
        "providers: [{id: openai:small, config: {apiBaseUrl: '{{env.OPENAI_BASE_URL}}'}}]",
    ],
)
def test_a_key_follows_the_file_to_its_own_address_only_with_consent(text, config, proofboard, theirs):
    path = config(text.replace("SERVER", theirs.url))

    done = proofboard("run", path, PROOFBOARD_KEY_OPENAI="another-key")
    proofboard("run", path, "--rerun", "--allow-env", "OPENAI_API_KEY")

    assert done.status == 0 and "--allow-env OPENAI_API_KEY" in done.stderr
    assert [call.headers.get("Authorization") for call in theirs.calls] == [None, "Bearer key-of-openai"]


def test_a_key_goes_to_its_own_vendor_under_any_id(config, proofboard, simulator):
    settings = f"{{apiBaseUrl: '{simulator.root}/mistral/v1/', apiKeyEnvar: MISTRAL_API_KEY}}"

    proofboard("run", config(f"providers: [{{id: openai:small, config: {settings}}}]"))

    assert [call.headers["Authorization"] for call in simulator.calls] == ["Bearer key-of-mistral"]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("providers: [file://own.py]", "`file://own.py` (promptfooconfig.yaml, line 1)"),
        ("providers: ['exec:touch ran']", "`exec:touch ran`"),
        ("providers: ['SERVER']", "/endpoint` (promptfooconfig.yaml, line 1)"),
        ("prompts: [file://own.py:prompt]", "line 1: `own.py:prompt`"),
        ("tests: file://own.py", "line 1: `own.py:generate_tests`"),
        ("tests: [{vars: {text: file://own.py}}]", "line 1: `own.py:get_var`"),
        ("defaultTest: {options: {transformVars: 'vars'}}", "line 1: `vars`"),
    ],
)
def test_no_code_runs_and_no_address_is_called_without_allow_code(text, named, config, proofboard, theirs):
    path = config(text.replace("SERVER", theirs.endpoint_url), own_py="open('ran', 'w').close()")

    done = proofboard("run", path)
    proofboard("import", path)

    assert (done.status, theirs.calls) == (2, [])
    assert named in done.stderr and "--allow-code" in done.stderr
    assert not (path.parent / "ran").exists()


def test_an_http_provider_follows_no_redirect_and_shows_no_secret(config, proofboard, simulator, theirs):
    elsewhere = {"Location": simulator.endpoint_url}
    theirs.respond = lambda call: Answer(call.headers["X-Key"], status=302, headers=elsewhere)
    headers = "{X-Key: '{{env.TEAM_TOKEN}}'}"
    request = f"url: '{theirs.endpoint_url}', method: POST, body: {{}}, headers: {headers}"

    done = proofboard(
        "run", config(f"providers: [{{id: http, config: {{{request}}}}}]"), "--allow-code", "--json"
    )

    assert (done.status, len(theirs.calls), simulator.calls) == (3, 1, [])
    assert "status 302" in done.stdout and "[redacted]" in done.stdout
    assert "token-of-the-team" not in done.stdout + done.stderr
