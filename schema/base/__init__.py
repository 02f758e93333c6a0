"""What every feature of the schema is built from."""

from schema.base.connections import Connection, connection
from schema.base.context import Info
from schema.base.fields import Wrapper, body, field, from_record, lookup
from schema.base.scalars import ID, JSON, Long, dollars

__all__ = [
    "ID",
    "JSON",
    "Connection",
    "Info",
    "Long",
    "Wrapper",
    "body",
    "connection",
    "dollars",
    "field",
    "from_record",
    "lookup",
]
