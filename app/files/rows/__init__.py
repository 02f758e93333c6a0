"""Rows from CSV, TSV, JSON, JSON Lines, YAML, Parquet, xlsx and pasted text."""
