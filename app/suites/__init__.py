"""Suites: frozen rows, pinned checks and a decision rule."""
