"""The scorer kinds, each registered in `app.checks.registry`."""
