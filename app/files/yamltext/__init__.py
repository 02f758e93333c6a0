"""YAML text as plain data, for board files and row files."""
