"""Columns whose answer takes several steps: tools that answer, and several turns."""
