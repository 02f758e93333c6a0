"""Column kinds that only tests have."""

import app.columns.kinds


def install(monkeypatch):
    """As if the files of this folder were in `app/columns/kinds`."""
    monkeypatch.setattr(app.columns.kinds, "__path__", [*app.columns.kinds.__path__, *__path__])
