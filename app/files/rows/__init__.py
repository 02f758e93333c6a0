"""Rows from CSV, TSV, JSON, JSON Lines, xlsx and pasted text."""
