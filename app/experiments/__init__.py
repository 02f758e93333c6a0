"""Experiments: kept columns of runs."""
