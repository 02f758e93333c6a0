from pathlib import Path

from graphql import build_schema as read_schema

from schema.root import build_schema

COMMITTED = Path(__file__).parents[2] / "schema/schema.graphql"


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
