from pathlib import Path

import pytest
from graphql import build_schema as read_schema
from graphql import find_breaking_changes, get_named_type, is_input_object_type, print_ast
from strawberry.utils.str_converters import to_snake_case

from schema.base.mutations import JSON_FIELDS
from schema.root import build_schema

HERE = Path(__file__).parent
COMMITTED = HERE.parents[1] / "schema/schema.graphql"


def signatures(schema):
    """The type and default of every field, argument and input field."""

    def signature(member):
        default = getattr(member.ast_node, "default_value", None)
        return f"{member.type} = {print_ast(default) if default else 'null'}"

    found = {}
    for name, kind in schema.type_map.items():
        for field_name, field in ({} if name.startswith("__") else getattr(kind, "fields", {})).items():
            found[f"{name}.{field_name}"] = signature(field)
            for argument_name, argument in getattr(field, "args", {}).items():
                found[f"{name}.{field_name}({argument_name})"] = signature(argument)
    return found


def breaks(old_text, new_text):
    """graphql-core lets a default change, and a nullability in one direction. Generated clients do not."""
    old, new = read_schema(old_text), read_schema(new_text)
    was, now = signatures(old), signatures(new)
    changed = [
        f"{name} was {was[name]}, and is {now.get(name)}" for name in was if was[name] != now.get(name)
    ]
    return [change.description for change in find_breaking_changes(old, new)] + changed


def test_committed_schema_is_up_to_date():
    assert COMMITTED.read_text() == build_schema().as_str() + "\n", (
        "Run `proofboard schema > schema/schema.graphql`."
    )


def test_every_type_field_and_enum_value_has_a_description():
    bare = []
    for name, kind in read_schema(build_schema().as_str()).type_map.items():
        if not name.startswith("__"):
            members = getattr(kind, "fields", None) or getattr(kind, "values", {})
            bare += [] if kind.description else [name]
            bare += [f"{name}.{member}" for member in members if not members[member].description]
    assert bare == []


def test_each_mutation_has_an_input_type_of_its_own_name():
    mutations = read_schema(COMMITTED.read_text()).mutation_type.fields
    taken = {
        name: {key: str(one.type) for key, one in field.args.items()} for name, field in mutations.items()
    }
    assert taken == {name: {"input": f"{name[0].upper()}{name[1:]}Input!"} for name in mutations}


def test_paths_of_user_errors_know_every_input_field_that_holds_json():
    inputs = filter(is_input_object_type, read_schema(COMMITTED.read_text()).type_map.values())
    fields = [
        (name, get_named_type(field.type).name) for kind in inputs for name, field in kind.fields.items()
    ]
    assert {to_snake_case(name) for name, kind in fields if kind == "JSON"} == JSON_FIELDS


@pytest.mark.parametrize("promise", ["core.graphql", "0.1.0.graphql", "released.graphql"])
def test_no_change_breaks_a_client(promise):
    assert breaks((HERE / promise).read_text(), build_schema().as_str()) == []


@pytest.mark.parametrize(
    "changed",
    [
        ("n: Int = 1", "n: Int = 2"),
        ("n: Int = 1", "n: Int"),
        ("n: Int = 1", "n: Int = 1, m: Int!"),
        ("mode: Mode = A", "mode: Mode = B"),
        ("mode: Mode = A", "mode: Mode! = A"),
        ("A B C", "A B"),
        ("text: String!", "text: String"),
        ("note: String", "note: String!"),
        ("note: String", ""),
    ],
)
def test_comparison_notices_each_kind_of_break(changed):
    old = """
        type Query { text: String! note: String list(n: Int = 1, filter: Filter): [Int] }
        input Filter { mode: Mode = A }
        enum Mode { A B C }
    """
    assert breaks(old, old.replace("note:", "more: Int! note:").replace("A B C", "A B C D")) == []
    assert breaks(old, old.replace(*changed))
