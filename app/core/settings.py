"""Settings, read from `PROOFBOARD_*` variables."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from importlib.util import find_spec
from pathlib import Path
from typing import TypeVar

import platformdirs

from app.core.errors import Invalid
from app.core.limits import Limits
from app.core.network import Network, read_network
from app.core.oidc_settings import Oidc, read_oidc

Number = TypeVar("Number", int, float)


@dataclass(frozen=True, slots=True)
class Settings:
    """`environment` is kept for the providers whose keys live there and are never stored.

    `cloud_identity` names the organizations that may sign in as this process; None where it is not set.
    `cell_timeout_grows` with a call's `max_tokens`, unless the operator has set it.
    """

    data_dir: Path
    database_url: str = field(repr=False)
    redis_url: str | None = field(repr=False)
    admin_key: str | None = field(repr=False)
    secret_key: str | None = field(repr=False)
    metrics_key: str | None = field(repr=False)
    public_url: str | None
    allowed_origins: tuple[str, ...]
    oidc: Oidc | None
    cell_timeout_seconds: float
    cell_timeout_grows: bool
    function_wait_seconds: float
    attempts: int
    backoff_seconds: float
    outage_wait_seconds: float
    lease_seconds: float
    drain_seconds: float
    worker_calls: int
    network: Network
    cloud_identity: tuple[str, ...] | None
    cloud_identity_urls: tuple[str, ...]
    limits: Limits
    environment: Mapping[str, str] = field(repr=False)

    @property
    def uses_sqlite(self) -> bool:
        return self.database_url.startswith("sqlite://")


def bad_url(name: str, form: str) -> str:
    """In place of a parser's own message, which may quote a part of the password."""
    return (
        f"PROOFBOARD_{name} is not of the form `{form}`, or has an unknown option. "
        "Write signs such as `@`, `/` and `#` in a password as `%40`, `%2F` and `%23`."
    )


def _check_services(database_url: str, redis_url: str | None) -> None:
    uses_postgres = database_url.startswith(("postgres://", "postgresql://"))
    if not (uses_postgres or database_url.startswith("sqlite://")):
        raise Invalid("PROOFBOARD_DATABASE_URL must start with `sqlite://` or `postgres://`.")
    if redis_url and not redis_url.startswith(("redis://", "rediss://", "unix://")):
        raise Invalid("PROOFBOARD_REDIS_URL must start with `redis://`, `rediss://` or `unix://`.")
    if redis_url and not uses_postgres:
        raise Invalid(
            "PROOFBOARD_REDIS_URL needs PostgreSQL. Set PROOFBOARD_DATABASE_URL to `postgres://…`, "
            "or leave Redis out to run everything in one process."
        )
    if (uses_postgres and not find_spec("asyncpg")) or (redis_url and not find_spec("redis")):
        raise Invalid("PostgreSQL and Redis need the `scale` extra: install `proofboard[scale]`.")


def read_settings(environment: Mapping[str, str]) -> Settings:
    def text(name: str) -> str | None:
        return environment.get(f"PROOFBOARD_{name}", "").strip() or None

    def number(name: str, default: Number, *, least: float = 0.001) -> Number:
        given = text(name)
        try:
            value = default if given is None else type(default)(given)
        except ValueError:
            value = None
        if value is None or not math.isfinite(value) or value < least:
            kind = "a whole number" if isinstance(default, int) else "a number"
            bound = "above 0" if least else "from 0 up"
            raise Invalid(f"PROOFBOARD_{name} must be {kind} {bound}, not `{given}`.")
        return value

    data_dir = Path(text("DATA_DIR") or platformdirs.user_data_dir("proofboard")).expanduser().absolute()
    database_url = text("DATABASE_URL") or f"sqlite://{data_dir / 'proofboard.db'}"
    _check_services(database_url, text("REDIS_URL"))
    defaults = Limits()
    limits = {
        limit.name: number(f"LIMIT_{limit.name.upper()}", getattr(defaults, limit.name), least=0)
        for limit in fields(Limits)
    }
    if not limits["page_size"]:
        raise Invalid("PROOFBOARD_LIMIT_PAGE_SIZE must be above 0, or no list could be read.")
    origins = (text("ALLOWED_ORIGINS") or "").replace(",", " ").split()
    identity = [name.strip() for name in (text("CLOUD_IDENTITY") or "").split(",")]
    return Settings(
        data_dir=data_dir,
        database_url=database_url,
        redis_url=text("REDIS_URL"),
        admin_key=text("ADMIN_KEY"),
        secret_key=text("SECRET_KEY"),
        metrics_key=text("METRICS_KEY"),
        public_url=text("PUBLIC_URL"),
        allowed_origins=tuple(origin.rstrip("/") for origin in origins),
        oidc=read_oidc(text, number("SIGN_IN_HOURS", 12.0)),
        cell_timeout_seconds=number("CELL_TIMEOUT", 120.0),
        cell_timeout_grows=text("CELL_TIMEOUT") is None,
        function_wait_seconds=number("FUNCTION_WAIT", 15.0),
        attempts=number("ATTEMPTS", 4),
        backoff_seconds=number("BACKOFF", 0.5),
        outage_wait_seconds=number("OUTAGE_WAIT", 600.0, least=0),
        lease_seconds=number("LEASE", 8.0),
        drain_seconds=number("DRAIN", 25.0, least=0),
        worker_calls=number("WORKER_CALLS", 512),
        network=read_network(environment),
        cloud_identity=() if identity == ["off"] else tuple(filter(None, identity)) or None,
        cloud_identity_urls=tuple((text("CLOUD_IDENTITY_URLS") or "").replace(",", " ").split()),
        limits=Limits(**limits),
        environment=dict(environment),
    )
