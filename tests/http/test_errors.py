import json

import pytest

SECRET = "sk-very-secret"
LOGIN = "query($input: Login!) { login(input: $input) }"


@pytest.mark.parametrize("field", ["crash", "unfit"])
async def test_fault_is_internal_and_its_text_reaches_neither_client_nor_log(toy, caplog, field):
    answer = await toy.raw(f"query($t: String!) {{ {field}(text: $t) node {{ name }} }}", t=SECRET)
    assert answer["data"] == {field: None, "node": {"name": "node"}}
    [error] = answer["errors"]
    assert (error["extensions"], error["path"]) == ({"code": "INTERNAL"}, [field])
    assert f"resolving {field}" in caplog.text
    assert SECRET not in json.dumps(answer) + caplog.text


async def test_refusal_and_outage_keep_their_messages(toy):
    errors = (await toy.raw("{ missing outage }"))["errors"]
    assert [(error["extensions"]["code"], error["message"]) for error in errors] == [
        ("NOT_FOUND", "There is no thing `x`."),
        ("INTERNAL", "The database could not be written: disk is full"),
    ]


async def test_bad_variable_is_named_but_never_repeated(toy):
    for given, named in [
        ({"apiKey": SECRET}, "'name'"),
        ({"name": "a", "apiKey": SECRET, "nmae": 1}, "'nmae'"),
        ({"name": "a", "apiKey": SECRET, "zzz": 1}, "'zzz'"),
        ({"name": "a", "apiKey": [SECRET]}, ".apiKey"),
        ({"name": "a", "apiKey": {"a": ", found: ", "b": SECRET}}, ".apiKey"),
        ({"name": "a", "tries": SECRET}, ".tries"),
        ({"name": "a", "mode": SECRET}, ".mode"),
        ({"name": "a", "mode": SECRET * 500}, ".mode"),
        ({"name": "a", "mode": [SECRET]}, ".mode"),
        (SECRET, "$input"),
    ]:
        answer = await toy.raw(LOGIN, input=given)
        assert SECRET not in json.dumps(answer)
        assert named in answer["errors"][0]["message"]
        assert answer["errors"][0]["extensions"] == {"code": "INVALID"}


async def test_bad_literal_is_never_repeated(toy):
    for argument in [
        '{apiKey: "KEY"}',
        '{name: "a", apiKey: "KEY", nmae: 1}',
        '{name: "a", apiKey: ["KEY"]}',
        '{name: "a", tries: "KEY"}',
        '{name: "a", mode: "KEY"}',
        '{name: "a", apiKey "KEY"}',
        '{name: "a", """KEY"""}',
        '"KEY"',
    ]:
        answer = await toy.raw(f"{{ login(input: {argument.replace('KEY', SECRET)}) }}")
        assert SECRET not in json.dumps(answer)
        assert answer["errors"][0]["extensions"] == {"code": "INVALID"}


async def test_null_for_an_argument_that_cannot_be_null_is_the_clients_mistake(toy):
    assert await toy.error_codes(
        "query($n: Int) { node { children(first: $n) { __typename } } }", n=None
    ) == ["INVALID"]
    assert await toy.error_codes('query($t: String = "") { crash(text: $t) }', t=None) == ["INVALID"]


async def test_malformed_body_is_a_400_that_says_why(toy):
    for body, why in [
        (b"", "not JSON"),
        (b'{"query": ', "line 1 column 11"),
        (b'{"query": "\xff"}', "not UTF-8"),
        (b'[{"query": "{ __typename }"}]', "one JSON object"),
        (b'{"query": "{ __typename }", "variables": []}', "`variables`"),
        (b'{"query": "{ __typename }", "variables": {"a": NaN}}', "NaN"),
        (b'{"query": "{ __typename }", "variables": {"a": 1e999}}', "too large"),
        (b'{"variables": {"a": %s}}' % (b"9" * 5000), "too large"),
    ]:
        reply = await toy.request("POST", "/graphql", data=body, headers={"content-type": "application/json"})
        assert reply.status == 400
        assert why in reply.json["errors"][0]["message"]


async def test_operation_that_the_schema_has_no_root_for_is_invalid(toy):
    assert await toy.error_codes("mutation { a }") == ["INVALID"]


async def test_any_text_comes_back_as_it_was_sent(toy):
    text = "a\x00\ud800 é 😀\n"
    assert await toy.query("query($v: JSON!) { echo(value: $v) }", v=text) == {"echo": text}


async def test_one_of_several_operations_must_be_named(toy):
    query = "query A { a: __typename } query B { b: __typename }"
    assert await toy.error_codes(query) == ["INVALID"]
    reply = await toy.request("POST", "/graphql", {"query": query, "operationName": "B"})
    assert reply.json == {"data": {"b": "Query"}}
