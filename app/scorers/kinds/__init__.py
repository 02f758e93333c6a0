"""The scorer kinds, each registered in `app.scorers.registry`."""
