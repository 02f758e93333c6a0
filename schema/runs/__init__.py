"""Runs, their cells and their summaries."""
