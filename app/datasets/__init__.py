"""Datasets: editable rows, and saved versions of them that never change."""
